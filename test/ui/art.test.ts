import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { viewOf } from '../../source/engine/game.js';
import { ruleSets } from '../../source/engine/rules.js';
import { measureBoard, pitches, tiny } from '../../source/layout/board.js';
import { hullSprite } from '../../source/ui/art/art.js';
import { cellArt, inks, shipArt } from '../../source/ui/art/sprites.js';
import { drawSea } from '../../source/ui/board/board.js';
import { heatColour } from '../../source/ui/board/heat.js';
import { openWater, sceneOf } from '../../source/ui/board/scene.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { cellsAfter, colouredLooks, contrast, themeFor } from '../support/cells.js';
import { classicGame, fire } from '../support/games.js';

const here = { row: 0, column: 0 };
const lengths = { carrier: 5, battleship: 4, destroyer: 3, submarine: 3, patrolship: 2, boat: 1 };

test.each([2, 4, 6, 8])('the sprites for cells of %i pixels fit their cells, and use known inks', (side) => {
	const shapeOf = (sprite) => sprite.map((row) => row.length);
	for (const [name, art] of Object.entries(shipArt)) {
		expect(shapeOf(art[side]), name).toEqual(new Array(side).fill(side * lengths[name]));
		expect([...art[side].join('')].filter((ink) => ink !== '.' && !inks[ink])).toEqual([]);
		expect([...art.across, ...art.down].map((text) => text.length / lengths[name])).toEqual([3, 3, 1, 1]);
	}
	for (const [name, art] of Object.entries(cellArt).filter(([, it]) => side in it))
		expect(shapeOf(art[side]), name).toEqual(new Array(side).fill(side));
	const upright = hullSprite(shipArt.carrier, { length: 26, direction: 'vertical' }, side);
	expect(shapeOf(upright)).toEqual(new Array(26 * side).fill(side));
});

const looks = [
	...colouredLooks,
	{ theme: 'monochrome', colours: 256 },
	{ colours: 0 },
	{ colours: 0, ascii: true },
	{ colours: 16, ascii: true },
	{ colours: 256, art: 'characters' },
];

const hull = (state) => ({ hulls: [{ ship: { ...here, direction: 'horizontal', length: 3 }, index: 2, state }] });
const states = {
	untried: {},
	water: { content: 'clear' },
	miss: { content: 'miss' },
	'old miss': { content: 'miss', stale: true },
	scanned: { content: 'ship' },
	hit: { content: 'hit' },
	debris: { content: 'sunk' },
	afloat: hull('afloat'),
	burning: { content: 'hit', ...hull('afloat') },
	wreck: hull('sunk'),
	'does not fit': hull('clashes'),
	'may be a wreck': { doubtful: [here] },
	'latest miss': { content: 'miss', latest: [here] },
	'latest hit': { content: 'hit', latest: [here] },
	'in a salvo': { aimed: [here] },
};

/** Three cells, of which the first holds the state. */
function drawn(state, pitch, theme, more) {
	const scene = { rules: ruleSets.classic, squares: [{ ...openWater, ...state }, openWater, openWater], hulls: [] };
	return drawSea({ ...scene, ...state, ...more }, measureBoard(pitch, 1, 3), here, theme).join('\n');
}

function twinsAmong(theme, pitch, extras) {
	const pictures = extras.flatMap((more) =>
		Object.entries(states)
			// The cursor takes the place of the latest shot's own ring.
			.filter(([, it]) => !(it.latest && more.cursor))
			.map(([state, it]) => [drawn(it, pitch, theme, more), `${state} ${Object.keys(more)}`]),
	);
	return pictures
		.filter(([picture], at) => pictures.findIndex(([other]) => other === picture) < at)
		.map(([, state]) => `${state} at ${pitch.across}`);
}

test.each(looks)('every state is distinct with %j, at every size, and under the cursor too', (look) => {
	expect(pitches.flatMap((pitch) => twinsAmong(themeFor(look), pitch, [{}, { cursor: here }]))).toEqual([]);
});

test.each(colouredLooks)('every state is distinct with %j on the small board, which has no cursor', (look) => {
	expect(twinsAmong(themeFor(look), tiny, [{}])).toEqual([]);
});

const squarePitches = [tiny, ...pitches.filter(({ isSquare }) => isSquare)];

