import { cellAt, cellsAround, indexOf } from '../engine/cell.js';
import { entriesOf } from '../engine/log.js';
import type { SeenShot, Sighting } from '../engine/observation.js';
import { canBeDamaged } from '../engine/rules.js';
import type { Knowledge } from '../engine/view.js';
import { countFlagged, type PlacementTable, placementTable } from './placements.js';

/** What a seat's observations say about one fleet, ship by ship. How the ships fit together is left to the solver. */
export type Evidence = {
	readonly size: number;
	readonly lengths: readonly number[];
	readonly afloat: readonly boolean[];
	/** No two ships touch. */
	readonly noTouch: boolean;
	/** For each ship and placement: 0 if it is ruled out, and otherwise its weight, which is 1 until ships move. */
	readonly weights: readonly Float64Array[];
	/** 1 for each cell that holds a ship which has not been named. */
	readonly occupied: Uint8Array;
	/** 1 for each cell where a ship has been hit, and needs no second shot. */
	readonly struck: Uint8Array;
	/** A ship has moved, so the weights rest on a guess at how the owner moves. */
	readonly hasMoved: boolean;
};

/** Goes through the observations in order, because an answer also says what had not happened yet. */
export function evidenceOf({ rules, log, sides }: Knowledge, target: number): Evidence {
	const { size, ships: lengths } = rules;
	const tables = lengths.map((length) => placementTable(size, length));
	const blank = blankEvidence({ size, lengths, noTouch: rules.noTouch ?? false });
	const { occupied, struck } = blank;
	const [weights, afloat] = [[...blank.weights], [...blank.afloat]];

	/** The cell holds this ship and no other, or with null no ship at all. */
	function assign(cell: number, owner: number | null): void {
		for (let ship = 0; ship < tables.length; ship++) {
			const placements = tables[ship].through[cell];
			const own = weights[ship];
			const kept = ship === owner ? placements.map((placement) => own[placement]) : null;
			if (kept) own.fill(0);
			for (let at = 0; at < placements.length; at++) own[placements[at]] = kept ? kept[at] : 0;
		}
	}

	/** Where ships never touch, a placement beside a ship's cell must cover it. */
	function occupy(cell: number): void {
		occupied[cell] = 1;
		if (!blank.noTouch) return;
		for (const near of cellsAround(size, cellAt(size, cell))) {
			for (const [ship, { through }] of tables.entries()) {
				for (const placement of through[indexOf(size, near)])
					if (!through[cell].includes(placement)) weights[ship][placement] = 0;
			}
		}
	}

	function noteShot({ answer, ship: named }: SeenShot, cell: number): void {
		if (answer !== 'hit' || named !== null) assign(cell, named);
		if (named !== null && answer !== 'hit') afloat[named] = false;
		if (answer === 'miss' || !canBeDamaged(rules)) return;
		occupy(cell);
		struck[cell] = 1;
		for (const [ship, table] of tables.entries()) {
			for (const placement of table.through[cell]) {
				const wouldSink = countFlagged(table, placement, struck) === table.length;
				if (wouldSink !== (answer === 'sunk')) weights[ship][placement] = 0;
			}
		}
	}

	function noteSighting({ sight, ship }: Sighting, cell: number): void {
		if (sight === 'water' || ship !== null) assign(cell, ship);
		else occupy(cell);
	}

	for (const seen of entriesOf(log)) {
		if ((seen.type === 'other-move' || seen.type === 'move') && seen.by === target) {
			const movers = tables.flatMap((_, ship) => (afloat[ship] ? [ship] : []));
			for (const ship of movers) weights[ship] = afterMove(size, tables[ship], weights[ship], 1 / movers.length);
		} else if (seen.type === 'shot' && seen.target === target) {
			noteShot(seen, indexOf(size, seen.cell));
		} else if (seen.type === 'scan' && seen.target === target) {
			for (const sighting of seen.sightings) noteSighting(sighting, indexOf(size, sighting.cell));
		} else if (seen.type === 'other-shot' && seen.target === target && seen.sunk !== null) {
			afloat[seen.sunk] = false;
		}
	}
	return { ...blank, afloat, weights, hasMoved: sides[target].moves > 0 };
}

/** The weights after this ship has, with the given chance, slid one cell either way. */
function afterMove(size: number, table: PlacementTable, weights: Float64Array, chance: number): Float64Array {
	const { ships, length } = table;
	const after = new Float64Array(weights.length);
	for (let placement = 0; placement < ships.length; placement++) {
		const { row, column, direction } = ships[placement];
		// A ship of one cell is listed once, although it may lie, and so move, either way.
		const [across, down] = [direction === 'horizontal', direction === 'vertical' || length === 1];
		const left = Number(across && column > 0);
		const right = Number(across && column + length < size);
		const above = Number(down && row > 0);
		const below = Number(down && row + length < size);
		const each = (weights[placement] * chance) / (left + right + above + below);
		after[placement] += weights[placement] * (1 - chance);
		if (left) after[placement - 1] += each;
		if (right) after[placement + 1] += each;
		if (above) after[placement - size] += each;
		if (below) after[placement + size] += each;
	}
	return after;
}

/** The same fleet before anything has been seen. */
export function blankEvidence({ size, lengths, noTouch }: Pick<Evidence, 'size' | 'lengths' | 'noTouch'>): Evidence {
	return {
		size,
		lengths,
		noTouch,
		afloat: lengths.map(() => true),
		weights: lengths.map((length) => new Float64Array(placementTable(size, length).ships.length).fill(1)),
		occupied: new Uint8Array(size * size),
		struck: new Uint8Array(size * size),
		hasMoved: false,
	};
}

/** The evidence for an owner who favours some placements over others. */
export function weighted(evidence: Evidence, favour: readonly Float64Array[]): Evidence {
	const weights = evidence.weights.map((given, ship) => {
		const product = new Float64Array(given.length);
		for (let placement = 0; placement < given.length; placement++)
			product[placement] = given[placement] * favour[ship][placement];
		return product;
	});
	return { ...evidence, weights };
}

/** Up to this chance a shot is taken for a miss. */
const likelyHit = 0.6;

/**
 * The evidence to plan the rest of a salvo on, once a shot with this chance has been aimed but not answered. Taking it
 * for a miss sends the next shot to the ships that it would leave untouched.
 */
export function assumeShot(evidence: Evidence, cell: number, chance: number): Evidence {
	const { size, lengths, occupied, struck } = evidence;
	if (chance > likelyHit) return { ...evidence, occupied: occupied.with(cell, 1), struck: struck.with(cell, 1) };
	const weights = evidence.weights.map((given, ship) => {
		const left = given.slice();
		for (const placement of placementTable(size, lengths[ship]).through[cell]) left[placement] = 0;
		return left;
	});
	return { ...evidence, weights };
}
