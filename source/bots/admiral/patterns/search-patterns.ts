import { cellAt, isOnEdge } from '../../../engine/cell.js';
import type { Search } from '../habits.js';
import type { Pattern } from './pattern.js';
import { binomialTail } from './tail-chance.js';

/** How often each way of searching was seen, and how seldom random shots would show it that often. */
export function searchPatterns(size: number, searches: readonly Search[]): Pattern[] {
	return [...openingPatterns(size, searches), lateEdgePattern(size, searches)];
}

function openingPatterns(size: number, searches: readonly Search[]): Pattern[] {
	const openings = searches.flatMap(({ searching }) => searching.slice(0, 1));
	return [...new Set(openings)].map((cell) => {
		const count = openings.filter((it) => it === cell).length;
		return {
			trait: 'same-opening',
			count,
			outOf: searches.length,
			isLowerBound: false,
			cells: [cellAt(size, cell)],
			// The chance is multiplied up, since a repeat of any cell would have been reported.
			chance: binomialTail(1 / size ** 2, searches.length, count) * size ** 2,
		};
	});
}

/** Counts the games whose first `size` searching shots all avoided the edge. */
function lateEdgePattern(size: number, searches: readonly Search[]): Pattern {
	const count = searches.filter(
		({ searching }) =>
			searching.length >= size && !searching.slice(0, size).some((cell) => isOnEdge(size, cellAt(size, cell))),
	).length;
	let share = 1;
	for (let shot = 0; shot < size; shot++) share *= Math.max(0, (size - 2) ** 2 - shot) / (size ** 2 - shot);
	return {
		trait: 'edge-late',
		count,
		outOf: searches.length,
		isLowerBound: false,
		cells: [],
		chance: binomialTail(share, searches.length, count),
	};
}