/** Gives the contrast of each pixel and character of the first cell with that cell's open water. */
async function contrastsOf(state, pitch, theme) {
	const firstCell = async (it) =>
		(await cellsAfter(drawn(it, pitch, theme), 3 * pitch.across, pitch.down)).filter(({ x }) => x < pitch.across);
	const [{ bg: water }] = await firstCell({});
	return (await firstCell(state)).flatMap(({ glyph, fg, bg }) =>
		[glyph ? fg : bg, bg].map((it) => contrast(it, water)),
	);
}

test.each(colouredLooks)('every mark of the pixel art has a contrast of 3 with the sea, with %j', async (look) => {
	const faint = [];
	for (const pitch of squarePitches.filter(({ across }) => across <= 8)) {
		for (const [name, state] of Object.entries({ ...states, cursor: { cursor: here } }).slice(1))
			if (Math.max(...(await contrastsOf(state, pitch, themeFor(look)))) < 3) faint.push(`${name} at ${pitch.across}`);
	}
	expect(faint).toEqual([]);
});

test.each(squarePitches.slice(-3))(
	'in cells of $across pixels, a miss has less ink than any other shot',
	async (pitch) => {
		const inkOf = async (name) =>
			(await contrastsOf(states[name], pitch, themeFor({ colours: trueColour }))).reduce((sum, it) => sum + it - 1, 0);
		for (const name of ['hit', 'debris', 'wreck', 'latest miss'])
			expect(await inkOf('miss'), name).toBeLessThan(await inkOf(name));
	},
);

test.each(pitches)('the cursor keeps inside a cell of $across characters', async (pitch) => {
	const neighbours = async (more) =>
		(await cellsAfter(drawn({}, pitch, themeFor({ colours: trueColour }), more), 3 * pitch.across, pitch.down)).filter(
			({ x }) => x < pitch.across || x >= 2 * pitch.across,
		);
	expect(await neighbours({ cursor: { row: 0, column: 1 } })).toEqual(await neighbours({}));
});

test.each(looks)('the cursor hides no figure of a certain hit, with %j', (look) => {
	for (const pitch of pitches.filter(({ isSquare }) => isSquare))
		expect(stripVTControlCharacters(drawn({}, pitch, themeFor(look), { cursor: here, odds: [1, 0, 0] }))).toContain(
			'100',
		);
});

test('with the art set to characters, no board has a half block', () => {
	const theme = themeFor({ colours: trueColour, art: 'characters' });
	for (const pitch of pitches)
		expect(
			Object.values(states)
				.map((state) => drawn(state, pitch, theme))
				.join(),
		).not.toMatch(/[▀▄]/);
});

test('the kinds of ship differ at every size, without colour too', () => {
	for (const colours of [trueColour, 0]) {
		for (const pitch of pitches) {
			const [destroyer, submarine] = [2, 3].map((index) =>
				drawn({ hulls: [{ ...hull('afloat').hulls[0], index }] }, pitch, themeFor({ colours })),
			);
			expect(submarine).not.toBe(destroyer);
		}
	}
});

test.each(Object.keys(palettes))('the %s theme has odds that only ever move away from the sea', (name) => {
	const theme = themeFor({ colours: trueColour, theme: name });
	const steps = Array.from({ length: 11 }, (_, step) =>
		contrast(heatColour(theme, step / 10)[0], theme.palette.sea[0]),
	);
	expect(steps).toEqual([...new Set(steps)].sort((one, other) => one - other));
});

test('with four ships sunk, the live hit is the only fire on the board', async () => {
	const sunk = 'B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2'.split(' ');
	const replies = [...sunk, ''].map((_, at) => `${'IJ'[at % 2]}${1 + (at >> 1)}`);
	const game = fire(classicGame(), ...[...sunk, 'A4'].flatMap((cell, at) => [cell, replies[at]]));
	const scene = sceneOf(viewOf(game, 0), 1);
	expect(scene.hulls.map(({ ship }) => ship)).toEqual(game.opening.fleets[1].slice(1));

	const lines = drawSea(scene, measureBoard(pitches.at(-2), 10, 10), here, themeFor({ colours: trueColour }));
	const burning = (await cellsAfter(lines.join('\n'), 40, 20))
		.filter(({ bg }) => (bg >> 16) - (bg & 255) > 100)
		.map(({ x, y }) => `${'ABCDEFGHIJ'[y >> 1]}${1 + (x >> 2)}`);
	expect([...new Set(burning)]).toEqual(['A4']);
});
