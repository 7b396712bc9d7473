import { indexOf } from '../../engine/cell.js';
import type { Random } from '../../engine/random.js';
import { shuffled } from '../../engine/random.js';
import type { Knowledge } from '../../engine/view.js';
import { maxOf } from '../../solver/analysis.js';
import { historyAfter } from '../adviser.js';
import type { Position, Puzzle } from './puzzle.js';
import { coachAgrees, exactOddsAt, hasClearAnswer, puzzleAt } from './puzzle.js';

function newPuzzleAt(knowledge: Knowledge): Puzzle | null {
	const puzzle = puzzleAt(knowledge);
	return puzzle && coachAgrees(puzzle) ? puzzle : null;
}

const mistakesAGame = 3;

/** Positions that are fewer shots apart look the same. */
const leastApart = 4;

/** A game is searched from its end, for at most this many shots or this many positions too hard to count. */
const mostSearched = 40;
const mostUncounted = 6;

/** A shot with less than this share of the best chance is worth asking about. */
const poorShare = 0.8;

/** A player's poor shots that make puzzles, the worst first. No two share a best cell, so none is a repeat. */
export function mistakesIn({ rules, shots }: Position): Position[] {
	const history = historyAfter(rules, shots) ?? [];
	const poor: { readonly count: number; readonly best: number; readonly loss: number }[] = [];
	const first = Math.max(0, shots.length - mostSearched);
	for (let count = history.length - 2, uncounted = 0; count >= first && uncounted < mostUncounted; count--) {
		const odds = exactOddsAt(history[count]);
		if (!odds) uncounted++;
		if (!odds || !hasClearAnswer(odds)) continue;
		const [chance, peak] = [odds[indexOf(rules.size, shots[count].cell)], maxOf(odds)];
		if (chance <= poorShare * peak) poor.push({ count, best: odds.indexOf(peak), loss: peak - chance });
	}
	return poor
		.sort((one, other) => other.loss - one.loss)
		.filter(
			({ best, count }, place) =>
				poor.findIndex((it) => it.best === best || Math.abs(it.count - count) < leastApart) === place,
		)
		.slice(0, 2 * mistakesAGame)
		.filter(({ count }) => newPuzzleAt(history[count]))
		.slice(0, mistakesAGame)
		.map(({ count }) => ({ rules, shots: shots.slice(0, count) }));
}

/** Early positions have too many layouts to count, and too many shots that are equally good. */
const leastShots = 12;

/** The most positions that are solved while searching one game for a puzzle. */
const mostTries = 12;

/** The puzzle of a game that is nearest to the difficulty, or null if none was found. */
export function puzzleNear(
	{ rules, shots }: Position,
	difficulty: number,
	random: Random,
): { position: Position; difficulty: number } | null {
	const history = historyAfter(rules, shots) ?? [];
	let nearest: { position: Position; difficulty: number } | null = null;
	for (const count of shuffled(random, [...history.keys()].slice(leastShots, -1)).slice(0, mostTries)) {
		const puzzle = newPuzzleAt(history[count]);
		if (puzzle && (!nearest || Math.abs(puzzle.difficulty - difficulty) < Math.abs(nearest.difficulty - difficulty)))
			nearest = { position: { rules, shots: shots.slice(0, count) }, difficulty: puzzle.difficulty };
		if (nearest?.difficulty === difficulty) break;
	}
	return nearest;
}
