import type { Rules } from '../../engine/rules.js';
import { placementTable } from '../../solver/placements.js';

/** How strongly a ship's weights favour the edge. These values lasted longest against a shooter that knew them. */
function exponentOf({ ships, noTouch }: Rules, length: number): number {
	const shortest = Math.min(...ships);
	if (!noTouch) return length === shortest ? 1.1 : 0.8;
	// Ships that never touch crowd each other to the edge already. Pushing further only pays if it makes room for ships
	// of one cell.
	return shortest === 1 ? 2 : 0.4;
}

/**
 * The weight of each placement of a ship in the balanced mix, which leaves a shooter that knows it nowhere better to
 * look. Few placements cover a cell near the edge, so a uniform fleet leaves the edge safe to search last.
 */
export function balancedWeights(rules: Rules, length: number): Float64Array {
	const { cells, through, ships: placements } = placementTable(rules.size, length);
	const exponent = exponentOf(rules, length);
	return Float64Array.from(placements, (_, placement) => {
		const own = cells.subarray(placement * length, (placement + 1) * length);
		return own.reduce((sum, cell) => sum + 1 / through[cell].length, 0) ** exponent;
	});
}
