import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { latestOf } from '../../engine/log.js';
import type { View } from '../../engine/view.js';
import { type Audience, nameOf, type Report, reportOfVolley, volleysIn } from '../../text/narration.js';
import { Lines } from '../components/lines.js';
import type { Role } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';

type Props = { readonly view: View; readonly audience: Audience; readonly lines: number };

const roles: Readonly<Record<Report['tone'], Role>> = { quiet: 'muted', plain: 'text', good: 'good', bad: 'bad' };

/** The latest events in words, oldest first. */
export function BattleLog({ view, audience, lines }: Props): ReactNode {
	const { paint, glyphs } = useTheme();
	const { seats, salvo, shootAgain, ships } = view.rules;
	const recent = volleysIn(view, latestOf(view.log, (lines + seats * 3) * (salvo || shootAgain ? ships.length : 1)));
	const reports = recent.map((volley) => reportOfVolley(view, audience, volley));
	const ownShot = recent.findLastIndex(([seen]) => seen.type === 'shot' && seen.by === view.seat);
	const shown = withinLines(reports, Math.max(0, ownShot), lines);
	const padded = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - stringWidth(text)));
	const nameWidth = Math.max(3, ...audience.names.map((_, seat) => stringWidth(nameOf(audience, seat))));
	const cellWidth = Math.max(3, ...shown.map(({ cell }) => cell?.length ?? 0));
	const lineOf = ({ actor, target, cell, deed, tone }: Report): string => {
		const aim = view.rules.seats > 2 ? ` ${padded(target ? `${glyphs.towards} ${target}` : '', nameWidth + 2)}` : '';
		const place = cell === null && (salvo || shootAgain) ? '' : `${padded(cell ?? '', cellWidth)}  `;
		const who = `${padded(actor, nameWidth)}${aim}  ${place}`;
		return (tone === 'quiet' ? paint.muted(who) : who) + paint[roles[tone]](deed);
	};
	return <Lines lines={shown.map(lineOf)} />;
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
