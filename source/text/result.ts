import { lastOf } from '../engine/log.js';
import { placesIn } from '../engine/places.js';
import { printable } from '../engine/text.js';
import { isAfloat, type View } from '../engine/view.js';
import { type Audience, nameOf, placeText, winnerSentence } from './narration.js';

/** How a finished game ended: who won, who gave up, and with several opponents the place of whoever is told. */
export function resultSentence(view: View, audience: Audience): string {
	const { names, you } = audience;
	const winner = view.outcome?.winner ?? null;
	const last = lastOf(view.log);
	const isForfeit = last?.type === 'resign';
	let verdict = winner === you && you !== null ? 'You win!' : winnerSentence(names, view);
	if (winner === null) verdict = view.sides.some(isAfloat) ? 'The others fight on.' : 'Every fleet has sunk.';
	const place = you !== null && winner !== you && view.rules.seats > 2 && placesIn(view)[you];
	return [
		isForfeit && last.reason === null && `${nameOf(audience, last.by)} resigned.`,
		you !== null && winner !== you && (place ? `You finished ${placeText(place, view.rules.seats)}.` : 'You lose.'),
		verdict,
		isForfeit && last.reason !== null && printable(last.reason),
	]
		.filter(Boolean)
		.join(' ');
}

/** `You 2, Hunter 1`. Alone against several computers it is only your own share. */
export function seriesText(
	{ games, wins }: { readonly games: number; readonly wins: readonly number[] },
	audience: Audience,
	people: readonly number[],
): string {
	if (wins.length > 2 && people.length === 1) return `won ${wins[people[0]]} of ${games}`;
	const seats = wins.length === 2 ? [0, 1] : people;
	return seats.map((seat) => `${nameOf(audience, seat)} ${wins[seat]}`).join(', ');
}
