import stringWidth from 'string-width';
import { grades } from '../../coach/judge.js';
import type { Playback } from '../../coach/playback.js';
import type { Scorecard } from '../../coach/review.js';
import { placesIn } from '../../engine/places.js';
import { capitalised, counted, printable } from '../../engine/text.js';
import { padded, shortened, spaced } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { luckLabel, luckText, needsText, skillText } from '../../text/account.js';
import { nameOf, placeText } from '../../text/narration.js';
import { meter } from '../components/meter.js';
import { seatColour, type Theme } from '../theme/theme.js';
import { gradeColour } from './charts.js';

const labelWidth = 9;

/** The scorecards, in the chart's order. As room runs out, the others shrink to a line each, and then the first does. */
export function scoreLines(theme: Theme, playback: Playback, cards: readonly Scorecard[], size: Size): string[] {
	const blocks = cards.map((card, band) => blockOf(theme, playback, card, band, size.width));
	const rows = cards.map((card, band) => rowOf(theme, playback, card, band, size.width));
	const [first] = blocks;
	const layouts = [
		spaced(blocks),
		[...first, '', ...rows.slice(1)],
		[...first, ...rows.slice(1, 1 + Math.max(0, size.height - first.length))],
	];
	return layouts.find((lines) => lines.length <= size.height) ?? rows.slice(0, size.height);
}

/** A seat's name, in the colour of its band of the chart. */
export function seatLabel(theme: Theme, playback: Playback, seat: number, band: number, width: number): string {
	return theme.painterOf({ fg: seatColour(theme, band), bold: true })(
		shortened(printable(nameOf(playback, seat)), width, theme.glyphs),
	);
}

function blockOf(theme: Theme, playback: Playback, card: Scorecard, band: number, width: number): string[] {
	const { paint } = theme;
	const { seat, shots, hits, account } = card;
	const { seats } = playback.rules;
	const place = seats > 2 && placesIn(playback.viewAt(playback.end, playback.seats[0]))[seat];
	const aside = place ? placeText(place, seats) : `${counted(shots.length, 'shot')}, ${counted(hits, 'hit')}`;
	const room = width - stringWidth(aside);
	return [
		padded(seatLabel(theme, playback, seat, band, room - 1), room) + paint.muted(aside),
		...(account
			? [
					paint.strong('Strength'.padEnd(labelWidth)) + needsText(account),
					paint.strong('Luck'.padEnd(labelWidth)) + luckLabel(account),
				]
			: [paint.strong('Skill'.padEnd(labelWidth)) + skillBar(theme, card, width - labelWidth)]),
		...grades.map((grade) => {
			const count = card.grades[grade];
			const bar = meter(count / (shots.length || 1), width - labelWidth - 5, [gradeColour(theme, grade)], theme);
			return capitalised(grade).padEnd(labelWidth) + bar + `${count}`.padStart(5);
		}),
	];
}

function nameCell(theme: Theme, playback: Playback, { seat }: Scorecard, band: number): string {
	return padded(seatLabel(theme, playback, seat, band, labelWidth - 1), labelWidth);
}

function rowOf(theme: Theme, playback: Playback, card: Scorecard, band: number, width: number): string {
	const { paint } = theme;
	const { account, accuracy } = card;
	const luck = width >= 30 ? `, luck ${luckText(account)}` : '';
	const figure = account
		? `strength ${paint.strong(`${Math.round(account.strength)}`)}${luck}`
		: `skill ${paint.strong(skillText(accuracy))}`;
	return nameCell(theme, playback, card, band) + figure;
}

function skillBar(theme: Theme, { accuracy }: Scorecard, width: number): string {
	const { bad, warning, good } = theme.palette;
	return (
		meter(accuracy ?? 0, width - 5, [bad, warning, good], theme) + theme.paint.strong(skillText(accuracy).padStart(5))
	);
}
