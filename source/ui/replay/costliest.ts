import stringWidth from 'string-width';
import type { Playback } from '../../coach/playback.js';
import type { CostlyShot } from '../../coach/review.js';
import { makeCell } from '../../engine/notation.js';
import { capitalised, printable } from '../../engine/text.js';
import { padded, spaced, wholeBlocks, wrapped } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { nameOf } from '../../text/narration.js';
import { choiceOf, costlyReasonOf } from '../../text/review.js';
import type { Theme } from '../theme/theme.js';
import { gradeColour } from './charts.js';

/** `count` is how many shots the lines hold. */
type ShotLines = { readonly lines: readonly string[]; readonly count: number };

/** Lists as many shots as fit whole, and at least one. It names no better cell, so that each shot can be tried again. */
export function costliestList(theme: Theme, playback: Playback, shots: readonly CostlyShot[], size: Size): ShotLines {
	if (shots.length === 0) return { lines: [theme.paint.good('No shot cost much.')], count: 0 };
	const isNarrow = size.width < 60;
	const headings = shots.map((shot, place) => headingOf(theme, playback, shot, place + 1, isNarrow));
	const reasons = shots.map((shot) => costlyReasonOf(playback, shot));
	const headingWidth = Math.max(...headings.map((it) => stringWidth(it))) + 2;
	const isTable = reasons.every((reason) => headingWidth + reason.length <= size.width);
	const indent = isNarrow ? '' : '    ';
	const entries = reasons.map((reason, place) =>
		isTable
			? [padded(headings[place], headingWidth) + reason]
			: [headings[place], ...wrapped(reason, size.width - indent.length).map((line) => indent + line)],
	);
	const whole = wholeBlocks(entries, size.height);
	const isAiry = isTable && 2 * whole.length - 1 <= size.height;
	return { lines: isAiry ? spaced(whole) : whole.flat(), count: whole.length };
}

function headingOf(theme: Theme, playback: Playback, shot: CostlyShot, number: number, isBrief: boolean): string {
	const { paint, painterOf, textOn } = theme;
	const { rules } = playback;
	const colour = gradeColour(theme, shot.grade);
	const target = rules.seats > 2 && !isBrief ? `, at ${printable(nameOf(playback, shot.target), 12)}` : '';
	const choice = isBrief ? `${capitalised(shot.grade)}: ${makeCell(rules, shot.cell)}` : choiceOf(playback, shot);
	const badge = painterOf(textOn(colour))(` ${number} `);
	return `${badge} ${paint.strong(`Turn ${shot.turn.round}${target}.`)} ${painterOf({ fg: colour, bold: true })(choice)}`;
}
