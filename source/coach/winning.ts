import { canBeDamaged, conventionsOf, type Rules } from '../engine/rules.js';
import { isAfloat, type Side, shipsAfloat, type View } from '../engine/view.js';
import { sumOf } from './sum.js';

/** An uncertain number, which is taken to be normally distributed. */
export type Estimate = { readonly mean: number; readonly variance: number };

/** The misses that it takes to find which way a ship lies, and where it ends. */
const missesPerShip: Estimate = { mean: 1, variance: 1.5 };
/** Real games' results spread this much wider than the estimate. See `npm run bench -- winning`. */
const widening = 1.3;
/** The points at which a distribution is summed. */
const slices = 24;

/** Each seat's chance of winning, if all play equally well from here: the chance that its fleet lasts longest. */
export function winChances(view: View): number[] {
	const { sides, outcome } = view;
	if (outcome && outcome.winner !== null) return sides.map((_, seat) => Number(seat === outcome.winner));
	if (view.rules.solo) return [1, 0];
	const lives = sides.map((side, seat) => (isAfloat(side) ? turnsToSink(view, seat) : null));
	const afloat = lives.filter((life) => life !== null);
	const chances = lives.map((life) => (life ? chanceOfLongest(life, afloat) : 0));
	const total = chances.reduce((sum, chance) => sum + chance) || 1;
	return chances.map((chance) => chance / total);
}

function turnsToSink(view: View, seat: number): Estimate {
	const { rules, sides, turn } = view;
	// With more seats a view holds only part of the shooting, so only the sinkings are the same for all.
	const { mean, variance } = shotsToSink(rules, sides[seat], rules.seats === 2);
	const rivals = sides.flatMap((side, other) => (other !== seat && isAfloat(side) ? [other] : []));
	const guns = rivals.reduce((sum, other) => sum + shipsAfloat(view, other).length / rivals.length, 0);
	// A salvo shrinks from its present size towards one shot.
	const shotsPerTurn = rules.salvo ? (guns + 1) / 2 : 1;
	const headStart = turn === seat && !conventionsOf(rules).simultaneousRounds ? 0.5 : 0;
	return { mean: mean / shotsPerTurn + headStart, variance: (widening / shotsPerTurn) ** 2 * variance };
}

/** The shots to find the remaining ships and finish each. A shot that keeps the turn is free. */
function shotsToSink(rules: Rules, { marks, sunk }: Side, countsMarks: boolean): Estimate {
	const afloat = rules.ships.filter((_, ship) => !sunk[ship]).sort((one, other) => other - one);
	const tried = marks.map((row) => row.map((mark) => countsMarks && mark !== null));
	const runs = [...runsIn(tried), ...runsIn(tried.map((_, column) => tried.map((row) => row[column])))];
	// Sweeping untried cells for a ship takes one shot per ship's length. Rows and columns are averaged.
	const sweepFor = (length: number): number =>
		Math.max(1, runs.reduce((sum, run) => sum + Math.floor(run / length), 0) / 2);
	if (!canBeDamaged(rules)) return longestOf(afloat.map(sweepFor));

	const hits = sumOf(marks.map((row) => row.filter((mark) => mark?.sight === 'hit' || mark?.sight === 'sunk').length));
	const openHits = hits - (sumOf(rules.ships) - sumOf(afloat));
	// The longest ships are the likeliest to have been found.
	let unexplained = openHits;
	const unfound = afloat.filter((length) => {
		const isFound = unexplained > 0 && length > 1;
		unexplained -= length - 1;
		return !isFound;
	});
	const search = longestOf(unfound.map(sweepFor));
	const hitsLeft = rules.shootAgain ? -unfound.length : sumOf(afloat) - openHits - unfound.length;
	const toFinish = afloat.filter((length) => length > 1).length;
	return {
		mean: search.mean + hitsLeft + toFinish * missesPerShip.mean,
		variance: search.variance + toFinish * missesPerShip.variance,
	};
}

function runsIn(lines: readonly (readonly boolean[])[]): number[] {
	const runs: number[] = [];
	for (const line of lines) {
		runs.push(0);
		for (const isTried of line) {
			if (!isTried) runs[runs.length - 1]++;
			else if (runs[runs.length - 1] > 0) runs.push(0);
		}
	}
	return runs;
}

/** The time until the last ship is found, if each is found at a uniform time within its sweep. */
export function longestOf(sweeps: readonly number[]): Estimate {
	const step = Math.max(0, ...sweeps) / slices;
	let [mean, meanSquare] = [0, 0];
	for (let slice = 0.5; slice < slices; slice++) {
		const goesOn = 1 - sweeps.reduce((all, sweep) => all * Math.min(1, (slice * step) / sweep), 1);
		mean += goesOn * step;
		meanSquare += 2 * slice * step * goesOn * step;
	}
	return { mean, variance: meanSquare - mean ** 2 };
}

function chanceOfLongest(own: Estimate, all: readonly Estimate[]): number {
	let chance = 0;
	for (let slice = 0.5; slice < slices; slice++) {
		const time = own.mean + (Math.sqrt(own.variance) * Math.log(slice / (slices - slice))) / logisticScale;
		chance += all.reduce(
			(product, other) => (other === own ? product : product * chanceBelow(other, time)),
			1 / slices,
		);
	}
	return chance;
}

/** With this scale the logistic curve is within 0.01 of the normal distribution's. */
const logisticScale = 1.702;

export function chanceBelow({ mean, variance }: Estimate, value: number): number {
	return 1 / (1 + Math.exp((logisticScale * (mean - value)) / Math.sqrt(variance)));
}
