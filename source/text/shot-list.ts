import type { Advice } from '../coach/advice.js';
import { makeCyrillicCell } from '../coach/shot-line.js';
import type { ShotList } from '../coach/shot-list.js';
import { counted } from '../engine/text.js';

export function countOf({ history }: ShotList): string {
	return `Read ${counted(history.length, 'shot')}.`;
}

export function warningsOf({ warnings }: ShotList, most: number): string[] {
	const more =
		warnings.length > most ? [`${counted(warnings.length - most, 'more line')} had text that was passed over.`] : [];
	return [...warnings.slice(0, most).map(({ line, message }) => `Line ${line}: ${message}`), ...more];
}

/** Says how long "destroyer" was taken to be, or gives null if there was no doubt. */
export function readingOf({ destroyer }: ShotList): string | null {
	if (!destroyer) return null;
	const { length, isCertain } = destroyer;
	const wayOut = isCertain ? '' : ` If yours has ${5 - length}, write "destroyer ${5 - length}".`;
	return `The destroyer was taken to have ${length} cells.${wayOut}`;
}

/** Repeats the advice with Cyrillic rows, since some Latin letters look like other rows of a Russian board. */
export function cyrillicAdvice(
	{ hasCyrillicRows }: Pick<ShotList, 'hasCyrillicRows'>,
	{ plan }: Advice,
): string | null {
	if (!hasCyrillicRows || plan.length === 0) return null;
	return `On your board, with its rows А to К, that is ${plan.map(makeCyrillicCell).join(', ')}.`;
}
