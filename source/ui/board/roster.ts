import stringWidth from 'string-width';
import { latestOf } from '../../engine/log.js';
import { placesIn } from '../../engine/places.js';
import { isAfloat, shipsAfloat, type View } from '../../engine/view.js';
import { padded, wrapped } from '../../layout/lines.js';
import { rankText } from '../../text/narration.js';
import type { Theme } from '../theme/theme.js';

type Roster = {
	readonly view: View;
	readonly names: readonly string[];
	readonly target: number | null;
	readonly width: number;
	readonly lines: number;
};

/** Lists each seat with its ships left, and its last target or its place. With too few lines it gives only the counts. */
export function rosterLines({ view, names, target, width, lines }: Roster, { paint, glyphs }: Theme): string[] {
	const { rules, sides, log, outcome } = view;
	const counts = sides.map((side, seat) => (side.resigned ? 0 : shipsAfloat(view, seat).length));
	if (lines < rules.seats) {
		const most = Math.max(1, Math.floor((width + 1) / Math.ceil(rules.seats / lines)) - 3);
		return wrapped(names.map((name, seat) => `${[...name].slice(0, most).join('')}:${counts[seat]}`).join(' '), width);
	}
	// Finding the places reads the whole log.
	const places = sides.every(isAfloat) ? [] : placesIn(view);
	const shots = latestOf(log, 50 * rules.seats).filter((seen) => seen.type === 'shot' || seen.type === 'other-shot');
	const hasPips = rules.ships.length <= 6;
	const longest = Math.max(...names.map((name) => stringWidth(name)));
	const nameWidth = Math.min(longest, (width - (hasPips ? rules.ships.length : 2) - 6) >> 1);
	return names.map((name, seat) => {
		const place = places[seat];
		const aim = shots.findLast(({ by }) => by === seat)?.target;
		const left = hasPips
			? glyphs.ship.repeat(counts[seat]) + paint.muted(glyphs.sunk.repeat(rules.ships.length - counts[seat]))
			: String(counts[seat]).padStart(2);
		let state = '';
		if (place) state = outcome?.winner === seat ? paint.good('winner') : paint.muted(`out, ${rankText(place)}`);
		else if (aim !== undefined && !outcome)
			state = paint[aim === view.seat ? 'bad' : 'muted'](`${glyphs.towards} ${names[aim]}`);
		const role = seat === target ? 'accent' : counts[seat] === 0 ? 'muted' : 'text';
		return `${paint[role](`${seat === target ? glyphs.pointer : ' '} ${padded(name, nameWidth)}`)} ${left} ${state}`;
	});
}
