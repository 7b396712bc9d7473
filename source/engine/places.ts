import { entriesOf } from './log.js';
import { conventionsOf } from './rules.js';
import type { View } from './view.js';

/** Where a seat finished, counted from 1. Fleets that sink in the same simultaneous round share a place. */
export type Place = { readonly rank: number; readonly isShared: boolean };

/** Each seat's place, or null while it is still afloat and has not won. Sinkings are public, so any view will do. */
export function placesIn({ rules, log, outcome }: View): (Place | null)[] {
	const afloat = new Array<number>(rules.seats).fill(rules.ships.length);
	const lastedUntil = afloat.map(() => Infinity);
	const { simultaneousRounds } = conventionsOf(rules);
	let time = 0;
	let yetToFire: number[] = [];
	for (const [at, seen] of entriesOf(log).entries()) {
		if (yetToFire.length === 0 || !simultaneousRounds) {
			time++;
			yetToFire = [...afloat.keys()].filter((seat) => lastedUntil[seat] === Infinity);
		}
		if (seen.type === 'resign') {
			// Whoever leaves is behind those who see the round out, and ahead of those who left earlier.
			lastedUntil[seen.by] = Math.min(lastedUntil[seen.by], time - 1 / (2 + at));
		} else if (seen.type === 'shot' || seen.type === 'other-shot') {
			const sinks = seen.type === 'shot' ? seen.answer === 'sunk' : seen.sunk !== null;
			if (sinks && --afloat[seen.target] === 0) lastedUntil[seen.target] = Math.min(lastedUntil[seen.target], time);
		} else continue;
		yetToFire = yetToFire.filter((seat) => seat !== seen.by);
	}
	return lastedUntil.map((own, seat) =>
		own === Infinity && outcome?.winner !== seat
			? null
			: {
					rank: 1 + lastedUntil.filter((other) => other > own).length,
					isShared: lastedUntil.filter((other) => other === own).length > 1,
				},
	);
}
