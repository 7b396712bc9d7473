import { type Random, shuffled } from '../engine/random.js';
import { byFewestBerths, clearTallies, type Piece, type Puzzle } from './puzzle.js';
import { countTrio } from './trio.js';
import { Walk } from './walk.js';

/** Tallies every layout and gives their total weight, or null if that takes more work than the budget. */
export function countLayouts(puzzle: Puzzle, budget: number): number | null {
	if (roughWork(puzzle) > budget) return null;
	const walk = new Walk(
		puzzle,
		(self, free, weight) => placeFree(puzzle, self, free.toSorted(byFewestBerths), weight, 1),
		budget,
	);
	const total = walk.run();
	if (!walk.isSpent) return total;
	clearTallies(puzzle);
	return null;
}

/** Tallies random layouts until the budget is spent. It gives their mean weight, or null if too few were found. */
export function sampleLayouts(puzzle: Puzzle, budget: number, random: Random): number | null {
	// Only the last three ships of a sample are tallied, since theirs are whole distributions and not single berths.
	const walk = new Walk(
		puzzle,
		(self, free, weight) => placeFree(puzzle, self, shuffled(random, free), weight, Math.max(1, free.length / 3)),
		budget,
		random,
	);
	let [samples, sum, squares] = [0, 0, 0];
	for (; !walk.isSpent; samples++) {
		const weight = walk.run();
		sum += weight;
		squares += weight * weight;
	}
	if (sum * sum > squares * puzzle.pieces.length * fewestSamplesPerShip) return sum / samples;
	clearTallies(puzzle);
	return null;
}

const fewestSamplesPerShip = 20;

function placeFree(puzzle: Puzzle, walk: Walk, free: readonly Piece[], weight: number, emphasis: number): number {
	if (free.length <= 3) {
		const hands = free.map((piece) => ({ piece, berths: walk.clearOf(piece, piece.loose) }));
		walk.work += 10;
		return weight * countTrio(puzzle.size, hands, weight * emphasis);
	}
	const [piece, ...rest] = free;
	const options = walk.clearOf(piece, piece.loose).map((berth) => ({ piece, berth }));
	return walk.fork(options, weight, ({ berth }, product) => {
		const sum = placeFree(puzzle, walk, rest, product, emphasis);
		if (!walk.random) piece.tally[berth] += sum;
		return sum;
	});
}

/** Enough to tell a hopeless count from one that is worth starting. */
function roughWork({ pieces, occupied }: Puzzle): number {
	const free = pieces.filter(({ loose }) => loose.length > 0).sort(byFewestBerths);
	const covering = Math.min(occupied.length, Math.max(0, free.length - 3));
	const forks = free.slice(covering, -3).reduce((product, { loose }) => product * loose.length, 6 ** covering);
	return forks * free.slice(-3).reduce((cells, { loose, chart }) => cells + loose.length * chart.length, 0);
}
