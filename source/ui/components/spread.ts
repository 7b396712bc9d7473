import { golfGradeOf, golfGrades, spreadOf } from '../../progress/golf.js';
import type { Attempt } from '../../progress/streaks.js';
import type { Theme } from '../theme/theme.js';
import { columnChart } from './column-chart.js';

const labels = ['Alb', 'Eag', 'Bir', 'Par', 'Bog', '2Bo', '3Bo'];

/** A bar for each grade of the daily fleets, over its count and its name. The grade of `own` stands out. */
export function spreadLines(attempts: readonly Attempt[], height: number, theme: Theme, own?: Attempt): string[] {
	const { paint, palette } = theme;
	const counts = spreadOf(attempts);
	const most = Math.max(1, ...counts);
	const columns = counts.map((count, place) => ({
		share: count / most,
		colour: place <= 3 ? palette.good : palette.muted,
	}));
	const isOwn = (place: number): boolean => own?.result === 'win' && golfGradeOf(own) === golfGrades[place];
	return [
		...columnChart(columns, 4, Math.max(0, height - 2), theme),
		counts.map((count) => paint[count > 0 ? 'strong' : 'muted'](`${count}`.padStart(2).padEnd(3))).join(' '),
		labels.map((label, place) => paint[isOwn(place) ? 'badge' : 'muted'](label)).join(' '),
	];
}
