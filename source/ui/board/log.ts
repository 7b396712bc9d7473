import stringWidth from 'string-width';
import { latestOf } from '../../engine/log.js';
import { shipTitle } from '../../engine/notation.js';
import { type Observation, victimOf } from '../../engine/observation.js';
import { shipsAfloat, type View } from '../../engine/view.js';
import { padded, wrapped } from '../../layout/lines.js';
import { type Audience, nameOf, type Report, reportOfVolley, volleysIn } from '../../text/narration.js';
import type { Colour } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';

type LogOptions = { readonly view: View; readonly audience: Audience; readonly width: number; readonly lines: number };

/** The latest events in words, oldest first. Shots between others that sink nothing are left to the roster. */
export function logLines(
	{ view, audience, width, lines }: LogOptions,
	{ paint, painterOf, palette, glyphs }: Theme,
): string[] {
	const colours: Partial<Record<Report['tone'], Colour>> = { good: palette.good, bad: palette.bad };
	const { seats, salvo, shootAgain, ships } = view.rules;
	const events = latestOf(view.log, (lines + 3) * seats * (salvo || shootAgain ? ships.length : 1));
	const recent = volleysIn(view, events).filter(([seen]) => seen.type !== 'other-shot' || seen.sunk !== null);
	if (recent.length === 0) return [paint.muted('No shot yet.')];
	const ownShot = recent.findLast(([seen]) => seen.type === 'shot' && seen.by === view.seat);
	const told = recent.map((volley) => reportsOf(view, audience, volley, recent));
	const reports = told.flat();
	const roundStart = ownShot ? reports.indexOf(told[recent.indexOf(ownShot)][0]) : 0;
	const shown = withinLines(reports, roundStart, lines);
	const shooters = view.rules.solo ? [view.seat] : [...audience.names.keys()];
	const longest = Math.max(3, ...shooters.map((seat) => stringWidth(nameOf(audience, seat))));
	const nameWidth = Math.min(longest, width >> 1);
	const hasColumns = width - (seats > 2 ? 2 * nameWidth + 3 : nameWidth) >= (seats > 2 ? 28 : 26);
	const cellWidth = Math.max(2, ...shown.map(({ cell }) => cell?.length ?? 0));

	function linesOf(report: Report): string[] {
		const { actor, target, cell, deed, tone } = report;
		const aim = target ? `${glyphs.towards} ${target}` : '';
		const isOld = tone === 'quiet' || reports.indexOf(report) < roundStart;
		const painted = painterOf({
			fg: colours[tone] ?? (isOld ? palette.muted : undefined),
			bold: !isOld && tone in colours,
		});
		const shade = isOld ? paint.muted : paint.text;
		if (!hasColumns) {
			const lead = [actor, aim, cell].filter(Boolean).join(' ');
			const text = `${shade(lead)} ${painted(deed)}`;
			if (lines < 3 || stringWidth(text) <= width) return [text];
			// The deed moves down whole where it can, so that no word is left alone on a line.
			const parts = lead.length > 8 && deed.length < width ? [shade(lead), painted(deed)] : wrapped(text, width - 1);
			return parts.map((line, at) => (at > 0 ? ` ${line}` : line));
		}
		const place = cell === null && (salvo || shootAgain) ? '' : `${padded(cell ?? '', cellWidth)} `;
		const who = `${padded(actor, nameWidth)} ${seats > 2 ? padded(aim, nameWidth + 3) : ''}${place}`;
		const parts = lines < 3 ? [deed] : wrapped(deed, width - stringWidth(who));
		return parts.map((part, at) => (at === 0 ? shade(who) : ' '.repeat(stringWidth(who))) + painted(part));
	}
	const entries = shown.map(linesOf);
	while (entries.length > 1 && entries.flat().length > lines) entries.shift();
	return entries.flat();
}

/** Reports one volley. In a melee it adds the news if that has put a fleet out. */
function reportsOf(view: View, audience: Audience, volley: Observation[], all: readonly Observation[][]): Report[] {
	const report = reportOfVolley(view, audience, volley);
	const victim = victimOf(volley[0]);
	if (view.rules.seats === 2 || victim === null) return [report];
	const [seen] = volley;
	// "Raven sank Tern's gunboat" leaves no doubt who sank whom.
	const owned = seen.type === 'other-shot' && shipTitle(view.rules, seen.sunk ?? 0, `${audience.names[victim]}'s`);
	const sinking = owned ? { ...report, target: null, deed: `sank ${owned}` } : report;
	const isLast = shipsAfloat(view, victim).length === 0 && all.findLast(([it]) => victimOf(it) === victim) === volley;
	const deed = victim === audience.you ? 'are out' : 'is out';
	return isLast
		? [sinking, { ...report, actor: nameOf(audience, victim), target: null, cell: null, deed, tone: 'bad' }]
		: [sinking];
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
