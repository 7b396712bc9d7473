import type { Move } from '../../engine/action.js';
import { type Cell, squareOf } from '../../engine/cell.js';
import { legalMoves } from '../../engine/legality.js';
import { pickBest, type Random } from '../../engine/random.js';
import { type Fleet, shifted, sternOf } from '../../engine/ship.js';
import { movesLeft, observe, scansLeft, shipsAfloat, type View } from '../../engine/view.js';
import { hasOpenHit, maxOf, type ShotAnalysis } from '../../solver/analysis.js';
import { evidenceOf } from '../../solver/evidence.js';
import { extrasOf } from '../strategy.js';
import { searchTimes, timeToFindShip } from './search-times.js';

const searchesSimulated = 3;
/** A move is made only if it delays the fleet's end by this many shots. */
const leastDelay = 3;
/** How much each ship's time to be found counts, where the last ship's counts 1. */
const ownShare = 0.1;

/**
 * The move that most delays the fleet's end, judged by searching its own board as an opponent would. Moves are kept
 * for the last ships, since by then there is more searched water to move into.
 */
export function bestMove(view: View, random: Random): Move | null {
	const afloat = shipsAfloat(view, view.seat);
	const moves = extrasOf(view).mayMove && afloat.length <= movesLeft(view) + 1 ? legalMoves(view) : [];
	if (moves.length === 0) return null;
	const { size } = view.rules;
	const [now, afterMove] = [view, observe(view, { type: 'other-move', by: view.seat })].map((known) => {
		const evidence = evidenceOf(known, view.seat);
		return Array.from({ length: searchesSimulated }, () => searchTimes(evidence, random));
	});
	const survivalOf = (fleet: Fleet, searches: readonly Float64Array[]): number =>
		searches.reduce((sum, times) => {
			const survivals = afloat.map((ship) => timeToFindShip(size, fleet[ship], times));
			return (
				sum +
				(Math.max(...survivals) + ownShare * survivals.reduce((all, survival) => all + survival)) / searches.length
			);
		}, 0);
	const survivalAfter = ({ ship, step }: Move): number =>
		survivalOf(view.fleet.with(ship, shifted(view.fleet[ship], step)), afterMove);
	const move = pickBest(random, moves, survivalAfter);
	return survivalAfter(move) >= survivalOf(view.fleet, now) + leastDelay ? move : null;
}

/** The corner of the square to scan now, if any. Scans are kept until the search is slow, or the end is near. */
export function bestScan(view: View, target: number, analysis: ShotAnalysis, random: Random): Cell | null {
	const left = scansLeft(view);
	if (
		!extrasOf(view).mayScan ||
		hasOpenHit(analysis) ||
		analysis.unfoundShips.length === 0 ||
		maxOf(analysis.odds) > 0.9
	)
		return null;
	if (shipsAfloat(view, target).length > 2 * left && shipsAfloat(view, view.seat).length > left) return null;
	const { size, scanSize } = view.rules;
	const span = size - scanSize + 1;
	const worth = new Float64Array(span * span);
	for (const [place, { table, placements }] of analysis.unfoundShips.entries()) {
		for (const [placement, hull] of table.ships.entries()) {
			if (placements[placement] === 0) continue;
			const stern = sternOf(hull);
			for (let row = Math.max(0, hull.row - scanSize + 1); row <= Math.min(span - 1, stern.row); row++) {
				for (
					let column = Math.max(0, hull.column - scanSize + 1);
					column <= Math.min(span - 1, stern.column);
					column++
				) {
					worth[row * span + column] += placements[placement] * analysis.savings[place];
				}
			}
		}
	}
	return pickBest(random, squareOf(span), ({ row, column }) => worth[row * span + column]);
}
