import { countsShots } from '../coach/account.js';
import { tolerance } from '../coach/costs.js';
import { isPoor, type Judgement } from '../coach/judge.js';
import type { Playback, Turn } from '../coach/playback.js';
import type { CostlyShot, Review, ReviewedShot, Scorecard } from '../coach/review.js';
import { makeCell } from '../engine/notation.js';
import { isHit } from '../engine/observation.js';
import { capitalised, chanceText, counted, printable } from '../engine/text.js';
import { accountSentence, luckText, skillText, strengthText } from './account.js';
import { faultText } from './faults.js';
import { nameOf, reportOfVolley, sentenceOf } from './narration.js';
import { plot } from './plot.js';
import { endingSentences, hintsSentence } from './result.js';
import { table } from './table.js';

export const adviceWithheld = 'Better shots and the odds are shown once the game has ended.';

export function outcomeOf(playback: Playback): string {
	const view = playback.viewAt(playback.end, playback.seats[0]);
	return [
		...endingSentences(view, playback, playback.humans),
		...(playback.assisted ? [hintsSentence(playback)] : []),
	].join(' ');
}

/** `Your`, or `Hunter's`. */
function possessiveOf({ names, you }: Playback, seat: number): string {
	return seat === you ? 'Your' : `${names[seat]}'s`;
}

function scoreTable(playback: Playback, scorecards: readonly Scorecard[]): string[] {
	const inShots = countsShots(playback.rules);
	return table([
		['', 'Shots', ...(inShots ? ['Strength', 'Luck', 'Wasted'] : ['Skill']), 'Best', 'Good', 'Doubtful', 'Mistakes'],
		...scorecards.map(({ seat, shots, accuracy, account, shotsLost, grades }) => [
			printable(nameOf(playback, seat).normalize(), 14),
			shots.length,
			...(shotsLost === null
				? [skillText(accuracy)]
				: [strengthText(account), luckText(account), shotsLost.toFixed(1)]),
			...Object.values(grades),
		]),
	]);
}

function scoreNotes(playback: Playback, scorecards: readonly Scorecard[]): string[] {
	const judged = 'Each shot is judged on what was known then, by estimated odds.';
	if (!countsShots(playback.rules)) return ['Skill is the share of the shooting that was not wasted.', judged];
	const sentences = scorecards.flatMap(({ seat, account }) =>
		account ? [accountSentence(account, seat === playback.you ? undefined : playback.names[seat])] : [],
	);
	return [
		...(sentences.length > 0 ? sentences : ['There are too few shots to tell the strength.']),
		'',
		'Strength is the shots that such play needs on average, so less is better.',
		'Wasted is what the choices in this game cost. It counts in the strength as it',
		'would in a whole game of average length, and luck is the rest of the result.',
		judged,
	];
}

/** A seat's chance of winning, with its costliest shots numbered under their turns. */
function winningChart(playback: Playback, { winChances }: Review, { seat, costliest }: Scorecard): string[] {
	const series = winChances[seat].map((chance) => chance * 100);
	const notes = costliest.map(({ turn }, place) => ({ at: turn.round, text: `${place + 1}` }));
	const ends = ['start', `turn ${series.length - 1}`] as const;
	return [
		`${possessiveOf(playback, seat)} chance of winning${notes.length > 0 ? ', with the costliest shots numbered' : ''}`,
		...plot({ series, least: 0, most: 100, unit: '%', ends, notes, width: 78, height: 12 }),
	];
}

/** Rounding up could show a cost that belongs to a worse grade. */
function roundedDown(cost: number, digits: number): string {
	return (Math.floor(cost * 10 ** digits) / 10 ** digits).toFixed(digits);
}

/** The choice and its grade, without the better shot. */
export function choiceOf({ rules }: Playback, shot: Judgement): string {
	const { cell, chance, grade, cost } = shot;
	const lost =
		isPoor(shot) && countsShots(rules)
			? `, and wasted ${cost < 1 ? `${roundedDown(cost, 1)} of a` : 'a whole'} shot`
			: '';
	const figure = Math.round(chance * 100);
	const article = [8, 11, 18].includes(figure) || Math.floor(figure / 10) === 8 ? 'an' : 'a';
	return `${capitalised(grade)}: ${makeCell(rules, cell)} had ${article} ${chanceText(chance)} chance${lost}.`;
}

