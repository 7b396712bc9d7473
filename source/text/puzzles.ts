import type { Lesson } from '../coach/puzzles/lessons.js';
import { lessons } from '../coach/puzzles/lessons.js';
import type { Exercise, PuzzleProgress } from '../coach/puzzles/progress.js';
import { isAtStake, isRunOver, levelAt, lives, scoreInPlay } from '../coach/puzzles/progress.js';
import type { Explanation, Puzzle, PuzzleVerdict } from '../coach/puzzles/puzzle.js';
import type { Cell } from '../engine/cell.js';
import { isOnBoard, offset, sameCell, squareOf } from '../engine/cell.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { chanceText, counted } from '../engine/text.js';
import { markAt, shipsAfloat } from '../engine/view.js';
import { faultText, lineText, weaknessNames } from './faults.js';

export const aboutPuzzles = [
	'Find the best shot: the one that ends the game soonest. Each takes about ten seconds.',
	'A run has three lives, and keeps getting harder. Some of its puzzles are mistakes of your own.',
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

/** `Lesson 1 of 3`, or the level at which the puzzle is asked. It takes the progress from before the answer. */
export function puzzleTitle({ origin, hasFailed, weakness }: Exercise, progress: PuzzleProgress): string {
	if (weakness) return 'Practice';
	if (hasFailed || origin === 'own' || origin === 'generated') return `Level ${levelAt(scoreInPlay(progress))}`;
	return `Lesson ${lessons.indexOf(origin) + 1} of ${lessons.length}`;
}

export function questionOf({ origin, hasFailed }: Exercise, { knowledge: { rules } }: Puzzle): string {
	const again = hasFailed ? 'You missed this one before, so it risks no life. ' : '';
	if (origin !== 'own' && origin !== 'generated') return `${again}${teachings[origin].join('. ')}`;
	const source = origin === 'own' && !hasFailed ? 'This is from a game of yours. ' : '';
	return `${again}${source}${rules.noTouch ? 'Ships never touch. ' : ''}Find the best shot.`;
}

export function verdictSentence(rules: Rules, { cell, chance, best, bestChance, fault }: PuzzleVerdict): string {
	const fired = `You fired at ${makeCell(rules, cell)} and`;
	if (!fault) return `${fired} found the best shot, at ${chanceText(chance)}.`;
	return `${fired} had ${chanceText(chance)}. The best shot was ${makeCell(rules, best)}, at ${chanceText(bestChance)}.`;
}

/** Why the best shot is best, which are as good, and what was wrong with another. */
export function reasonSentences(puzzle: Puzzle, { cell, best, explanation, fault }: PuzzleVerdict): string[] {
	const { rules } = puzzle.knowledge;
	const others = puzzle.answers.filter((it) => !sameCell(it.cell, best)).map((it) => makeCell(rules, it.cell));
	return [
		`${makeCell(rules, best)} ${explanationText(puzzle, explanation)}.`,
		...(others.length > 0 ? [`Just as good: ${others.join(', ')}.`] : []),
		...(fault ? [`Why not ${makeCell(rules, cell)}? ${faultText(rules, fault)}`] : []),
	];
}

function explanationText({ knowledge, target }: Puzzle, { idea, hits, ways, rivalWays }: Explanation): string {
	const { rules } = knowledge;
	const afloat = shipsAfloat(knowledge, target);
	const ships = afloat.length === 1 ? shipTitle(rules, afloat[0]) : 'the ships afloat';
	const rivals = rivalWays > 0 ? `, against at most ${rivalWays} on a poorer cell` : '';
	const count = `${ships} could lie there in ${counted(ways, 'way')}${rivals}`;
	if (idea !== 'line')
		return `${idea === 'room' ? 'is where most ships fit' : 'is a gap in the chequerboard of misses'}: ${count}`;
	const follows = `follows ${hits.length > 1 ? lineText(rules, hits) : `up the hit at ${makeCell(rules, hits[0])}`}`;
	return rivalWays > 0 ? `${follows}, where there is most room: ${count}` : follows;
}

/** For a listener: the stretches of untried water that could hold a ship, which a glance at the board would show. */
export function stretchSentences({ knowledge, target }: Puzzle): string[] {
	const { rules } = knowledge;
	const shortest = Math.max(2, Math.min(...shipsAfloat(knowledge, target).map((ship) => rules.ships[ship])));
	const isUntried = (cell: Cell): boolean => isOnBoard(rules.size, cell) && !markAt(knowledge, target, cell);
	return Object.entries({ across: { row: 0, column: 1 }, down: { row: 1, column: 0 } }).map(([way, step]) => {
		const stretches = squareOf(rules.size).flatMap((first) => {
			let length = 0;
			while (isUntried(offset(first, step, length))) length++;
			const isWhole = length >= shortest && !isUntried(offset(first, step, -1));
			return isWhole ? [`${makeCell(rules, first)} to ${makeCell(rules, offset(first, step, length - 1))}`] : [];
		});
		return `Room for a ship ${way}: ${stretches.join(', ') || 'none'}.`;
	});
}

/** The run as it stands for this exercise. Null for one that is no part of a run. */
export function runFor(exercise: Exercise, progress: PuzzleProgress, isAnswered: boolean): PuzzleRun | null {
	if (!isAtStake(exercise) && !exercise.hasFailed) return null;
	const isNew = isRunOver(progress) && !(isAnswered && isAtStake(exercise));
	return isNew ? { score: 0, livesLeft: lives } : { score: progress.score, livesLeft: lives - progress.livesLost };
}

type PuzzleRun = { readonly score: number; readonly livesLeft: number };

export function progressSentence(exercise: Exercise, progress: PuzzleProgress, isAnswered: boolean): string {
	const [run, { bestScore }] = [runFor(exercise, progress, isAnswered), progress];
	if (exercise.weakness) return `Practice against ${weaknessNames[exercise.weakness]}. It risks no life.`;
	if (!run) return `After the lessons comes a run, with ${lives} lives.`;
	const { score, livesLeft } = run;
	const best = score > 0 && score === bestScore ? ', your best' : bestScore > 0 ? `; your best is ${bestScore}` : '';
	if (livesLeft === 0) return `The run is over. You scored ${score}${best}.`;
	return `Score ${score}${best}. ${livesLeft} ${livesLeft === 1 ? 'life' : 'lives'} left.`;
}
