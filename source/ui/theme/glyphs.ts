/** Each has a Unicode form, and then an ASCII one. */
const forms = {
	sea: ['·', '.'],
	clear: ['~', '~'],
	miss: ['○', 'o'],
	staleMiss: ['◦', ','],
	ship: ['▪', '='],
	hit: ['✕', 'X'],
	wreck: ['░', ':'],
	/** Fills the cell of a hit where no colour can make it stand out. */
	blaze: ['█', 'X'],
	/** A cell of a sunk ship in a list. */
	sunk: ['▫', '.'],
	/** A cell where the rest of a wreck may lie. */
	doubt: ['?', '?'],
	clash: ['!', '!'],
	aimed: ['*', '*'],
	splash: [
		['·', '◦', '○', '◯'],
		['.', 'o', 'O', 'o'],
	],
	explosion: [
		['●', '◉', '*', '✕'],
		['+', '*', '@', 'X'],
	],
	deck: ['█', 'H'],
	up: ['▲', '^'],
	down: ['▼', 'v'],
	left: ['◀', '<'],
	right: ['▶', '>'],
	/** The sides of an upright hull. */
	flanks: ['▐▌', '||'],
	/** The order is top left, top right, bottom left, bottom right, across and down. */
	frame: ['╭╮╰╯─│', '++++-|'],
	activeFrame: ['┏┓┗┛━┃', '++++=|'],
	/** These two give the one that is lacking first. */
	star: ['☆★', '-*'],
	life: ['♡♥', '-+'],
	pointer: ['▶', '>'],
	arrows: ['←↑↓→', 'arrows'],
	upDown: ['↑↓', 'up/down'],
	leftRight: ['←→', 'left/right'],
	towards: ['→', '>'],
	dot: ['·', '-'],
	caret: ['▁', '_'],
	hasEllipsis: [true, false],
	/** The shades run from the faintest chance to the best. */
	heat: [
		['·', '░', '▒', '▓', '█'],
		['.', '-', '+', '&', '@'],
	],
	/** The order is empty, upper half, lower half and full. */
	halves: [' ▀▄█', ' ",#'],
	hasBlocks: [true, false],
} as const;

export type Glyphs = { readonly [Name in keyof typeof forms]: (typeof forms)[Name][number] };

/** These build pictures out of blocks, and so take their ASCII forms wherever pixel art is off. */
const ofPixels: readonly string[] = ['halves', 'deck'];

export function glyphsFor(isAscii: boolean, hasPixels = !isAscii): Glyphs {
	const formOf = (name: string): number => Number(ofPixels.includes(name) ? !hasPixels : isAscii);
	return Object.fromEntries(Object.entries(forms).map(([name, pair]) => [name, pair[formOf(name)]])) as Glyphs;
}

const inCaptions = ['arrows', 'upDown', 'leftRight', 'dot', 'caret', 'down'] as const;

/** The model words its captions with Unicode symbols. This puts the glyphs' own forms in their place. */
export function spelled(text: string, glyphs: Glyphs): string {
	return inCaptions.reduce((it, name) => it.replaceAll(forms[name][0], glyphs[name]), text);
}
