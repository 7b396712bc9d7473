import { lastOf } from '../engine/log.js';
import { type Place, placesIn } from '../engine/places.js';
import { counted, printable } from '../engine/text.js';
import { isAfloat, shotsFired, type View } from '../engine/view.js';
import { type Audience, nameOf, placeText, winnerSentence } from './narration.js';

/** Says who resigned, if that is what ended the game. */
function forfeitSentences({ log }: View, audience: Audience): string[] {
	const last = lastOf(log);
	if (last?.type !== 'resign') return [];
	return [
		`${nameOf(audience, last.by)} ${last.reason === null || last.by === audience.you ? 'resigned' : 'was disqualified'}.`,
	];
}

/** Says who gave up and who won, as a game ends. With several opponents it gives the listener's place too. */
export function resultSentence(view: View, audience: Audience): string {
	const { names, you } = audience;
	const winner = view.outcome?.winner ?? null;
	const last = lastOf(view.log);
	const reason = last?.type === 'resign' ? last.reason : null;
	let verdict = winner === you && you !== null ? 'You win!' : winnerSentence(names, view);
	if (winner === null) verdict = view.sides.some(isAfloat) ? 'The others fight on.' : 'No fleet is left.';
	const place = you !== null && winner !== you && view.rules.seats > 2 && placesIn(view)[you];
	return [
		// A bot's offence says more than that it was disqualified.
		...(reason === null ? forfeitSentences(view, audience) : []),
		you !== null && winner !== you && (place ? `You finished ${placeText(place, view.rules.seats)}.` : 'You lose.'),
		verdict,
		reason !== null && printable(reason),
	]
		.filter(Boolean)
		.join(' ');
}

/** The same looking back, with the turn, and the place of each of the `people`. */
export function endingSentences(view: View, audience: Audience, people: readonly number[]): string[] {
	const { rules, outcome, round, sides } = view;
	const { you } = audience;
	if (!outcome) return [`Unfinished, in turn ${round}.`];
	const { winner } = outcome;
	if (rules.solo)
		return [
			`${nameOf(audience, 0)} ${winner === 0 ? 'sank the fleet in' : 'resigned after'} ${counted(shotsFired(view).length, 'shot')}.`,
		];
	const places = placesIn(view).map((place) => place && placeText(place, rules.seats));
	// The game stops when its last person is out, although computers may be left.
	if (rules.seats > 2 && you !== null && you !== winner && sides.some(isAfloat)) {
		const fate = `You ${sides[you].resigned ? 'resigned' : 'were sunk'} in turn ${round} and finished ${places[you]}.`;
		return winner === null ? [fate] : [fate, `${nameOf(audience, winner)} won.`];
	}
	let result = sides.some(isAfloat)
		? `The game ended in turn ${round}.`
		: `Nobody won in turn ${round}: no fleet was left.`;
	if (winner !== null) result = `${nameOf(audience, winner)} won in turn ${round}.`;
	const losers = rules.seats > 2 ? people.filter((seat) => seat !== winner) : [];
	return [
		...forfeitSentences(view, audience),
		result,
		...losers.map((seat) => `${nameOf(audience, seat)} finished ${places[seat]}.`),
	];
}

export const savedNotice = 'Your game is saved. Continue it from the menu, or with "battleship-tui resume".';

export function hintsSentence({ you }: Audience): string {
	return you === null ? 'Hints were used.' : 'You used hints.';
}

export function outSentence(names: readonly string[], seat: number, place: Place): string {
	return `${names[seat]} is out, and finishes ${placeText(place, names.length)}.`;
}

/** Gives a score such as `You 2, Hunter 1`. One person against several computers gets only their own share. */
export function seriesText(
	{ games, wins }: { readonly games: number; readonly wins: readonly number[] },
	audience: Audience,
	people: readonly number[],
): string {
	if (wins.length > 2 && people.length === 1) return `won ${wins[people[0]]} of ${games}`;
	// With several people at one keyboard, "You" would mean another person on every turn.
	const you = people.length === 1 ? audience.you : null;
	const seats = wins.length > 2 ? people : you === 1 ? [1, 0] : [0, 1];
	const names = seats.map((seat) => nameOf({ ...audience, you }, seat));
	// Players without names are numbered in order, so the scores alone say it, and they fit a narrow title.
	if (names.every((name, at) => name === `Player ${at + 1}`)) return seats.map((seat) => wins[seat]).join('-');
	// "Player 2 0" would read as one number.
	const gap = names.some((name) => /\d$/.test(name)) ? ' won ' : ' ';
	return seats.map((seat, at) => names[at] + gap + wins[seat]).join(', ');
}
