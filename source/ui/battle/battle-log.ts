import stringWidth from 'string-width';
import { latestOf } from '../../engine/log.js';
import type { View } from '../../engine/view.js';
import { type Audience, nameOf, type Report, reportOfVolley, volleysIn } from '../../text/narration.js';
import { padded, wrapped } from '../components/lines.js';
import type { Colour } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';

type Log = { readonly view: View; readonly audience: Audience; readonly width: number; readonly lines: number };

/** The latest events in words, oldest first. Shots between others that sink nothing are left to the roster. */
export function logLines(
	{ view, audience, width, lines }: Log,
	{ paint, painterOf, palette, glyphs }: Theme,
): string[] {
	const colours: Partial<Record<Report['tone'], Colour>> = { good: palette.good, bad: palette.bad };
	const { seats, salvo, shootAgain, ships } = view.rules;
	const events = latestOf(view.log, (lines + 3) * seats * (salvo || shootAgain ? ships.length : 1));
	const recent = volleysIn(view, events).filter(([seen]) => seen.type !== 'other-shot' || seen.sunk !== null);
	if (recent.length === 0) return [paint.muted('No shot yet.')];
	const reports = recent.map((volley) => reportOfVolley(view, audience, volley));
	const roundStart = Math.max(
		0,
		recent.findLastIndex(([seen]) => seen.type === 'shot' && seen.by === view.seat),
	);
	const shown = withinLines(reports, roundStart, lines);
	const longest = Math.max(3, ...audience.names.map((_, seat) => stringWidth(nameOf(audience, seat))));
	const nameWidth = Math.min(longest, width >> (seats > 2 ? 2 : 1));
	const cellWidth = Math.max(2, ...shown.map(({ cell }) => cell?.length ?? 0));

	function linesOf(report: Report): string[] {
		const { actor, target, cell, deed, tone } = report;
		const aim = seats > 2 ? ` ${padded(target ? `${glyphs.towards} ${target}` : '', nameWidth + 2)}` : '';
		const place = cell === null && (salvo || shootAgain) ? '' : `${padded(cell ?? '', cellWidth)} `;
		const who = `${padded(actor, nameWidth)}${aim} ${place}`;
		const isOld = tone === 'quiet' || reports.indexOf(report) < roundStart;
		const told = painterOf({
			fg: colours[tone] ?? (isOld ? palette.muted : undefined),
			bold: !isOld && tone in colours,
		});
		const start = isOld ? paint.muted(who) : who;
		const room = width - stringWidth(who);
		if (deed.length <= room || lines < 4) return [start + told(deed)];
		// A deed that has little room beside its actor goes under it.
		if (room < 11) return [start, ...wrapped(deed, width - 2).map((line) => `  ${told(line)}`)];
		return wrapped(deed, room).map((line, at) => (at === 0 ? start : ' '.repeat(width - room)) + told(line));
	}
	const entries = shown.map(linesOf);
	while (entries.length > 1 && entries.flat().length > lines) entries.shift();
	return entries.flat();
}

/** When a round has more events than there are lines, the uneventful ones give way first. */
function withinLines(reports: readonly Report[], roundStart: number, lines: number): Report[] {
	const round = reports.slice(roundStart);
	if (round.length <= lines) return reports.slice(Math.max(0, reports.length - lines));
	for (const tone of ['quiet', 'plain']) {
		for (let at = 1; at < round.length - 1 && round.length > lines; ) {
			if (round[at].tone === tone) round.splice(at, 1);
			else at++;
		}
	}
	return round.slice(round.length - lines);
}
