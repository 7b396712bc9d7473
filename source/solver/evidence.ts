import { cellAt, cellsAround, indexOf } from '../engine/cell.js';
import { entriesOf } from '../engine/log.js';
import type { SeenShot, Sighting } from '../engine/observation.js';
import { canBeDamaged, limits } from '../engine/rules.js';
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
	const { weights, occupied, struck } = blank;
	const afloat = [...blank.afloat];
	/** What has been assigned since the last move. Scans and shots often see a cell again. */
	const assigned = new Map<number, number | null>();

	/** The cell holds this ship and no other, or with null no ship at all. */
	function assign(cell: number, owner: number | null): void {
		if (assigned.get(cell) === owner) return;
		assigned.set(cell, owner);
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
		const isNew = !occupied[cell];
		occupied[cell] = 1;
		if (!blank.noTouch || !isNew) return;
		const around = cellsAround(size, cellAt(size, cell)).map((near) => indexOf(size, near));
		for (const [ship, { through }] of tables.entries()) {
			const own = weights[ship];
			const kept = through[cell].map((placement) => own[placement]);
			for (const near of around) for (const placement of through[near]) own[placement] = 0;
			for (const [at, placement] of through[cell].entries()) own[placement] = kept[at];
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
				if (weights[ship][placement] === 0) continue;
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
			assigned.clear();
			const movers = tables.flatMap((_, ship) => (afloat[ship] ? [ship] : []));
			for (const ship of movers) noteMove(tables[ship], weights[ship], 1 / movers.length);
		} else if (seen.type === 'shot' && seen.target === target) {
			noteShot(seen, indexOf(size, seen.cell));
		} else if (seen.type === 'scan' && seen.target === target) {
			for (const sighting of seen.sightings) noteSighting(sighting, indexOf(size, sighting.cell));
		} else if (seen.type === 'other-shot' && seen.target === target && seen.sunk !== null) {
			afloat[seen.sunk] = false;
		}
	}
	return { ...blank, afloat, hasMoved: sides[target].moves > 0 };
}

/** A shared buffer for one ship's weights, since allocating one for every move would slow a long game. */
const before = new Float64Array(2 * limits.size ** 2);

/** Changes the weights to those after this ship has, with the given chance, slid one cell either way. */
function noteMove({ slides, firstSlides }: PlacementTable, weights: Float64Array, chance: number): void {
	before.set(weights);
	weights.fill(0);
	for (let placement = 0; placement < weights.length; placement++) {
		const weight = before[placement];
		if (weight === 0) continue;
		const first = firstSlides[placement];
		const end = firstSlides[placement + 1];
		const each = (weight * chance) / (end - first);
		weights[placement] += weight * (1 - chance);
		for (let at = first; at < end; at++) weights[slides[at]] += each;
	}
}

export type FleetShape = Pick<Evidence, 'size' | 'lengths' | 'noTouch'>;

/** Names a board and fleet, for caches. */
export function keyOf({ size, lengths, noTouch }: FleetShape): string {
	return `${size} ${lengths} ${noTouch}`;
}

export function blankEvidence({ size, lengths, noTouch }: FleetShape): Evidence {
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

/** Whether the fleet takes up more of its board than any named rule set's, so that ships clash several at a time. */
export function isCrowded({ size, lengths, noTouch }: Evidence): boolean {
	const cells = lengths.reduce((sum, length) => sum + length);
	return noTouch ? 2 * (cells + lengths.length) > (size + 1) ** 2 / 2 : cells > size ** 2 / 3;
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
	const { occupied, struck } = evidence;
	if (chance > likelyHit) return { ...evidence, occupied: occupied.with(cell, 1), struck: struck.with(cell, 1) };
	return { ...evidence, weights: evidence.weights.map((_, ship) => weightsAvoiding(evidence, ship, cell)) };
}

/** A ship's weights if it does not lie on the cell. */
export function weightsAvoiding({ size, lengths, weights }: Evidence, ship: number, cell: number): Float64Array {
	const left = weights[ship].slice();
	for (const placement of placementTable(size, lengths[ship]).through[cell]) left[placement] = 0;
	return left;
}
