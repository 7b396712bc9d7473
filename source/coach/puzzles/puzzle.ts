import type { Cell } from '../../engine/cell.js';
import { indexOf, sameCell, squareOf } from '../../engine/cell.js';
import { checkRuleValues } from '../../engine/check-rules.js';
import { refusalOfAim } from '../../engine/legality.js';
import type { Result } from '../../engine/result.js';
import { accept } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { canBeDamaged } from '../../engine/rules.js';
import type { Knowledge } from '../../engine/view.js';
import { makeView, ownTurn, shipsAfloat, shotsFired } from '../../engine/view.js';
import { maxOf } from '../../solver/analysis.js';
import { evidenceOf } from '../../solver/evidence.js';
import type { Effort } from '../../solver/solve.js';
import { efforts, oddsOf, solve } from '../../solver/solve.js';
import type { CalledShot } from '../adviser.js';
import { historyAfter, realOpponent } from '../adviser.js';
import { assess, plainShare } from '../assessment.js';
import { costsIn } from '../costs.js';
import type { AssessedBoard, Fault } from '../fault.js';
import { faultOf, lineFrom, openHitsIn, placementsAt } from '../fault.js';
import { wrecksOf } from '../wrecks.js';

/** The answers so far at one fleet, in order. It holds no ship that they don't give away. */
export type Position = { readonly rules: Rules; readonly shots: readonly CalledShot[] };

/**
 * Why a cell is the best. `hits` are those that it is in line with, if any. `ways` is how many ways ships could lie
 * across it, and `rivalWays` the most for any poorer cell that follows the same idea, or 0 if there is none.
 */
export type Explanation = {
	readonly idea: 'line' | 'chequerboard' | 'room';
	readonly hits: readonly Cell[];
	readonly ways: number;
	readonly rivalWays: number;
};

export type Puzzle = AssessedBoard & {
	/** Every shot that is as good as the best, the likeliest first. */
	readonly answers: readonly { readonly cell: Cell; readonly explanation: Explanation }[];
	/** It starts at 1, and has no limit but the board's. */
	readonly difficulty: number;
};

/** This effort counts a position exactly once about half of the fleet is found. */
const effort: Effort = { ...efforts.bot, counting: 100_000 };

/** A shot with this share of the best chance is as good. */
const asGood = 0.97;

/** A puzzle with more right answers than this could be solved by guessing. */
const mostAnswers = 4;

/** The chance on each cell, or null if the layouts are too many to count at once. */
export function exactOddsAt(knowledge: Knowledge): Float64Array | null {
	const evidence = evidenceOf(knowledge, realOpponent);
	const { method, placements } = solve(evidence, effort);
	return method === 'exact' ? oddsOf(evidence, placements) : null;
}

/** Whether the shots that the coach could name are few and equally good, so that it agrees with the puzzle. */
export function hasClearAnswer(odds: Float64Array): boolean {
	const peak = maxOf(odds);
	const leaders = odds.filter((chance) => chance >= plainShare * peak);
	return peak > 0 && leaders.length <= mostAnswers && leaders.every((chance) => chance >= asGood * peak);
}

/** With more ways than this, or a closer rival, the answer can be found only by counting cell by cell. */
const mostWays = 12;
const closestWays = 0.8;

/** Null unless exact odds give a clear answer, for a reason that can be seen on the board. */
export function puzzleAt(knowledge: Knowledge): Puzzle | null {
	const { size } = knowledge.rules;
	const odds = exactOddsAt(knowledge);
	if (!odds || !hasClearAnswer(odds) || !showsEveryWreck(knowledge)) return null;
	const peak = maxOf(odds);
	const shareOf = (cell: Cell): number => odds[indexOf(size, cell)] / peak;
	const cells = squareOf(size).sort((one, other) => shareOf(other) - shareOf(one));
	const best = cells.filter((cell) => shareOf(cell) >= plainShare);
	const poorer = cells.slice(best.length).filter((cell) => shareOf(cell) > 0);

	const board = { knowledge, target: realOpponent, assessment: assess(knowledge, realOpponent, effort) };
	const answers = best.flatMap((cell) => {
		const explanation = explain(board, cell, poorer);
		return explanation ? [{ cell, explanation }] : [];
	});
	return answers.length === best.length
		? { ...board, answers, difficulty: difficultyOf(board, answers[0].explanation, poorer.length) }
		: null;
}

