import type { Evidence } from '../../solver/evidence.js';
import { placementTable } from '../../solver/placements.js';

/** The work for one decision. In the named rule sets it is enough for every shot under every model. */
const budget = 40_000_000;
/** Roughly the work that each ship adds to the search for ways to cover the hits. */
const coverWork = 280_000;
const workPerPoint = 5;

/** How many times a decision may solve for this fleet. An estimate compares every placement with every ship. */
export function affordableSolves({ size, lengths, noTouch }: Evidence): number {
	const points = lengths.reduce((sum, length) => sum + placementTable(size, length, noTouch).points.length, 0);
	return Math.max(1, Math.floor(budget / (lengths.length * (workPerPoint * points + coverWork))));
}

/** Each model costs two solves, since its likelihood needs one on an empty board. */
export function affordableModels(evidence: Evidence): number {
	return Math.max(1, Math.floor(affordableSolves(evidence) / 2));
}
