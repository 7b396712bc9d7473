import { type Random, shuffled } from '../engine/random.js';
import { type Assignment, Backtracking, type Finish } from './backtracking.js';
import { countByProfiles } from './count-profiles.js';
import { countThree } from './count-three.js';
import { type Evidence, isCrowded } from './evidence.js';
import { byFewestPlacements, type CountingProblem, clearTallies, problemOf, type UnplacedShip } from './problem.js';

/** Tallies every layout and gives their total weight, or null if that takes more work than the budget. */
export function countLayouts(problem: CountingProblem, budget: number): number | null {
	if (roughWork(problem) > budget) return null;
	const finish: Finish = (search, free, weight) => placeFree(search, free.toSorted(byFewestPlacements), weight, 1);
	const search = new Backtracking(problem, finish, budget);
	const total = search.run();
	if (!search.isOverBudget) return total;
	clearTallies(problem);
	return null;
}

/** Tallies random layouts, by importance sampling, until the budget is spent. It gives their mean weight, or null if too few were found. */
export function sampleLayouts(problem: CountingProblem, budget: number, random: Random): number | null {
	// Only the last three ships of a sample are tallied, since theirs are whole distributions and not single placements.
	const finish: Finish = (search, free, weight) =>
		placeFree(search, shuffled(random, free), weight, Math.max(1, free.length / 3));
	const search = new Backtracking(problem, finish, budget, random);
	let [samples, sum, squares] = [0, 0, 0];
	for (; !search.isOverBudget; samples++) {
		const weight = search.run();
		sum += weight;
		squares += weight * weight;
	}
	if (sum * sum > squares * problem.ships.length * fewestSamplesPerShip) return sum / samples;
	clearTallies(problem);
	return null;
}

const fewestSamplesPerShip = 20;

function placeFree(search: Backtracking, free: readonly UnplacedShip[], weight: number, emphasis: number): number {
	if (free.length <= 3) {
		const ships = free.map((ship) => ({ ship, placements: search.clearOf(ship, ship.offHits) }));
		search.work += 10;
		return weight * countThree(search.problem.size, ships, weight * emphasis);
	}
	const [ship, ...rest] = free;
	const options = search.clearOf(ship, ship.offHits).map((placement) => ({ ship, placement }));
	return search.branch(options, weight, ({ placement }, product) => {
		const sum = placeFree(search, rest, product, emphasis);
		if (!search.random) ship.tally[placement] += sum;
		return sum;
	});
}

/** A rough estimate of the work, good enough to skip a hopeless count. */
function roughWork({ ships, occupied }: CountingProblem): number {
	const free = ships.filter(({ offHits }) => offHits.length > 0).sort(byFewestPlacements);
	const covering = Math.min(occupied.length, Math.max(0, free.length - 3));
	const branches = free.slice(covering, -3).reduce((product, { offHits }) => product * offHits.length, 6 ** covering);
	return branches * free.slice(-3).reduce((cells, { offHits, table }) => cells + offHits.length * table.length, 0);
}

const feasibilityBudget = 20_000_000;

/** False only if it is certain that no layout fits the evidence. */
export function mayHaveLayout(evidence: Evidence): boolean {
	const { isImpossible, work } = searchForLayout(problemOf(evidence), feasibilityBudget);
	if (work <= feasibilityBudget || !isCrowded(evidence)) return !isImpossible;
	return countByProfiles(problemOf(evidence), 3 * feasibilityBudget, true) !== 0;
}

/** With no `layout`, and no proof that one is impossible, the budget ran out. */
type LayoutSearch = { layout: readonly Assignment[] | null; isImpossible: boolean; work: number };

/** Stops at the first layout, or when the budget is spent. */
export function searchForLayout(problem: CountingProblem, budget: number): LayoutSearch {
	let layout: Assignment[] | null = null;
	let workToFind: number | null = null;
	function placeAll(search: Backtracking, [ship, ...rest]: readonly UnplacedShip[]): number {
		if (!ship) {
			layout = [...search.placed];
			workToFind = search.work;
			search.work = Infinity;
			return 1;
		}
		const options = search.clearOf(ship, ship.offHits).map((placement) => ({ ship, placement }));
		return search.branch(options, 1, () => placeAll(search, rest));
	}
	const finish: Finish = (search, free) => placeAll(search, free.toSorted(byFewestPlacements));
	const search = new Backtracking(problem, finish, budget);
	search.run();
	return { layout, isImpossible: !search.isOverBudget, work: workToFind ?? search.work };
}
