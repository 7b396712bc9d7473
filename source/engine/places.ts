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
	let [time, lastActor] = [0, 0];
	for (const seen of entriesOf(log)) {
		const isNewRound = seen.type !== 'resign' && seen.by < lastActor;
		if (isNewRound || !simultaneousRounds) time++;
		if (seen.type === 'resign') {
			// Whoever leaves is behind those who see the round out.
			lastedUntil[seen.by] = Math.min(
				lastedUntil[seen.by],
				time - 1 / (2 + lastedUntil.filter(Number.isFinite).length),
			);
			continue;
		}
		lastActor = seen.by;
		const sinks = seen.type === 'shot' ? seen.answer === 'sunk' : seen.type === 'other-shot' && seen.sunk !== null;
		if (sinks && 'target' in seen && --afloat[seen.target] === 0) lastedUntil[seen.target] = time;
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
