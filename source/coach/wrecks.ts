import { type Cell, cellAt, indexOf, squareOf } from '../engine/cell.js';
import { gridOf, type Square, visibleFleet } from '../engine/grid.js';
import { cellsOf, covers, type Ship } from '../engine/ship.js';
import { isShared, type Knowledge, markAt, type View } from '../engine/view.js';
import type { Assignment } from '../solver/backtracking.js';
import { searchForLayout } from '../solver/count.js';
import { evidenceOf } from '../solver/evidence.js';
import { placementTable } from '../solver/placements.js';
import { type CountingProblem, placementsIn, problemOf, type UnplacedShip } from '../solver/problem.js';
import { byDistanceFrom } from '../solver/proofs.js';

/** What follows from one seat's knowledge about the sunk ships of an opponent. */
export type Wrecks = {
	/** By ship: where it lies, if it has sunk and can lie nowhere else. */
	readonly ships: readonly (Ship | null)[];
	/** The cells that must hold a sunk ship, even if it is not known which. */
	readonly cells: readonly Cell[];
	/** The other cells that a sunk ship could reach, as far as its own marks go. */
	readonly doubtful: readonly Cell[];
};

/** The searching that one call may do, in cells looked at. No one search may take more than a share of it. */
const budget = 100_000;
const searchShare = 0.4;

/** The cells come in reading order. What cannot be proved within the budget is left out. */
export function wrecksOf(knowledge: Knowledge, target: number): Wrecks {
	const { size, ships: lengths } = knowledge.rules;
	const { sunk } = knowledge.sides[target];
	if (!sunk.includes(true)) return { ships: lengths.map(() => null), cells: [], doubtful: [] };

	const problem = problemOf(evidenceOf(knowledge, target));
	const unplaced = problem.tallies.map((tally) => problem.ships.find((ship) => ship.tally === tally));
	const doubtful = unplaced.flatMap((wreck, ship) => (wreck && sunk[ship] ? [wreck] : []));
	const proved = provedOf(problem, doubtful);
	const ships = unplaced.map((wreck, ship) => {
		if (!sunk[ship]) return null;
		if (wreck) return proved.ships.get(wreck) ?? null;
		return placementTable(size, lengths[ship]).ships[problem.tallies[ship].indexOf(1)];
	});
	const hulls = ships.flatMap((ship) => (ship ? cellsOf(ship) : [])).map((cell) => indexOf(size, cell));
	const cells = [...new Set([...hulls, ...proved.cells])].sort((one, other) => one - other);
	const isSeen = (ship: number): boolean =>
		squareOf(size).some((cell) => {
			const mark = markAt(knowledge, target, cell);
			return mark?.sight === 'sunk' && mark.ship === ship;
		});
	// A ship that another seat has sunk, out of this one's sight, could lie anywhere.
	const seen = unplaced.flatMap((wreck, ship) => (wreck && sunk[ship] && !ships[ship] && isSeen(ship) ? [wreck] : []));
	const reach = seen.flatMap(({ table, weights }) => placementsIn(weights).flatMap((at) => cellsOf(table.ships[at])));
	const unsure = [...new Set(reach.map((cell) => indexOf(size, cell)))].filter((cell) => !cells.includes(cell));
	const [certain, possible] = [cells, unsure].map((some) => some.map((cell) => cellAt(size, cell)));
	return { ships, cells: certain, doubtful: possible };
}

type Proved = { readonly ships: Map<UnplacedShip, Ship>; readonly cells: number[] };

/** A certain fact holds in every layout, so only the placements of one layout need to be tested. */
function provedOf(problem: CountingProblem, wrecks: readonly UnplacedShip[]): Proved {
	const proved: Proved = { ships: new Map(), cells: [] };
	if (wrecks.length === 0) return proved;
	const layouts: (readonly Assignment[])[] = [];
	let work = 0;

	function isImpossible(supposed: CountingProblem): boolean {
		if (work >= budget) return false;
		const search = searchForLayout(supposed, Math.min(budget - work, budget * searchShare));
		work += search.work;
		if (search.layout) layouts.push(search.layout);
		return search.isImpossible;
	}

	/** Whether every layout has one of these placements, which all cover the cell. */
	function mustHaveOne(options: readonly Assignment[], cell: number): boolean {
		const isOption = (it: Assignment): boolean =>
			options.some(({ ship, placement }) => ship === it.ship && placement === it.placement);
		if (!layouts.every((layout) => layout.some(isOption))) return false;
		const involved = new Set(options.map(({ ship }) => ship));
		const weights = options.map(({ ship, placement }) => ship.weights[placement]);
		for (const { ship, placement } of options) ship.weights[placement] = 0;
		// A contradiction is likeliest among these ships, and the hits close by.
		const isProved =
			[...involved].some((ship) => ship.weights.every((weight) => weight === 0)) ||
			isImpossible({
				...problem,
				ships: [...new Set([...involved, ...problem.ships])],
				occupied: problem.occupied.toSorted(byDistanceFrom(problem.size, cell)),
			});
		for (const [at, { ship, placement }] of options.entries()) ship.weights[placement] = weights[at];
		return isProved;
	}

	// Answers that were typed in from a real board can contradict each other, and would then prove anything.
	if (isImpossible(problem)) return proved;
	const guesses = wrecks.map(
		(ship) => layouts[0]?.find((it) => it.ship === ship) ?? { ship, placement: placementsIn(ship.weights)[0] },
	);
	for (const guess of guesses) {
		const { ship, placement } = guess;
		if (placement === undefined) continue;
		const cells = cellsOf(ship.table.ships[placement]).map((cell) => indexOf(problem.size, cell));
		if (mustHaveOne([guess], cells[0])) {
			proved.ships.set(ship, ship.table.ships[placement]);
			// Later searches need not try it anywhere else.
			ship.weights.fill(0)[placement] = 1;
		} else proved.cells.push(...cells.filter((cell) => mustHaveOne(placementsThrough(wrecks, cell), cell)));
	}
	return proved;
}

function placementsThrough(ships: readonly UnplacedShip[], cell: number): Assignment[] {
	return ships.flatMap((ship) =>
		ship.table.through[cell].filter((at) => ship.weights[at] > 0).map((placement) => ({ ship, placement })),
	);
}

/** A board with its wrecks filled in, as far as they follow from what is known, and those ships where they lie. */
export function gridWithWrecks(view: View, side: number): Omit<Wrecks, 'cells'> & { squares: Square[] } {
	const squares = gridOf(view, side);
	const fleet = visibleFleet(view, side);
	if (fleet) return { squares, ships: fleet, doubtful: [] };
	const { ships, cells, doubtful } = wrecksOf(isShared(view) ? { ...view, seat: 1 - side } : view, side);
	for (const cell of cells) {
		const at = indexOf(view.rules.size, cell);
		const ship = ships.findIndex((it) => it !== null && covers(it, cell));
		const named = squares[at].content === 'sunk' ? squares[at].ship : null;
		squares[at] = { content: 'sunk', ship: ship < 0 ? named : ship, stale: false };
	}
	return { squares, ships, doubtful };
}
