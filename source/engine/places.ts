import { entriesOf } from './log.js';
import { victimOf } from './observation.js';
import { conventionsOf } from './rules.js';
import type { View } from './view.js';

/** Where a seat finished, counted from 1. Fleets that sink in the same simultaneous round share a place. */
export type Place = { readonly rank: number; readonly isShared: boolean };

/** Each seat's place, or null while it is still afloat and has not won. Sinkings are public, so any view will do. */
export function placesIn(view: View): (Place | null)[] {
	const places = new Array<Place | null>(view.rules.seats).fill(null);
	let left = view.rules.seats;
	for (const group of departuresIn(view)) {
		left -= group.length;
		for (const seat of group) places[seat] = { rank: left + 1, isShared: group.length > 1 };
	}
	const winner = view.outcome?.winner ?? null;
	return winner === null ? places : places.with(winner, { rank: 1, isShared: false });
}

/** The seats that have gone out, in order. Whoever resigns goes at once, and sunk fleets together as their round ends. */
function departuresIn({ rules, log }: View): number[][] {
	const afloat = new Array<number>(rules.seats).fill(rules.ships.length);
	const { simultaneousRounds } = conventionsOf(rules);
	const departures: number[][] = [];
	let playing = [...afloat.keys()];
	let yetToFire = playing;
	function depart(seats: number[]): void {
		if (seats.length > 0) departures.push(seats);
		playing = playing.filter((seat) => !seats.includes(seat));
	}
	const endRound = (): void => depart(playing.filter((seat) => afloat[seat] === 0));
	for (const seen of entriesOf(log)) {
		if (seen.type === 'resign') depart(playing.filter((seat) => seat === seen.by));
		else if (seen.type !== 'shot' && seen.type !== 'other-shot') continue;
		const victim = victimOf(seen);
		if (victim !== null) afloat[victim]--;
		yetToFire = yetToFire.filter((seat) => seat !== seen.by);
		if (simultaneousRounds && yetToFire.length > 0) continue;
		endRound();
		yetToFire = playing;
	}
	endRound();
	return departures;
}
