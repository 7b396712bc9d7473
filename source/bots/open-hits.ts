import { type Cell, cellAt, indexOf, squareOf } from '../engine/cell.js';
import { entriesOf } from '../engine/log.js';
import { canBeDamaged } from '../engine/rules.js';
import { cellsOf, isWithin, shipsThrough } from '../engine/ship.js';
import { markAt, type View } from '../engine/view.js';

/**
 * The hits that may belong to a ship still afloat. A sinking doesn't show the ship's cells, so a hit is written off
 * only when every way to lay the sunk ship covers it. That is what keeps track of ships that touch.
 */
export function openHits(view: View, target: number): Cell[] {
	if (!canBeDamaged(view.rules)) return [];
	const { size, ships } = view.rules;
	if (view.rules.nameHits) return namedHits(view, target);
	const hits = new Set<number>();
	let wrecks: number[][][] = [];
	for (const seen of entriesOf(view.log)) {
		if (seen.type !== 'shot' || seen.target !== target || seen.answer === 'miss') continue;
		hits.add(indexOf(size, seen.cell));
		if (seen.ship === null) continue;
		const ways = shipsThrough(seen.cell, ships[seen.ship])
			.filter((ship) => isWithin(size, ship))
			.map((ship) => cellsOf(ship).map((cell) => indexOf(size, cell)));
		wrecks.push(ways.filter((cells) => cells.every((index) => hits.has(index))));
	}
	if (wrecks.reduce((cells, ways) => cells + (ways[0]?.length ?? 0), 0) === hits.size) return [];

	// Each cell that one wreck certainly covers rules out ways to lay the others, which may settle those in turn.
	for (let pass = 1; pass < wrecks.length; pass++) {
		const certain = wrecks.map(sharedCells);
		const left = wrecks.map((ways, wreck) => {
			const taken = new Set(certain.toSpliced(wreck, 1).flat());
			return ways.filter((cells) => !cells.some((index) => taken.has(index)));
		});
		if (left.every((ways, wreck) => ways.length === wrecks[wreck].length)) break;
		wrecks = left;
	}
	const writtenOff = new Set(wrecks.flatMap(sharedCells));
	return [...hits].filter((index) => !writtenOff.has(index)).map((index) => cellAt(size, index));
}

/** The open hits, ship by ship. A sinking changes the marks of its hits, so those that are left are open. */
function namedHits(view: View, target: number): Cell[] {
	const hits = squareOf(view.rules.size).filter((cell) => markAt(view, target, cell)?.sight === 'hit');
	return view.rules.ships.flatMap((_, ship) => hits.filter((cell) => markAt(view, target, cell)?.ship === ship));
}

function sharedCells(ways: readonly number[][]): number[] {
	return ways[0]?.filter((index) => ways.every((cells) => cells.includes(index))) ?? [];
}
