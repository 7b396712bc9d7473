import type { Evidence } from './evidence.js';
import { byFewestBerths, type Piece, puzzleOf } from './puzzle.js';
import { Walk } from './walk.js';

const budget = 20_000_000;

/** False only if it is certain that no layout fits the evidence. It stops at the first that does. */
export function mayHaveLayout(evidence: Evidence): boolean {
	function placeAll(walk: Walk, [piece, ...rest]: readonly Piece[]): number {
		if (!piece) {
			walk.work = Infinity;
			return 1;
		}
		const options = walk.clearOf(piece, piece.loose).map((berth) => ({ piece, berth }));
		return walk.fork(options, 1, () => placeAll(walk, rest));
	}
	const walk = new Walk(puzzleOf(evidence), (self, free) => placeAll(self, free.toSorted(byFewestBerths)), budget);
	walk.run();
	return walk.isSpent;
}
