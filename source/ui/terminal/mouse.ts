// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what this file reads

/** A press of a button, at a character of the window, counted from 0. */
export type Click = { readonly x: number; readonly y: number; readonly button: 'left' | 'right' };

/** Where the mouse is while its left button is held, or as that is let go. */
export type Drag = { readonly x: number; readonly y: number; readonly isDrop: boolean };

/** This asks for presses and drags, in the encoding that has no limit on the window's size. */
export const mouseOn = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
export const mouseOff = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';

export function isMouseReport(key: string): boolean {
	return /^\x1b\[[<M]/.test(key);
}

/** The button's code, the column and the line of a report in either of the two encodings. A release has none. */
function numbersIn(report: string): number[] {
	return report.startsWith('\x1b[M')
		? [...report.slice(3)].map((character) => character.charCodeAt(0) - 32)
		: (/^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(report)?.slice(1).map(Number) ?? []);
}

/** A drag, the wheel and the middle button do not count as clicks. */
export function parseClick(report: string): Click | null {
	const [code, column, line] = numbersIn(report);
	return code === 0 || code === 2 ? { x: column - 1, y: line - 1, button: code === 0 ? 'left' : 'right' } : null;
}

export function parseDrag(report: string): Drag | null {
	// The newer encoding ends a release with a small letter, and the older one gives it code 3.
	const isRelease = /^\x1b\[<0;.*m$/.test(report);
	const [code, column, line] = numbersIn(isRelease ? report.toUpperCase() : report);
	return isRelease || code === 3 || code === 32 ? { x: column - 1, y: line - 1, isDrop: code !== 32 } : null;
}

/** Codes from 64 mean up, down, left and right, and then the same with Shift, which by custom scrolls sideways. */
const wheelArrows = 'ABDCDCDC';

/** A notch of the wheel as Shift and an arrow, which Ink understands, and so keeps in order with the keys round it. */
export function wheelAsKey(report: string): string | undefined {
	const arrow = wheelArrows[numbersIn(report)[0] - 64];
	return arrow && `\x1b[1;2${arrow}`;
}
