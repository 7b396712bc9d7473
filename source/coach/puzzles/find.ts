import { type Cell, indexOf } from '../../engine/cell.js';
import type { Random } from '../../engine/random.js';
import { shuffled } from '../../engine/random.js';
import type { Knowledge } from '../../engine/view.js';
import { historyAfter } from '../adviser.js';
import { costsIn } from '../costs.js';
import { leastCost } from '../judge.js';
import { type Weakness, weaknessOf } from '../weakness.js';
import type { Position, Puzzle } from './puzzle.js';
import { coachAgrees, exactOddsAt, hasClearAnswer, judgeAnswer, puzzleAt } from './puzzle.js';

/** A position that makes a puzzle, and how hard that is. */
export type Candidate = { readonly position: Position; readonly difficulty: number };

export function newPuzzleAt(knowledge: Knowledge): Puzzle | null {
	const puzzle = puzzleAt(knowledge);
	return puzzle && coachAgrees(puzzle) ? puzzle : null;
}

const mistakesAGame = 3;

/** Positions that are fewer shots apart look the same. */
const leastApart = 4;

/** A game is searched from its end, for at most this many shots or this many positions too hard to count. */
const mostSearched = 40;
const mostUncounted = 6;

/** A player's shots that cost most and make puzzles, the worst first. No two share a best cell, so none is a repeat. */
export function mistakesIn({ rules, shots, weakness }: Position & { readonly weakness?: Weakness }): Position[] {
	const history = historyAfter(rules, shots) ?? [];
	const poor: { readonly count: number; readonly best: number; readonly cost: number }[] = [];
	const first = Math.max(0, shots.length - mostSearched);
	for (let count = history.length - 2, uncounted = 0; count >= first && uncounted < mostUncounted; count--) {
		const odds = exactOddsAt(history[count]);
		if (!odds) uncounted++;
		const puzzle = odds && hasClearAnswer(odds) && newPuzzleAt(history[count]);
		if (!puzzle) continue;
		const { cell } = shots[count];
		const cost = costsIn(puzzle.assessment)(indexOf(rules.size, cell));
		if (cost >= leastCost.doubtful && (!weakness || weaknessShown(puzzle, cell) === weakness))
			poor.push({ count, best: indexOf(rules.size, puzzle.answers[0].cell), cost });
	}
	return poor
		.sort((one, other) => other.cost - one.cost)
		.filter(
			({ best, count }, place) =>
				poor.findIndex((it) => it.best === best || Math.abs(it.count - count) < leastApart) === place,
		)
		.slice(0, mistakesAGame)
		.map(({ count }) => ({ rules, shots: shots.slice(0, count) }));
}

function weaknessShown(puzzle: Puzzle, cell: Cell): Weakness | null {
	const verdict = judgeAnswer(puzzle, cell);
	const fault = verdict.ok && verdict.value.fault;
	return fault ? weaknessOf(fault, puzzle.answers[0].explanation.idea === 'line') : null;
}

/** Whether the position tempts a player into this weakness. */
export function tempts({ knowledge, target, assessment, answers }: Puzzle, weakness: Weakness): boolean {
	const { idea, hits, rivalWays } = answers[0].explanation;
	if (idea === 'line') return weakness === (hits.length > 1 ? 'leaving-hits' : rivalWays > 0 && 'wrong-side');
	const untried = knowledge.sides[target].marks.flat().flatMap((mark, cell) => (mark ? [] : [cell]));
	const empty = untried.filter((cell) => assessment.analysis.odds[cell] === 0);
	return weakness === (empty.length >= untried.length / 4 ? 'tight-gaps' : 'thin-search');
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
	weakness?: Weakness,
): Candidate | null {
	const history = historyAfter(rules, shots) ?? [];
	let nearest: Candidate | null = null;
	for (const count of shuffled(random, [...history.keys()].slice(leastShots, -1)).slice(0, mostTries)) {
		const puzzle = newPuzzleAt(history[count]);
		if (!puzzle || (weakness && !tempts(puzzle, weakness))) continue;
		if (!nearest || Math.abs(puzzle.difficulty - difficulty) < Math.abs(nearest.difficulty - difficulty))
			nearest = { position: { rules, shots: shots.slice(0, count) }, difficulty: puzzle.difficulty };
		if (nearest?.difficulty === difficulty) break;
	}
	return nearest;
}
