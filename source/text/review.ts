import type { Judgement } from '../coach/judge.js';
import type { Playback, Turn } from '../coach/playback.js';
import type { Review, Scorecard } from '../coach/review.js';
import { lastOf } from '../engine/log.js';
import { makeCell } from '../engine/notation.js';
import { isHit } from '../engine/observation.js';
import { capitalised, chanceText, counted, percent, printable } from '../engine/text.js';
import { reportOfVolley, sentenceOf } from './narration.js';
import { asciiPlot, type PlotStyle, plot } from './plot.js';
import { table } from './table.js';

export const adviceWithheld = 'Better shots and the odds are shown once the game has ended.';

export function outcomeOf(playback: Playback): string {
	const { outcome, round, log } = playback.viewAt(playback.end, playback.seats[0]);
	const assisted = playback.assisted ? ' Assisted by hints.' : '';
	if (!outcome) return `Unfinished, in turn ${round}.${assisted}`;
	const last = lastOf(log);
	const forfeit =
		last?.type === 'resign'
			? `${playback.names[last.by]} ${last.reason === null ? 'resigned' : 'was disqualified'}. `
			: '';
	return `${forfeit}${outcome.winner === null ? 'Nobody' : playback.names[outcome.winner]} won in turn ${round}.${assisted}`;
}

/** Accuracy is skill, and hits beyond what the chances add up to are luck. */
export function scoreTable({ names }: Playback, scorecards: readonly Scorecard[], hasGrades: boolean): string[] {
	const rows = scorecards.map(({ seat, shots, accuracy, luck, grades }) => [
		printable(names[seat].normalize(), 14),
		accuracy === null ? '-' : percent(accuracy),
		`${luck < -0.05 ? '-' : '+'}${Math.abs(luck).toFixed(1)} hits`,
		...(hasGrades ? [shots.length, ...Object.values(grades)] : []),
	]);
	const gradeHeadings = hasGrades ? ['Shots', 'Best', 'Good', 'Doubtful', 'Mistakes'] : [];
	return table([['', 'Accuracy', 'Luck', ...gradeHeadings], ...rows]);
}

/** A seat's hits, turn by turn, against those of the opponent that got most. */
export function raceChart(
	{ names }: Playback,
	{ race }: Review,
	seat: number,
	{ width, height }: { readonly width: number; readonly height: number },
	style: PlotStyle,
): string[] {
	const finals = race.map((hits, side) => (side === seat ? -1 : hits[hits.length - 1]));
	const rival = finals.indexOf(Math.max(...finals));
	const series = [race[seat], race[rival]];
	const most = Math.max(1, ...series.map((hits) => hits[hits.length - 1]));
	const [own, other, both] = style.marks;
	return [
		`Hits so far:  ${own} ${names[seat]}  ${other} ${names[rival]}  ${both} both`,
		...plot({ series, least: 0, most, ends: ['turn 1', `${race[seat].length}`], width, height: height - 1 }, style),
	];
}

/** The choice and its grade, without the better shot. */
export function choiceOf({ rules }: Playback, { cell, chance, grade }: Judgement): string {
	const figure = Math.round(chance * 100);
	const article = [8, 11, 18].includes(figure) || Math.floor(figure / 10) === 8 ? 'an' : 'a';
	return `${capitalised(grade)}: ${makeCell(rules, cell)} had ${article} ${chanceText(chance)} chance.`;
}

export function betterOf({ rules }: Playback, { grade, best, bestChance, chance }: Judgement): string {
	if (grade === 'best' || best === null || bestChance === null) return '';
	if (bestChance === 0) return 'That fleet had already sunk.';
	const reason = bestChance < chance + 0.02 ? ', narrows the search more' : ', was better';
	return `${makeCell(rules, best)}, at ${chanceText(bestChance)}${reason}.`;
}

/** The whole report. */
export function reviewLines(playback: Playback, review: Review): string[] {
	const { rules, names, seats } = playback;
	const details = review.scorecards.flatMap(({ seat, shots, costliest }) => [
		'',
		costliest.length > 0 ? `${names[seat]}: costliest shots` : `${names[seat]}: no shot to improve on`,
		...costliest.map((shot) =>
			`Turn ${shot.turn.round}. ${choiceOf(playback, shot)} ${betterOf(playback, shot)}`.trimEnd(),
		),
		'',
		`${names[seat]}: ${counted(shots.length, 'shot')}`,
		...table([
			['Turn', 'Shot', 'Chance', 'Answer', 'Grade', 'Better', 'Chance'],
			...shots.map((shot) => [
				shot.turn.round,
				(rules.seats > 2 ? `${names[shot.target]} ` : '') + makeCell(rules, shot.cell),
				chanceText(shot.chance),
				isHit(shot) && shot.grade === 'mistake' ? `lucky ${shot.answer}` : shot.answer,
				shot.grade,
				...(shot.grade === 'best' || shot.best === null || shot.bestChance === null
					? ['', '']
					: [makeCell(rules, shot.best), chanceText(shot.bestChance)]),
			]),
		]),
	]);
	return [
		`${capitalised(playback.title)}: ${names.join(' v ')}. ${outcomeOf(playback)}`,
		...(playback.withholdsAdvice ? [adviceWithheld] : []),
		'',
		...scoreTable(playback, review.scorecards, true),
		'',
		'Accuracy is skill: each shot is judged on what was known then, by estimated odds.',
		"Luck is the hits beyond what the shots' chances add up to.",
		'',
		...raceChart(playback, review, seats[0], { width: 78, height: 11 }, asciiPlot),
		...details,
	];
}

/** A turn in the third person. */
export function storyOf(playback: Playback, turn: Turn): string {
	const view = playback.viewAt(turn.step + 1, turn.seat);
	return sentenceOf(reportOfVolley(view, { names: playback.names, you: null }, playback.eventsOf(turn)));
}
