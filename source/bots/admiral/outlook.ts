import { type Chart, chartOf, flaggedIn, spread } from '../../solver/chart.js';
import type { Evidence } from '../../solver/evidence.js';
import { oddsOf, type Solution } from '../../solver/solve.js';

/** A ship afloat, as far as it may still be unfound. */
export type Quarry = {
	readonly ship: number;
	readonly chart: Chart;
	/** The chance of each berth that has not been hit. */
	readonly berths: Float64Array;
	/** The chance that it has not been hit. */
	readonly unfound: number;
	/** For each cell, the chance that a shot there is the first to hit it. */
	readonly heat: Float64Array;
	/** About how many shots a search for it alone could take. */
	readonly horizon: number;
};

/** The odds, sorted by what a shot would achieve. */
export type Outlook = {
	readonly size: number;
	readonly odds: Float64Array;
	/** For each cell, the chance that a shot there sinks a ship that is already damaged. */
	readonly sinking: Float64Array;
	/** Shortest first. */
	readonly quarries: readonly Quarry[];
	/** For each quarry, about how many shots of searching it would save to find it now. */
	readonly savings: readonly number[];
	/** For each cell, the searching that a shot there saves on average. */
	readonly gain: Float64Array;
	/** How many ships are damaged and afloat, on average. */
	readonly damaged: number;
};

export function outlookOf(evidence: Evidence, chances: Solution['berths']): Outlook {
	const { size, lengths, afloat, struck } = evidence;
	const sinking = new Float64Array(size * size);
	const quarries: Quarry[] = [];
	let damaged = 0;
	for (let ship = 0; ship < lengths.length; ship++) {
		if (!afloat[ship]) continue;
		const chart = chartOf(size, lengths[ship]);
		const berths = chances[ship].slice();
		const heat = new Float64Array(size * size);
		let unfound = 0;
		for (let berth = 0; berth < berths.length; berth++) {
			const chance = berths[berth];
			if (chance === 0) continue;
			const hits = flaggedIn(chart, berth, struck);
			if (hits === 0) {
				unfound += chance;
				spread(chart, berth, heat, chance);
				continue;
			}
			berths[berth] = 0;
			if (hits < chart.length) damaged += chance;
			if (hits === chart.length - 1) spread(chart, berth, sinking, chance);
		}
		if (unfound > 1e-6) quarries.push({ ship, chart, berths, unfound, heat, horizon: unfound / peakOf(heat) });
	}
	quarries.sort((one, other) => one.chart.length - other.chart.length);
	const savings = quarries.map((quarry) => savingOf(quarry, quarries));
	const gain = new Float64Array(size * size);
	for (const [place, { heat }] of quarries.entries()) {
		for (let cell = 0; cell < gain.length; cell++) gain[cell] += savings[place] * heat[cell];
	}
	return { size, odds: oddsOf(evidence, chances), sinking, quarries, savings, gain, damaged };
}

export function peakOf(values: Float64Array): number {
	let peak = 0;
	for (let at = 0; at < values.length; at++) if (values[at] > peak) peak = values[at];
	return peak;
}

const slices = 8;

/** A search lasts until its last ship is found, so finding one helps only for as long as it would have been the last. */
function savingOf(quarry: Quarry, quarries: readonly Quarry[]): number {
	let saving = 0;
	for (let slice = 0.5; slice < slices; slice++) {
		const time = (quarry.horizon * slice) / slices;
		let isLast = 1 - slice / slices;
		for (const other of quarries) {
			if (other !== quarry) isLast *= 1 - other.unfound * Math.max(0, 1 - time / other.horizon);
		}
		saving += (isLast * quarry.horizon) / slices;
	}
	return saving;
}
