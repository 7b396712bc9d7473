import type { Action } from '../engine/action.js';
import { type Cell, indexOf, squareOf } from '../engine/cell.js';
import { shootableCells } from '../engine/legality.js';
import { pick, pickBest, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { markAt, type View } from '../engine/view.js';
import { assumeShot, type Evidence, evidenceOf } from '../solver/evidence.js';
import { addToCells, countFlagged, placementTable } from '../solver/placements.js';
import { openHits } from './open-hits.js';
import { extrasOf, inSalvos, liveTargets, movesIntoSearchedWater, type Strategy } from './strategy.js';

/** How many times more a placement counts for each ship's cell that it explains. */
const hitWeight = 50;

type KnownFleet = { readonly target: number; readonly evidence: Evidence };

/** The well-known baseline: it counts each ship's placements on their own, and shoots where most of them cross. */
export const density: Strategy = {
	isSlow: true,
	place: randomFleet,
	act(view: View, random: Random): Action {
		const moves = movesIntoSearchedWater(view);
		if (moves.length > 0) return pick(random, moves);

		// The log is read once, and each shot of a salvo then adds its supposed miss.
		let fleets = liveTargets(view).map((target) => ({ target, evidence: evidenceOf(view, target) }));
		return inSalvos((supposed) => {
			const action = choose(supposed, fleets, random);
			if (action.type === 'shoot' && view.rules.salvo) {
				const cell = indexOf(view.rules.size, action.cell);
				fleets = fleets.map(({ target, evidence }) => ({ target, evidence: assumeShot(evidence, cell, 0) }));
			}
			return action;
		})(view, random);
	},
};

function choose(view: View, fleets: readonly KnownFleet[], random: Random): Action {
	const { size, scanSize } = view.rules;
	const maps = fleets.map((fleet) => ({ target: fleet.target, counts: densityOf(view, fleet) }));
	const { target, counts } = maps.length === 1 ? maps[0] : pickBest(random, maps, (map) => Math.max(...map.counts));
	const countAt = (cell: Cell): number => counts[indexOf(size, cell)];
	const cell = pickBest(random, shootableCells(view, target), countAt);
	if (!extrasOf(view).mayScan || countAt(cell) >= hitWeight) return { type: 'shoot', target, cell };
	const worthOf = (corner: Cell): number => squareOf(scanSize, corner).reduce((sum, part) => sum + countAt(part), 0);
	return { type: 'scan', target, corner: pickBest(random, squareOf(size - scanSize + 1), worthOf) };
}

function densityOf(view: View, { target, evidence }: KnownFleet): Float64Array {
	const { size, lengths, afloat, weights, struck } = evidence;
	const toExplain = new Uint8Array(size * size);
	const wrecks = struck.slice();
	const sighted =
		view.rules.scans > 0 ? squareOf(size).filter((cell) => markAt(view, target, cell)?.sight === 'ship') : [];
	for (const cell of [...openHits(view, target), ...sighted]) {
		toExplain[indexOf(size, cell)] = 1;
		wrecks[indexOf(size, cell)] = 0;
	}
	const counts = new Float64Array(size * size);
	for (const [ship, length] of lengths.entries()) {
		const table = placementTable(size, length);
		for (let placement = 0; afloat[ship] && placement < table.ships.length; placement++) {
			if (weights[ship][placement] === 0 || countFlagged(table, placement, wrecks) > 0) continue;
			const explained = countFlagged(table, placement, toExplain);
			addToCells(table, placement, counts, weights[ship][placement] * (explained > 0 ? hitWeight ** explained : 1));
		}
	}
	return counts.map((count, cell) => (struck[cell] ? 0 : count));
}
