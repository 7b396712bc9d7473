import xterm from '@xterm/headless';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../source/engine/game.js';
import { ruleSets } from '../../source/engine/rules.js';
import { measureBoard, pitches } from '../../source/layout/board.js';
import { layOutGame } from '../../source/layout/game.js';
import { spaceOf, viewportOf } from '../../source/layout/viewport.js';
import { hullSprite } from '../../source/ui/art/art.js';
import { cellArt, inks, shipArt, wreckInks } from '../../source/ui/art/sprites.js';
import { drawSea } from '../../source/ui/board/board.js';
import { heatColour } from '../../source/ui/board/heat.js';
import { openWater, sceneOf } from '../../source/ui/board/scene.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { makeTheme } from '../../source/ui/theme/theme.js';
import { classicGame, fire } from '../support/games.js';

const here = { row: 0, column: 0 };
const lengths = { carrier: 5, battleship: 4, destroyer: 3, submarine: 3, patrolship: 2, boat: 1 };

test.each([4, 6, 8])('the sprites for cells of %i pixels fit their cells, and use known inks', (side) => {
	const shapeOf = (sprite) => sprite.map((row) => row.length);
	for (const [name, art] of Object.entries(shipArt)) {
		expect(shapeOf(art[side]), name).toEqual(new Array(side).fill(side * lengths[name]));
		expect([...art[side].join('')].filter((ink) => ink !== '.' && !(inks[ink] && wreckInks[ink]))).toEqual([]);
		expect([...art.across, ...art.down, art.profile].map((text) => text.length / lengths[name])).toEqual([
			3, 3, 1, 1, 2,
		]);
	}
	const { corners, ...marks } = cellArt;
	expect(shapeOf(corners[side])).toEqual(new Array(Math.max(6, side)).fill(Math.max(6, side)));
	for (const [name, art] of Object.entries(marks)) expect(shapeOf(art[side]), name).toEqual(new Array(side).fill(side));
	const upright = hullSprite(shipArt.carrier, { length: 26, direction: 'vertical' }, side);
	expect(shapeOf(upright)).toEqual(new Array(26 * side).fill(side));
});

const looks = [
	...Object.keys(palettes).flatMap((name) => [trueColour, 256, 16].map((colours) => [name, { colours, ascii: false }])),
	['standard', { colours: 0, ascii: false }],
	['standard', { colours: 0, ascii: true }],
	['standard', { colours: 16, ascii: true }],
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
	'in a salvo': { aimed: [here] },
};

/** Three cells, of which the first holds the state. */
function drawn(state, pitch, theme, more) {
	const scene = { rules: ruleSets.classic, squares: [{ ...openWater, ...state }, openWater, openWater], hulls: [] };
	return drawSea({ ...scene, ...state, ...more }, measureBoard(pitch, 1, 3), here, theme).join('\n');
}

test.each(looks)(
	'every state is distinct in %s with %j, at every size, and under the cursor too',
	(name, capabilities) => {
		const theme = makeTheme(capabilities, name);
		for (const pitch of pitches) {
			const pictures = [{}, { cursor: here }].flatMap((more) =>
				Object.entries(states).map(([state, it]) => [drawn(it, pitch, theme, more), `${state} ${Object.keys(more)}`]),
			);
			const twins = pictures.filter(([picture], at) => pictures.findIndex(([other]) => other === picture) < at);
			expect(twins.map(([, state]) => `${state} at ${pitch.across}`)).toEqual([]);
		}
	},
);

test('the kinds of ship differ at every size, without colour too', () => {
	for (const colours of [trueColour, 0]) {
		for (const pitch of pitches) {
			const [destroyer, submarine] = [2, 3].map((index) =>
				drawn({ hulls: [{ ...hull('afloat').hulls[0], index }] }, pitch, makeTheme({ colours, ascii: false })),
			);
			expect(submarine).not.toBe(destroyer);
		}
	}
});