/** Whether its answers are exactly the shots that a review would grade best. Only such a position is newly set. */
export function coachAgrees({ knowledge: { rules }, assessment, answers }: Puzzle): boolean {
	const costAt = costsIn(assessment);
	return squareOf(rules.size).every((cell, at) => (costAt(at) === 0) === answers.some((it) => sameCell(it.cell, cell)));
}

/** If a wreck is uncertain, the answer could depend on the order of the shots, which the board doesn't show. */
function showsEveryWreck(knowledge: Knowledge): boolean {
	const { sunk } = knowledge.sides[realOpponent];
	return wrecksOf(knowledge, realOpponent).ships.every((ship, at) => ship || !sunk[at]);
}

function explain(board: AssessedBoard, cell: Cell, poorer: readonly Cell[]): Explanation | null {
	const { size } = board.knowledge.rules;
	const open = openHitsIn(board);
	const hits = lineFrom(size, open, cell);
	if (hits.length === 0 && open.includes(1)) return null;
	const rivals = poorer.filter((it) => lineFrom(size, open, it).length >= Math.min(2, hits.length));
	const waysAt = (it: Cell): number => placementsAt(board, it, hits.length > 0 ? open : null).length;
	const [ways, rivalWays] = [waysAt(cell), Math.max(0, ...rivals.map(waysAt))];
	if (rivals.length > 0 && (ways > mostWays || rivalWays > closestWays * ways)) return null;
	const idea = hits.length > 0 ? 'line' : fillsChequerboard(board, cell) ? 'chequerboard' : 'room';
	return { idea, hits, ways, rivalWays };
}

/** Whether only ships of 2 are left, and nearly all the misses are on the cell's colour. */
function fillsChequerboard({ knowledge, target }: AssessedBoard, cell: Cell): boolean {
	const colourOf = ({ row, column }: Cell): number => (row + column) % 2;
	const misses = shotsFired(knowledge).filter(({ answer }) => answer === 'miss');
	const alike = misses.filter((miss) => colourOf(miss.cell) === colourOf(cell));
	return (
		shipsAfloat(knowledge, target).every((ship) => knowledge.rules.ships[ship] === 2) &&
		alike.length > 0.85 * misses.length
	);
}

/** Beside a hit, difficulty depends on how close the choice is. In a search, it depends on the cells in question. */
function difficultyOf(
	{ knowledge, target }: AssessedBoard,
	{ idea, ways, rivalWays }: Explanation,
	poorerCells: number,
): number {
	if (idea === 'line') return 1 + Number(rivalWays > 0) + Number(rivalWays > 0.6 * ways);
	const forSeveral = Number(shipsAfloat(knowledge, target).length > 1);
	return 2 + Math.floor(poorerCells / 15) + forSeveral;
}

/** What the coach says of a shot. `best` is the shot itself if that is right. */
export type PuzzleVerdict = {
	readonly cell: Cell;
	readonly chance: number;
	readonly best: Cell;
	readonly bestChance: number;
	readonly explanation: Explanation;
	/** Null if the shot is right. */
	readonly fault: Fault | null;
};

export function judgeAnswer(puzzle: Puzzle, cell: Cell): Result<PuzzleVerdict> {
	const { knowledge, target, assessment, answers } = puzzle;
	const { rules } = knowledge;
	const refusal = refusalOfAim(makeView(knowledge, ownTurn), target, cell);
	if (refusal) return refusal;
	const own = answers.find((it) => sameCell(it.cell, cell));
	const { cell: best, explanation } = own ?? answers[0];
	const [chance, bestChance] = [cell, best].map((it) => assessment.analysis.odds[indexOf(rules.size, it)]);
	const fault = own ? null : faultOf({ ...puzzle, cell, best, withholdsAdvice: false });
	return accept({ cell, chance, best, bestChance, explanation, fault });
}

/** Null if the position is damaged, or is no puzzle. */
export function puzzleOf({ rules, shots }: Position): Puzzle | null {
	const isSound = suitsPuzzles(rules) && checkRuleValues(rules) === null;
	const knowledge = isSound && historyAfter({ ...rules, solo: true }, shots)?.at(-1);
	return knowledge ? puzzleAt(knowledge) : null;
}

/** Puzzles need one shot a turn, and only hits, misses and wrecks to read. */
export function suitsPuzzles(rules: Rules): boolean {
	const { scans, salvo, nameHits } = rules;
	return canBeDamaged(rules) && scans === 0 && !salvo && !nameHits;
}
