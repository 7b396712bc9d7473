import { asciiPlot, type PlotStyle } from '../../text/plot.js';

const unicode = {
	sea: '·',
	clear: '~',
	miss: '○',
	staleMiss: '◦',
	ship: '▪',
	hit: '✕',
	wreck: '#',
	clash: '!',
	aimed: '*',
	deckAcross: '═',
	deckDown: '║',
	up: '▲',
	down: '▼',
	left: '◀',
	right: '▶',
	/** The sides of an upright hull, at its bow, its middle and its stern. */
	flanks: ['▗▖', '▐▌', '▝▘'],
	/** Top left, top right, bottom left, bottom right, across, down. */
	frame: '╭╮╰╯─│',
	activeFrame: '┏┓┗┛━┃',
	pointer: '▶',
	arrows: '←↑↓→',
	upDown: '↑↓',
	leftRight: '←→',
	towards: '→',
	dot: '·',
	caret: '▁',
	/** From the faintest chance to the best. */
	heat: ['·', '░', '▒', '▓', '█'],
	plot: { marks: ['●', '○', '◆'], axis: '│╰─' } as PlotStyle,
	/** Empty, upper half, lower half, full. */
	halves: ' ▀▄█' as string | null,
};

export type Glyphs = typeof unicode;

const ascii: Glyphs = {
	sea: '.',
	clear: '~',
	miss: 'o',
	staleMiss: ',',
	ship: 'S',
	hit: 'X',
	wreck: '#',
	clash: '!',
	aimed: '*',
	deckAcross: '=',
	deckDown: '|',
	up: '^',
	down: 'v',
	left: '<',
	right: '>',
	flanks: ['/\\', '||', '\\/'],
	frame: '++++-|',
	activeFrame: '++++=|',
	pointer: '>',
	arrows: 'arrows',
	upDown: 'up/down',
	leftRight: 'left/right',
	towards: '>',
	dot: '-',
	caret: '_',
	heat: ['.', ':', '+', '&', '@'],
	plot: asciiPlot,
	halves: null,
};

export const glyphSets = { unicode, ascii } as const;