const luminance = (rgb) =>
	[16, 8, 0]
		.map((shift) => ((rgb >> shift) & 255) / 255)
		.map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4))
		.reduce((sum, level, at) => sum + level * [0.2126, 0.7152, 0.0722][at], 0);
const contrast = (one, other) => Math.exp(Math.abs(Math.log((luminance(one) + 0.05) / (luminance(other) + 0.05))));

describe.each(Object.keys(palettes))('the %s theme', (name) => {
	test('has text that reads on dark and on light terminals', () => {
		for (const role of ['muted', 'border', 'accent', 'good', 'bad', 'warning'])
			for (const paper of [0x1e1e1e, 0xffffff])
				expect(contrast(palettes[name][role][0], paper), role).toBeGreaterThan(3);
	});

	test('has odds that only ever move away from the sea', () => {
		const theme = makeTheme({ colours: trueColour, ascii: false }, name);
		const steps = Array.from({ length: 11 }, (_, step) =>
			contrast(heatColour(theme, step / 10)[0], theme.palette.sea[0]),
		);
		expect(steps).toEqual([...new Set(steps)].sort((one, other) => one - other));
	});
});

test('with four ships sunk, the live hit is the only fire on the board', async () => {
	const sunk = 'B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2'.split(' ');
	const replies = [...sunk, ''].map((_, at) => `${'IJ'[at % 2]}${1 + (at >> 1)}`);
	const game = fire(classicGame(), ...[...sunk, 'A4'].flatMap((cell, at) => [cell, replies[at]]));
	const scene = sceneOf(viewOf(game, 0), 1);
	expect(scene.hulls.map(({ ship }) => ship)).toEqual(game.opening.fleets[1].slice(1));

	const theme = makeTheme({ colours: trueColour, ascii: false });
	const screen = new xterm.Terminal({ cols: 40, rows: 21, convertEol: true, allowProposedApi: true });
	const lines = drawSea(scene, measureBoard({ across: 4, down: 2 }, 10, 10), here, theme);
	await new Promise((resolve) => screen.write(lines.join('\n'), resolve));
	const burning = new Set();
	for (let at = 0; at < 40 * 20; at++) {
		const [x, y] = [at % 40, Math.floor(at / 40)];
		const rgb = screen.buffer.active.getLine(y).getCell(x).getBgColor();
		if ((rgb >> 16) - (rgb & 255) > 100) burning.add(`${'ABCDEFGHIJ'[y >> 1]}${1 + (x >> 2)}`);
	}
	expect([...burning]).toEqual(['A4']);
});

test.each([
	[80, 24, 3],
	[120, 35, 4],
	[160, 44, 6],
	[200, 50, 8],
])('a classic cell in a window of %i×%i is %i characters wide', (width, rows, across) => {
	expect(layOutGame(ruleSets.classic, spaceOf(viewportOf(width, rows))).board.pitch.across).toBe(across);
});

test('every layout fits its window, and a melee always has its roster', () => {
	for (const rules of [
		ruleSets.classic,
		ruleSets.melee,
		...[6, 26].map((size) => ({ ...ruleSets.melee, size, seats: 8 })),
	]) {
		for (let width = 40; width < 260; width += 7) {
			for (let height = 12; height < 70; height += 3) {
				const { board, across, down, below, beside, width: grid } = layOutGame(rules, { width, height, wrapped: 0 });
				const fits =
					across >= 1 && across * down >= 2 && across * board.width <= grid && grid + (beside[0]?.width ?? 0) === width;
				const slots = [...below, ...beside].map(({ holds }) => holds);
				const isWhole = slots.includes('log') && slots.includes('roster') === rules.seats > 2;
				if (!fits || !isWhole || down * board.height + (below[0]?.height ?? 0) > height)
					expect.fail(`${rules.seats} seats of size ${rules.size} in ${width}×${height}`);
			}
		}
	}
});
