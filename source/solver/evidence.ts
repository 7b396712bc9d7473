import { cellAt, cellsAround, indexOf } from '../engine/cell.js';
import type { Knowledge } from '../engine/knowledge.js';
import { entriesOf } from '../engine/log.js';
import type { SeenShot, Sighting } from '../engine/observation.js';
import { canBeDamaged } from '../engine/rules.js';
import { type Chart, chartOf, flaggedIn } from './chart.js';

/** What a seat's observations say about one fleet, ship by ship. How the ships fit together is left to the solver. */
export type Evidence = {
	readonly size: number;
	readonly lengths: readonly number[];
	readonly afloat: readonly boolean[];
	/** No two ships touch. */
	readonly apart: boolean;
	/** For each ship and berth: 0 if it is ruled out, and otherwise its weight, which is 1 until ships move. */
	readonly weights: readonly Float64Array[];
	/** 1 for each cell that holds a ship which has not been named. */
	readonly occupied: Uint8Array;
	/** 1 for each cell where a ship has been hit, and needs no second shot. */
	readonly struck: Uint8Array;
	/** A ship has moved, so the weights rest on a guess at how the owner moves. */
	readonly hasDrifted: boolean;
};

/** Goes through the observations in order, because an answer also says what had not happened yet. */
export function evidenceOf({ rules, log, sides }: Knowledge, target: number): Evidence {
	const { size, ships: lengths } = rules;
	const charts = lengths.map((length) => chartOf(size, length));
	const blank = blankEvidence({ size, lengths, apart: rules.noTouch ?? false });
	const { occupied, struck } = blank;
	const [weights, afloat] = [[...blank.weights], [...blank.afloat]];

	/** The cell holds this ship and no other, or with null no ship at all. */
	function assign(cell: number, owner: number | null): void {
		for (let ship = 0; ship < charts.length; ship++) {
			const berths = charts[ship].through[cell];
			const own = weights[ship];
			const kept = ship === owner ? berths.map((berth) => own[berth]) : null;
			if (kept) own.fill(0);
			for (let at = 0; at < berths.length; at++) own[berths[at]] = kept ? kept[at] : 0;
		}
	}

	/** Where ships never touch, a berth beside a ship's cell must cover it. */
	function occupy(cell: number): void {
		occupied[cell] = 1;
		if (!blank.apart) return;
		for (const near of cellsAround(size, cellAt(size, cell))) {
			for (const [ship, { through }] of charts.entries()) {
				for (const berth of through[indexOf(size, near)]) if (!through[cell].includes(berth)) weights[ship][berth] = 0;
			}
		}
	}

	function noteShot({ answer, ship: named }: SeenShot, cell: number): void {
		if (answer !== 'hit') assign(cell, named);
		if (named !== null && answer !== 'hit') afloat[named] = false;
		if (answer === 'miss' || !canBeDamaged(rules)) return;
		occupy(cell);
		struck[cell] = 1;
		for (const [ship, chart] of charts.entries()) {
			for (const berth of chart.through[cell]) {
				const wouldSink = flaggedIn(chart, berth, struck) === chart.length;
				if (wouldSink !== (answer === 'sunk')) weights[ship][berth] = 0;
			}
		}
	}

	function noteSighting({ sight, ship }: Sighting, cell: number): void {
		if (sight === 'water' || ship !== null) assign(cell, ship);
		else occupy(cell);
	}

	for (const seen of entriesOf(log)) {
		if ((seen.type === 'other-move' || seen.type === 'move') && seen.by === target) {
			const movers = charts.flatMap((_, ship) => (afloat[ship] ? [ship] : []));
			for (const ship of movers) weights[ship] = drifted(size, charts[ship], weights[ship], 1 / movers.length);
		} else if (seen.type === 'shot' && seen.target === target) {
			noteShot(seen, indexOf(size, seen.cell));
		} else if (seen.type === 'scan' && seen.target === target) {
			for (const sighting of seen.sightings) noteSighting(sighting, indexOf(size, sighting.cell));
		} else if (seen.type === 'other-shot' && seen.target === target && seen.sunk !== null) {
			afloat[seen.sunk] = false;
		}
	}
	return { ...blank, afloat, weights, hasDrifted: sides[target].moves > 0 };
}

/** The weights after this ship has, with the given chance, slid one cell either way. */
function drifted(size: number, { ships, length }: Chart, weights: Float64Array, chance: number): Float64Array {
	const after = new Float64Array(weights.length);
	for (let berth = 0; berth < ships.length; berth++) {
		const { row, column, direction } = ships[berth];
		// A ship of one cell is charted once, although it may lie, and so move, either way.
		const [across, down] = [direction === 'horizontal', direction === 'vertical' || length === 1];
		const left = Number(across && column > 0);
		const right = Number(across && column + length < size);
		const above = Number(down && row > 0);
		const below = Number(down && row + length < size);
		const each = (weights[berth] * chance) / (left + right + above + below);
		after[berth] += weights[berth] * (1 - chance);
		if (left) after[berth - 1] += each;
		if (right) after[berth + 1] += each;
		if (above) after[berth - size] += each;
		if (below) after[berth + size] += each;
	}
	return after;
}

/** The same fleet before anything has been seen. */
export function blankEvidence({ size, lengths, apart }: Pick<Evidence, 'size' | 'lengths' | 'apart'>): Evidence {
	return {
		size,
		lengths,
		apart,
		afloat: lengths.map(() => true),
		weights: lengths.map((length) => new Float64Array(chartOf(size, length).ships.length).fill(1)),
		occupied: new Uint8Array(size * size),
		struck: new Uint8Array(size * size),
		hasDrifted: false,
	};
}

/** The evidence for an owner who favours some berths over others. */
export function weighted(evidence: Evidence, favour: readonly Float64Array[]): Evidence {
	const weights = evidence.weights.map((given, ship) => {
		const product = new Float64Array(given.length);
		for (let berth = 0; berth < given.length; berth++) product[berth] = given[berth] * favour[ship][berth];
		return product;
	});
	return { ...evidence, weights };
}