/** Why the shot was not the best, without the better one. */
function reasonOf({ rules }: Playback, { fault }: Judgement): string {
	return fault ? faultText(rules, fault) : '';
}

/** The reason for a costly shot, and how many others had the same fault. */
export function costlyReasonOf(playback: Playback, shot: CostlyShot): string {
	return reasonOf(playback, shot) + repeatsOf(shot);
}

function repeatsOf({ repeats }: CostlyShot): string {
	return repeats > 0 ? ` Same fault in ${counted(repeats, 'more shot')}.` : '';
}

/** The better shot, after the reason if the shot was a poor one. */
export function betterOf(playback: Playback, shot: Judgement): string {
	const { grade, best, bestChance, chance } = shot;
	if (grade === 'good' && shot.cost < tolerance.cost) return 'It wasted next to nothing.';
	const sentences = isPoor(shot) ? [reasonOf(playback, shot)] : [];
	if (grade !== 'best' && best && bestChance) {
		const verdict = bestChance < chance + 0.02 && !isPoor(shot) ? 'narrows the search more' : 'was better';
		sentences.push(`${makeCell(playback.rules, best)}, at ${chanceText(bestChance)}, ${verdict}.`);
	}
	return sentences.join(' ');
}

/** The cell, and whose it was if there was a choice. */
function aimOf(playback: Playback, { target, cell }: ReviewedShot): string {
	return (playback.rules.seats > 2 ? `${nameOf(playback, target)} ` : '') + makeCell(playback.rules, cell);
}

export function reviewLines(playback: Playback, review: Review): string[] {
	const { rules } = playback;
	const inShots = countsShots(rules);
	const names = playback.names.map((_, seat) => nameOf(playback, seat));
	const details = review.scorecards.flatMap(({ seat, shots, costliest }) => [
		'',
		costliest.length > 0 ? `${names[seat]}: costliest shots` : `${names[seat]}: no shot cost much`,
		...costliest.flatMap((shot, place) => [
			`${place + 1}. Turn ${shot.turn.round}. ${choiceOf(playback, shot)}`,
			`   ${betterOf(playback, shot)}${repeatsOf(shot)}`,
		]),
		'',
		`${names[seat]}: ${counted(shots.length, 'shot')}`,
		...table([
			['Turn', 'Shot', 'Chance', 'Answer', 'Grade', ...(inShots ? ['Wasted'] : []), 'Better', 'Chance'],
			...shots.map((shot) => [
				shot.turn.round,
				aimOf(playback, shot),
				chanceText(shot.chance),
				isHit(shot) && shot.grade === 'mistake' ? `lucky ${shot.answer}` : shot.answer,
				shot.grade,
				...(inShots ? [shot.cost >= tolerance.cost ? roundedDown(shot.cost, 2) : ''] : []),
				...(shot.cost < tolerance.cost || shot.best === null || shot.bestChance === null
					? ['', '']
					: [makeCell(rules, shot.best), chanceText(shot.bestChance)]),
			]),
		]).map((line, row) =>
			row > 0 && isPoor(shots[row - 1]) ? `${line}  ${reasonOf(playback, shots[row - 1])}` : line,
		),
	]);
	return [
		`${capitalised(playback.title)}: ${names.join(' v ')}. ${outcomeOf(playback)}`,
		...(playback.withholdsAdvice ? [adviceWithheld] : []),
		'',
		...scoreTable(playback, review.scorecards),
		'',
		...scoreNotes(playback, review.scorecards),
		...(rules.solo ? [] : ['', ...winningChart(playback, review, review.scorecards[0])]),
		...details,
	];
}

export function storyOf(playback: Playback, turn: Turn): string {
	const view = playback.viewAt(turn.step + 1, turn.seat);
	return sentenceOf(reportOfVolley(view, playback, playback.eventsOf(turn)));
}
