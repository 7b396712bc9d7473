import { asciiPlot } from '../../text/plot.js';

/** Each has a Unicode form, and then an ASCII one. */
const forms = {
	sea: ['·', '.'],
	clear: ['~', '~'],
	miss: ['○', 'o'],
	staleMiss: ['◦', ','],
	ship: ['▪', 'S'],
	hit: ['✕', 'X'],
	wreck: ['#', '#'],
	clash: ['!', '!'],
	aimed: ['*', '*'],
	deckAcross: ['═', '='],
	deckDown: ['║', '|'],
	up: ['▲', '^'],
	down: ['▼', 'v'],
	left: ['◀', '<'],
	right: ['▶', '>'],
	/** The sides of an upright hull, at its bow, its middle and its stern. */
	flanks: [
		['▗▖', '▐▌', '▝▘'],
		['/\\', '||', '\\/'],
	],
	/** Top left, top right, bottom left, bottom right, across, down. */
	frame: ['╭╮╰╯─│', '++++-|'],
	activeFrame: ['┏┓┗┛━┃', '++++=|'],
	pointer: ['▶', '>'],
	arrows: ['←↑↓→', 'arrows'],
	upDown: ['↑↓', 'up/down'],
	leftRight: ['←→', 'left/right'],
	towards: ['→', '>'],
	dot: ['·', '-'],
	caret: ['▁', '_'],
	hasEllipsis: [true, false],
	/** From the faintest chance to the best. */
	heat: [
		['·', '░', '▒', '▓', '█'],
		['.', ':', '+', '&', '@'],
	],
	plot: [{ marks: ['●', '○', '◆'], axis: '│╰─' }, asciiPlot],
	/** Empty, upper half, lower half, full. */
	halves: [' ▀▄█', null],
} as const;

export type Glyphs = { readonly [Name in keyof typeof forms]: (typeof forms)[Name][number] };

export function glyphsFor(ascii: boolean): Glyphs {
	return Object.fromEntries(Object.entries(forms).map(([name, pair]) => [name, pair[Number(ascii)]])) as Glyphs;
}
