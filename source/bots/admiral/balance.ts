import type { Rules } from '../../engine/rules.js';
import { placementTable } from '../../solver/placements.js';

/** How far the weights go towards covering every cell equally. All the way would overdo it: the edge is quick to finish on. */
const exponents = { shortest: 1.1, longer: 0.8, longerApart: 1.5 };

/**
 * The weight of each placement of a ship in the balanced mix, which leaves a shooter that knows it nowhere better to
 * look. Few placements cover a cell near the edge, so a uniform fleet leaves the edge safe to search last.
 */
export function balancedWeights({ size, ships, noTouch }: Rules, length: number): Float64Array {
	const { cells, through, ships: placements } = placementTable(size, length);
	// Where ships never touch, one on the edge also gives away less of the water round it.
	const longer = noTouch ? exponents.longerApart : exponents.longer;
	const exponent = length === Math.min(...ships) ? exponents.shortest : longer;
	return Float64Array.from(placements, (_, placement) => {
		const own = cells.subarray(placement * length, (placement + 1) * length);
		return own.reduce((sum, cell) => sum + 1 / through[cell].length, 0) ** exponent;
	});
}
