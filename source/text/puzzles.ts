import type { Lesson } from '../coach/puzzles/lessons.js';
import { lessons } from '../coach/puzzles/lessons.js';
import type { Exercise, PuzzleProgress } from '../coach/puzzles/progress.js';
import type { Explanation, Puzzle, PuzzleVerdict } from '../coach/puzzles/puzzle.js';
import { greatestDifficulty } from '../coach/puzzles/puzzle.js';
import { sameCell } from '../engine/cell.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { chanceText, counted } from '../engine/text.js';
import { shipsAfloat } from '../engine/view.js';
import { faultText, lineText } from './faults.js';

export const aboutPuzzles = [
	'Find the shot that is likeliest to hit. Each takes about ten seconds.',
	'They come from your own mistakes and from other games, and get harder as you solve them.',
] as const;

const teachings: Readonly<Record<Lesson, readonly [idea: string, advice: string]>> = {
	line: ['Follow the line', 'Hits in a row are usually one ship, so fire at an open end.'],
	chequerboard: [
		'Search on a chequerboard',
		'Every ship covers two cells in a row, so one colour finds them all. Fill the gap in the pattern.',
	],
	room: [
		'Look where most ships fit',
		'Only the carrier is left. Find the cell where it could lie in the most ways, across and down.',
	],
};

/** `Lesson 1 of 3`, or the puzzle's difficulty. */
export function puzzleTitle({ origin }: Exercise, { difficulty }: Puzzle): string {
	if (origin === 'own' || origin === 'generated') return `Difficulty ${difficulty} of ${greatestDifficulty}`;
	return `Lesson ${lessons.indexOf(origin) + 1} of ${lessons.length}`;
}

/** What is asked, and where the position comes from. */
export function questionOf({ origin, hasFailed }: Exercise, { knowledge: { rules } }: Puzzle): string {
	const again = hasFailed ? 'You missed this one before. ' : '';
	if (origin !== 'own' && origin !== 'generated') return `${again}${teachings[origin].join('. ')}`;
	const source = origin === 'own' && !hasFailed ? 'This is from a game of yours. ' : '';
	return `${again}${source}${rules.noTouch ? 'Ships never touch. ' : ''}Find the best shot: the likeliest to hit.`;
}

export function verdictSentence(rules: Rules, { cell, chance, best, bestChance, fault }: PuzzleVerdict): string {
	const fired = `You fired at ${makeCell(rules, cell)} and`;
	if (!fault) return `${fired} found the best shot, at ${chanceText(chance)}.`;
	return `${fired} had ${chanceText(chance)}. The best shot was ${makeCell(rules, best)}, at ${chanceText(bestChance)}.`;
}

/** Why the best shot is best, what was wrong with another, and which are as good. */
export function reasonSentences(puzzle: Puzzle, { cell, best, explanation, fault }: PuzzleVerdict): string[] {
	const { rules } = puzzle.knowledge;
	const others = puzzle.answers.filter((it) => !sameCell(it.cell, best)).map((it) => makeCell(rules, it.cell));
	return [
		`${makeCell(rules, best)} ${explanationText(puzzle, explanation)}.`,
		...(fault ? [`Why not ${makeCell(rules, cell)}? ${faultText(rules, fault)}`] : []),
		...(others.length > 0 ? [`Just as good: ${others.join(', ')}.`] : []),
	];
}

function explanationText({ knowledge, target }: Puzzle, explanation: Explanation): string {
	const { rules } = knowledge;
	if (explanation.kind === 'line')
		return `follows ${lineText(rules, explanation.hits)}${explanation.hasRival ? ', where the ship has more room' : ''}`;
	const afloat = shipsAfloat(knowledge, target);
	const ships = afloat.length === 1 ? shipTitle(rules, afloat[0]) : 'the ships afloat';
	const ways = counted(explanation.ways, 'way');
	if (explanation.kind === 'beside-hit')
		return `is on the roomiest side of the hit at ${makeCell(rules, explanation.hit)}: ${ships} could cover it and a hit in ${ways}`;
	const rivals = explanation.rivalWays > 0 ? `, against at most ${explanation.rivalWays} on a poorer cell` : '';
	const idea = explanation.kind === 'room' ? 'is where most ships fit' : 'is a gap in the chequerboard of misses';
	return `${idea}: ${ships} could lie there in ${ways}${rivals}`;
}

export function progressSentence(progress: PuzzleProgress): string {
	const { solved, answered, run, longestRun } = progress;
	const runs = run > 1 ? ` ${run} in a row${longestRun > run ? `; your best is ${longestRun}` : ''}.` : '';
	return `Solved ${solved} of ${answered}.${runs}`;
}
