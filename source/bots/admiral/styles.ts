import { cellAt, cellsAround, indexOf, isCorner } from '../../engine/cell.js';
import { endsOf, isAlongEdge, type Ship } from '../../engine/ship.js';
import { type Evidence, type FleetShape, keyOf } from '../../solver/evidence.js';
import { peopleWeights } from '../../solver/hiders.js';
import { countFlagged, placementTable } from '../../solver/placements.js';
import { placementsIn } from '../../solver/problem.js';
import { normalised } from '../../solver/solve.js';

// The ways in which people commonly hide. A fleet is taken to follow one of them, so that each ship found says
// something of the others, even in a first game.

type HidingStyle = {
	/** Its weight in the mixture where ships may touch, and where they don't. */
	readonly prior: readonly [touching: number, apart: number];
	/** For each ship, the weight of each placement. */
	weightsFor(fleet: FleetShape): readonly Float64Array[];
};

const byShip =
	(weightOf: (size: number, ship: Ship) => number): HidingStyle['weightsFor'] =>
	({ size, lengths }) =>
		lengths.map((length) => Float64Array.from(placementTable(size, length).ships, (ship) => weightOf(size, ship)));

/** A ship that breaks its style keeps a little weight. */
const rimWeight = (size: number, ship: Ship): number => (isAlongEdge(size, ship) ? 1 : 0.015);

/** Short ships in corners are what an even search finds last. */
function cornerWeight(size: number, ship: Ship): number {
	const isShort = ship.length <= 3;
	if (endsOf(ship).some((end) => isCorner(size, end))) return isShort ? 20 : 2;
	return isShort && isAlongEdge(size, ship) ? 1.5 : 1;
}

/**
 * Most fleets are spread as people's are, or random. The other styles cost shots against those, so their priors are
 * small, but two or three ships give one away. Habits keep a factor for each style, in this order.
 */
const styles: readonly HidingStyle[] = [
	{ prior: [1, 1], weightsFor: byShip(() => 1) },
	{ prior: [0.07, 0.07], weightsFor: byShip(cornerWeight) },
	{ prior: [0.07, 0.07], weightsFor: byShip((size, ship) => (ship.length > 2 ? 1 : rimWeight(size, ship))) },
	{ prior: [0.002, 0.42], weightsFor: byShip(rimWeight) },
	{ prior: [4.8, 4.8], weightsFor: peopleWeights },
];

/** One more style, whose weights depend on the hits so far: ships that lie against each other. */
const clustered = { prior: [0.18, 0], exception: 0.05 } as const;

const priors = [...styles, clustered].map(({ prior }) => prior);

function clusteredChances({ size, lengths, afloat, weights, occupied }: Evidence, ship: number): Float64Array {
	const { through } = placementTable(size, lengths[ship]);
	const chances = new Float64Array(weights[ship].length).fill(clustered.exception);
	const wreck = afloat[ship] ? null : placementsIn(weights[ship]);
	for (let cell = 0; cell < occupied.length; cell++) {
		if (!occupied[cell] || wreck?.every((placement) => through[cell].includes(placement))) continue;
		for (const near of cellsAround(size, cellAt(size, cell))) {
			for (const placement of through[indexOf(size, near)])
				if (!through[cell].includes(placement)) chances[placement] = 1;
		}
	}
	return normalised(chances);
}

/** A style with a smaller share than this is not worth mixing in. */
const leastShare = 0.001;

/** A cache, by board and fleet: for each ship and style, the chance of each placement. */
const tables = new Map<string, Float64Array[][]>();

function chancesByStyle(fleet: FleetShape): Float64Array[][] {
	const key = keyOf(fleet);
	const known = tables.get(key);
	if (known) return known;
	const weights = styles.map(({ weightsFor }) => weightsFor(fleet));
	const table = fleet.lengths.map((_, ship) => weights.map((own) => normalised(own[ship].slice())));
	tables.set(key, table);
	return table;
}

/**
 * Weights for each ship's placements that stand in for the whole mixture, so that one solve is enough. By belief
 * propagation, a ship's styles are weighted by how well they fit the other ships. The weights are scaled so that the
 * solver's total is in proportion to the mixture's likelihood. `factors` multiply the styles' priors.
 */
export function styleWeights(evidence: Evidence, factors: readonly number[] = []): Float64Array[] {
	const { lengths, noTouch } = evidence;
	const chances = chancesByStyle(evidence).map((byStyle, ship) => [
		...byStyle,
		...(noTouch ? [] : [clusteredChances(evidence, ship)]),
	]);
	const fits = chances.map((byStyle, ship) => fitsOf(byStyle, evidence, ship));
	const priorOf = (style: number): number => priors[style][Number(noTouch)] * (factors[style] ?? 1);
	const joint = fits[0].map((_, style) => fits.reduce((all, fit) => all * fit[style], priorOf(style)));
	const likelihood = joint.reduce((sum, part) => sum + part);
	const scale = likelihood ** (1 / lengths.length) / likelihood;
	return chances.map((byStyle, ship) => {
		const mixed = new Float64Array(byStyle[0].length);
		for (const [style, own] of byStyle.entries()) {
			if (style > 0 && joint[style] < leastShare * likelihood) continue;
			const share = (scale * joint[style]) / fits[ship][style];
			for (let placement = 0; placement < mixed.length; placement++) mixed[placement] += share * own[placement];
		}
		return mixed;
	});
}

/** This share goes back to the prior after each game, so that no style is ruled out or believed for good. */
const switchRate = 0.02;

/** For each of `styles`, how many times likelier than its prior it has become, with one more game taken in. */
export function updatedStyleFactors(evidence: Evidence, factors: readonly number[] = []): number[] {
	const fits = chancesByStyle(evidence).map((byStyle, ship) => fitsOf(byStyle, evidence, ship));
	const scores = styles.map((_, style) => fits.reduce((all, fit) => (all * fit[style]) / fit[0], factors[style] ?? 1));
	const weights = styles.map(({ prior: [touching, apart] }) => touching + apart);
	const total = weights.reduce((sum, weight) => sum + weight);
	const mean = scores.reduce((sum, score, style) => sum + (score * weights[style]) / total, 0);
	return scores.map((score) => ((1 - switchRate) * score) / mean + switchRate);
}

/** For each style, the chance that the ship fits the evidence. A hit counts only once its ship is known. */
function fitsOf(
	byStyle: readonly Float64Array[],
	{ size, lengths, weights, occupied }: Evidence,
	ship: number,
): number[] {
	const table = placementTable(size, lengths[ship]);
	const possible = placementsIn(weights[ship]);
	const offHits = possible.filter((placement) => countFlagged(table, placement, occupied) === 0);
	const open = offHits.length > 0 ? offHits : possible;
	const own = weights[ship];
	return byStyle.map((chances) => {
		let fit = 0;
		for (let at = 0; at < open.length; at++) fit += chances[open[at]] * own[open[at]];
		// A salvo is planned on guesses, which can leave a ship nowhere to be.
		return fit || 1;
	});
}
