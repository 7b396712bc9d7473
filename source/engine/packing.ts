import { createRandom, type Random, shuffled } from './random.js';
import type { Rules } from './rules.js';
import type { Direction, Fleet, Ship } from './ship.js';

/** Packing is a hard problem, so the search is bounded by work and may end undecided. */
type Packing = Fleet | 'impossible' | 'undecided';

const attempts = 60;
const stepsPerAttempt = 3000;

/** One legal layout, however tight the fleet. The same rules always get the same answer. */
export function findLayout(rules: Rules): Packing {
	if (breaksColouring(rules) || (rules.noTouch && breaksLattice(rules))) return 'impossible';
	const random = createRandom('packing');
	const deadEnds = new Set<string>();
	// Many short searches in different orders find a layout far sooner than one long one.
	for (let attempt = 0; attempt < attempts; attempt++) {
		const packing = search(rules, deadEnds, attempt === 0 ? null : random);
		if (packing !== 'undecided') return packing;
	}
	return 'undecided';
}

/**
 * Paint the diagonals in k colours in turn. A ship of length n covers at least ⌊n/k⌋ cells of every colour,
 * so the scarcest colour limits the fleet. This is why 25 ships of length 4 don't fill a 10×10 board.
 */
function breaksColouring({ size, ships }: Rules): boolean {
	return ships.some((colours) => {
		const rest = size % colours;
		const scarcest = (size * size - rest * rest) / colours + Math.max(0, 2 * rest - colours);
		return ships.reduce((sum, length) => sum + Math.floor(length / colours), 0) > scarcest;
	});
}

/** Cut the board into 2×2 blocks. Ships that don't touch never share one, and a ship of length n lies in ⌈n/2⌉ at least. */
function breaksLattice({ size, ships }: Rules): boolean {
	return ships.reduce((sum, length) => sum + Math.ceil(length / 2), 0) > Math.ceil(size / 2) ** 2;
}

/**
 * Fills the board in reading order: the first free cell starts a ship or is left as water. Ships that must not touch
 * are packed one cell longer and wider, on a board that is one cell larger.
 */
function search({ size: side, ships, noTouch }: Rules, deadEnds: Set<string>, random: Random | null): Packing {
	const margin = noTouch ? 1 : 0;
	const size = side + margin;
	const extentOf = ({ direction, length }: Ship): [width: number, height: number] =>
		direction === 'horizontal' ? [length + margin, 1 + margin] : [1 + margin, length + margin];
	const depths = new Array<number>(size).fill(0);
	const placed: Ship[] = [];
	let steps = 0;

	function fill(left: readonly number[], spare: number): boolean {
		if (left.length === 0) return true;
		const row = Math.min(...depths);
		if (spare < 0 || row === size || ++steps > stepsPerAttempt) return false;
		const position = String.fromCharCode(...depths, ...left);
		if (deadEnds.has(position)) return false;

		const column = depths.indexOf(row);
		let gap = 1;
		while (depths[column + gap] === row) gap++;
		const fitting = candidates(left, row, column).filter((ship) => {
			const [width, height] = extentOf(ship);
			return width <= gap && height <= size - row;
		});
		for (const ship of random && random.below(4) === 0 ? shuffled(random, fitting) : fitting) {
			const [width, height] = extentOf(ship);
			depths.fill(row + height, column, column + width);
			placed.push(ship);
			if (fill(left.toSpliced(left.indexOf(ship.length), 1), spare)) return true;
			placed.pop();
			depths.fill(row, column, column + width);
		}

		const water = fitting.length === 0 ? gap : 1;
		depths.fill(row + 1, column, column + water);
		if (fill(left, spare - water)) return true;
		depths.fill(row, column, column + water);
		if (steps <= stepsPerAttempt) deadEnds.add(position);
		return false;
	}

	const longestFirst = ships.toSorted((one, other) => other - one);
	if (fill(longestFirst, size * size - ships.reduce((sum, length) => sum + (length + margin) * (1 + margin), 0))) {
		const placeOf = (length: number): number => placed.findIndex((ship) => ship.length === length);
		return ships.map((length) => placed.splice(placeOf(length), 1)[0]);
	}
	return steps > stepsPerAttempt ? 'undecided' : 'impossible';
}

function candidates(lengths: readonly number[], row: number, column: number): Ship[] {
	return [...new Set(lengths)].flatMap((length) => {
		const directions: Direction[] = length === 1 ? ['horizontal'] : ['horizontal', 'vertical'];
		return directions.map((direction) => ({ row, column, direction, length }));
	});
}
