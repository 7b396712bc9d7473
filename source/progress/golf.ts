import type { Attempt } from './streaks.js';

/** The grades of a daily fleet, best first. */
export const golfGrades = ['albatross', 'eagle', 'birdie', 'par', 'bogey', 'double bogey', 'triple bogey'] as const;

export type GolfGrade = (typeof golfGrades)[number];

/** One game differs from the next by about nine shots, so a grade for each shot would make most days an albatross. */
const shotsAGrade = 7;

export function golfGradeOf({ shots, par }: Pick<Attempt, 'shots' | 'par'>): GolfGrade {
	const steps = Math.min(3, Math.ceil(Math.abs(shots - par) / shotsAGrade));
	return golfGrades[3 + Math.sign(shots - par) * steps];
}

export function madePar({ result, shots, par }: Attempt): boolean {
	return result === 'win' && shots <= par;
}

/** How many of the fleets that were sunk got each grade. */
export function spreadOf(attempts: readonly Attempt[]): number[] {
	const grades = attempts.filter(({ result }) => result === 'win').map(golfGradeOf);
	return golfGrades.map((grade) => grades.filter((it) => it === grade).length);
}

/** The percentage of people's games that were finished by 20, 25 and so on up to 70 shots. See docs/strength.md. */
const finishedBy = [0, 0.2, 1.5, 6.6, 17.9, 35.1, 55, 73.1, 85.9, 94.4, 100];

/** The share of people's classic games that needed more shots than this. */
export function shareNeedingMore(shots: number): number {
	const place = Math.max(0, Math.min(finishedBy.length - 1, (shots - 20) / 5));
	const [below, above] = [finishedBy[Math.floor(place)], finishedBy[Math.ceil(place)]];
	return 1 - (below + (above - below) * (place % 1)) / 100;
}
