import { sternOf } from '../engine/ship.js';
import { type CountingProblem, twinsIn, type UnplacedShip } from './problem.js';

/** A placement as a rectangle. Ships that must not touch are one cell longer and wider, on a board one cell larger. */
type Footprint = {
	readonly group: number;
	readonly placement: number;
	readonly width: number;
	readonly height: number;
};

/** A way on from a state: a footprint, or with null a cell of water. */
type Transition = { readonly footprint: Footprint | null; readonly weight: number; readonly to: State };

/** `after` is the weight of the ways from here to a whole layout, and `before` that of the ways to get here. */
type State = { readonly transitions: readonly Transition[]; readonly after: number; before: number };

/** A state that leads to a layout is kept with its transitions, which costs far more than meeting it. */
const workToKeep = 300;

/**
 * Tallies every layout by dynamic programming over broken profiles, and gives their total weight, or null if that takes
 * more work than the budget. The board is filled in reading order, and all that matters of the part that is done is its
 * lower edge and the ships that are left. The less water there is, the fewer such states there are.
 * With `stopsAtFirst` it gives null as soon as it finds a layout.
 */
export function countByProfiles(problem: CountingProblem, budget: number, stopsAtFirst = false): number | null {
	const groups = twinsIn(problem);
	const margin = Number(problem.noTouch);
	const side = problem.size + margin;
	const starting = footprintsByCorner(groups, side, margin);
	const isOpen = openCells(starting, side);
	const lastCorners = groups.map((_, group) => starting.findLastIndex((it) => it.some((at) => at.group === group)));
	const occupied = new Set(problem.occupied.map((cell) => cell + margin * Math.floor(cell / problem.size)));
	/** For each column, the first row that is not done. */
	const depths = new Array<number>(side).fill(0);
	const left = groups.map(({ length }) => length);
	/** Each state is added after all those that it leads to. */
	const states = new Map<string, State>();
	const dead: State = { transitions: [], after: 0, before: 0 };
	// A wide board is seldom counted unless few layouts are left, so it is given up sooner.
	const workPerStep = Math.max(100, side * side);
	let work = 0;

	function fill(water: number): State {
		const row = Math.min(...depths);
		const column = depths.indexOf(row);
		const cell = row * side + column;
		work += workPerStep;
		if (water < 0 || work > budget || left.some((count, group) => count > 0 && lastCorners[group] < cell)) return dead;
		if (row === side && stopsAtFirst) work = Infinity;
		if (row === side) return { transitions: [], after: 1, before: 0 };
		const key = String.fromCharCode(...depths, ...left);
		const known = states.get(key);
		if (known) return known;

		const transitions: Transition[] = [];
		let gap = 1;
		while (depths[column + gap] === row) gap++;
		for (const footprint of starting[cell]) {
			const { group, placement, width, height } = footprint;
			if (width > gap || left[group] === 0) continue;
			// Any of the remaining twins may take this placement, so the weight is multiplied by their number.
			const weight = left[group]-- * groups[group][0].weights[placement];
			depths.fill(row + height, column, column + width);
			transitions.push({ footprint, weight, to: fill(water) });
			depths.fill(row, column, column + width);
			left[group]++;
		}
		if (!occupied.has(cell)) {
			depths[column]++;
			transitions.push({ footprint: null, weight: 1, to: fill(water - isOpen[cell]) });
			depths[column]--;
		}
		const after = transitions.reduce((sum, { weight, to }) => sum + weight * to.after, 0);
		const state = after > 0 ? { transitions, after, before: 0 } : dead;
		states.set(key, state);
		if (state !== dead) work += workToKeep;
		return state;
	}

	const area = problem.ships.reduce((sum, { table }) => sum + (table.length + margin) * (1 + margin), 0);
	const start = fill(isOpen.reduce((sum, flag) => sum + flag, 0) - area);
	if (work > budget) return null;
	start.before = problem.weight;
	for (const state of [...states.values()].reverse()) tallySteps(state, groups);
	return problem.weight * start.after;
}

/** The forward pass of the forward-backward algorithm. */
function tallySteps({ transitions, before }: State, groups: readonly UnplacedShip[][]): void {
	for (const { footprint, weight, to } of transitions) {
		to.before += before * weight;
		if (!footprint) continue;
		const twins = groups[footprint.group];
		for (const { tally } of twins) tally[footprint.placement] += (before * weight * to.after) / twins.length;
	}
}

function footprintsByCorner(groups: readonly UnplacedShip[][], side: number, margin: number): Footprint[][] {
	const starting = Array.from({ length: side * side }, (): Footprint[] => []);
	for (const [group, [{ table, offHits, onHits }]] of groups.entries()) {
		for (const placement of [...offHits, ...onHits]) {
			const ship = table.ships[placement];
			const stern = sternOf(ship);
			const [width, height] = [stern.column - ship.column + 1 + margin, stern.row - ship.row + 1 + margin];
			starting[ship.row * side + ship.column].push({ group, placement, width, height });
		}
	}
	return starting;
}

/** 1 for each cell that some footprint covers. */
function openCells(starting: readonly Footprint[][], side: number): Uint8Array {
	const isOpen = new Uint8Array(side * side);
	for (const [corner, footprints] of starting.entries()) {
		for (const { width, height } of footprints)
			for (let down = 0; down < height; down++) isOpen.fill(1, corner + down * side, corner + down * side + width);
	}
	return isOpen;
}
