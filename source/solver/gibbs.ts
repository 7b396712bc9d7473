import type { Random } from '../engine/random.js';
import { pointCount, pointOf } from './placements.js';
import type { CountingProblem, UnplacedShip } from './problem.js';

// Ships are allowed to overlap and to leave hits uncovered, since on a crowded board none could move otherwise. Each
// such fault makes a layout e^penalty times less likely to be drawn. The penalty rises until the faults are gone, and
// starts again from the least when the ships have jammed, as in simulated annealing.

const penalties = { least: 1.5, most: 7, rise: 0.05 };
/** A layout without faults undoes this many rises of the penalty, which keeps the ships moving. */
const relief = 4;
/**
 * A layout's weight in the tallies, by its number of faults. Faultless layouts dominate. If none is found, the weight
 * falls slowly enough that no single faulty layout decides.
 */
const shares = Float64Array.from({ length: 200 }, (_, faults) => (1 + faults) ** -6);
/** A placement that adds more faults than this is as good as ruled out. */
const mostFaults = 12;
const fewestSweeps = 24;

/** Tallies the problem by Gibbs sampling: time after time, each ship in turn is laid again given the others. */
export function sampleByGibbs(problem: CountingProblem, budget: number, random: Random): void {
	// No layout fits, which a guess at a salvo's answers can bring about.
	if (problem.ships.some(({ offHits, onHits }) => offHits.length + onHits.length === 0)) return;
	const board = new FaultyLayout(problem);
	const ships = problem.ships.map((ship) => ({ ship, placements: [...ship.offHits, ...ship.onHits], at: -1 }));
	const work = ships.reduce((sum, { ship, placements }) => sum + placements.length * (ship.table.length + 4) + 30, 30);
	const sweeps = Math.max(fewestSweeps, budget / work);
	// With few sweeps the penalty rises faster, so that it still goes through its range twice.
	const rise = Math.max(penalties.rise, (2 * (penalties.most - penalties.least)) / sweeps);
	const [faults, sums] = [new Int32Array(2 * problem.size ** 2), new Float64Array(2 * problem.size ** 2)];
	let penalty = penalties.least;
	for (let sweep = 0; sweep < sweeps; sweep++) {
		const factors = powersOf(Math.exp(-penalty));
		for (const it of ships) {
			const { ship, placements } = it;
			if (it.at >= 0) board.lift(ship, it.at);
			let least = Infinity;
			for (let at = 0; at < placements.length; at++) {
				faults[at] = board.faultsAddedBy(ship, placements[at]);
				least = Math.min(least, faults[at]);
			}
			let total = 0;
			for (let at = 0; at < placements.length; at++) {
				faults[at] = Math.min(faults[at] - least, mostFaults);
				total += ship.weights[placements[at]] * factors[faults[at]];
				sums[at] = total;
			}
			// Tallying every placement by its chance, and not only the one drawn (Rao-Blackwellisation), lessens the noise.
			for (let at = 0; sweep > 0 && at < placements.length; at++) {
				const share = shares[Math.min(board.faults + least + faults[at], shares.length - 1)];
				ship.tally[placements[at]] += (share * ship.weights[placements[at]] * factors[faults[at]]) / total;
			}
			const threshold = total * random.fraction();
			it.at = placements[sums.findIndex((sum) => sum >= threshold)];
			board.lay(ship, it.at);
		}
		penalty = Math.max(0, penalty + (board.faults > 0 ? rise : -relief * penalties.rise));
		if (penalty > penalties.most) penalty = penalties.least;
	}
}

function powersOf(base: number): Float64Array {
	const powers = new Float64Array(mostFaults + 1).fill(1);
	for (let power = 1; power <= mostFaults; power++) powers[power] = powers[power - 1] * base;
	return powers;
}

/** Counts a fault for each occupied cell that is bare, and for each point where a pair of ships overlaps. */
class FaultyLayout {
	faults: number;
	readonly #ships: Int32Array;
	/** For each point, the faults that one more ship there would add. */
	readonly #costs: Int32Array;
	readonly #costsWhenBare: Int32Array;

	constructor({ size, occupied }: CountingProblem) {
		this.faults = occupied.length;
		this.#ships = new Int32Array(pointCount(size));
		this.#costs = this.#ships.slice();
		for (const cell of occupied) this.#costs[pointOf(size, cell)] = -1;
		this.#costsWhenBare = this.#costs.slice();
	}

	faultsAddedBy({ table: { span, points } }: UnplacedShip, placement: number): number {
		const costs = this.#costs;
		let sum = 0;
		for (let at = placement * span, end = at + span; at < end; at += 2) sum += costs[points[at]];
		return sum;
	}

	lay(ship: UnplacedShip, placement: number): void {
		this.faults += this.faultsAddedBy(ship, placement);
		this.#add(ship, placement, 1);
	}

	lift(ship: UnplacedShip, placement: number): void {
		this.#add(ship, placement, -1);
		this.faults -= this.faultsAddedBy(ship, placement);
	}

	#add({ table: { span, points } }: UnplacedShip, placement: number, count: number): void {
		for (let at = placement * span, end = at + span; at < end; at += 2) {
			const point = points[at];
			this.#ships[point] += count;
			this.#costs[point] = this.#ships[point] || this.#costsWhenBare[point];
		}
	}
}
