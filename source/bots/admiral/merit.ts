import { type Outlook, peakOf } from './outlook.js';
import { traitsIn } from './traits.js';
import tuned from './weights.json' with { type: 'json' };

/** For each situation, the shots that a unit of each trait saves. `npm run tune` fits them by playing games. */
export type Weights = Readonly<Record<string, readonly number[]>>;

export type Candidate = { readonly cell: number; readonly traits: readonly number[]; readonly merit: number };

/** `hunt 2 3`, say: nothing is damaged, the shortest unfound ship is short, and three are unfound. Ships that keep `apart` are found in other ways. */
export function situationOf({ quarries, damaged }: Outlook, sinksAtOnce: boolean, apart: boolean): string {
	if (apart && !sinksAtOnce) return damaged > 0.5 ? 'finish-apart' : 'hunt-apart';
	const unfound = quarries.filter((quarry) => quarry.unfound > 0.3);
	const shortest = (unfound[0]?.chart.length ?? 3) > 2 ? 3 : 2;
	if (damaged > 0.5) return `finish ${shortest} ${Math.min(2, unfound.length)}`;
	return `${sinksAtOnce ? 'sweep' : 'hunt'} ${shortest} ${Math.max(1, Math.min(4, unfound.length))}`;
}

/** A cell whose odds and gain are both below this share of the best is not considered. */
const leastShare = 0.45;

/** The shots worth considering, best first. A sure hit costs nothing, so while there is one there is no other. */
export function candidatesIn(outlook: Outlook, situation: string, weights: Weights = tuned): Candidate[] {
	const { odds, gain, damaged } = outlook;
	const bestOdds = peakOf(odds);
	const leastGain = damaged > 0.5 ? Infinity : peakOf(gain) * leastShare;
	const traitsAt = bestOdds === 1 ? (): number[] => [] : traitsIn(outlook);
	const weight = weights[situation];
	const candidates: Candidate[] = [];
	for (let cell = 0; cell < odds.length; cell++) {
		const isWorthy = bestOdds === 1 ? odds[cell] === 1 : odds[cell] >= bestOdds * leastShare || gain[cell] >= leastGain;
		if (!isWorthy || odds[cell] === 0) continue;
		const traits = traitsAt(cell);
		let merit = 0;
		for (let trait = 0; trait < traits.length; trait++) merit += traits[trait] * weight[trait];
		candidates.push({ cell, traits, merit });
	}
	return candidates.sort((one, other) => other.merit - one.merit);
}
