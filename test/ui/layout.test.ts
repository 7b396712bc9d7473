import { expect, test } from 'vitest';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { layOutSingle } from '../../source/layout/board.js';
import { layOutGame } from '../../source/layout/game.js';
import { spaceOf, viewportOf } from '../../source/layout/viewport.js';

const spaceAt = (columns, rows, wantsPixelBoards = true) =>
	spaceOf({ viewport: viewportOf(columns, rows), wantsPixelBoards });

test.each([
	[80, 23, [2, 4]],
	[80, 24, [2, 4]],
	[120, 30, [4, 4]],
	[160, 44, [6, 8]],
	[200, 50, [8, 8]],
])('in a window of %i×%i, the cells of the two classic boards are %j characters wide', (columns, rows, widths) => {
	const { boards } = layOutGame(ruleSets.classic, spaceAt(columns, rows));
	expect(boards.map(({ pitch }) => pitch.across)).toEqual(widths);
});

test('where half blocks have gaps, both boards at 80×24 are in characters', () => {
	const { boards } = layOutGame(ruleSets.classic, spaceAt(80, 24, false));
	expect(boards.map(({ pitch }) => pitch.isSquare)).toEqual([false, false]);
});

test.each(ruleSetNames)('at 80×24 the board in play in %s is pixel art, and holds still when the game ends', (name) => {
	const [playing, ended] = ['log', 'result'].map((use) =>
		layOutGame(ruleSets[name], spaceAt(80, 24), use).boards.at(-1),
	);
	expect(playing.pitch.isSquare).toBe(true);
	expect(ended).toEqual(playing);
});

test('at 80×24 a board that is alone is pixel art, with a result too', () => {
	expect([false, true].map((hasResult) => layOutSingle(10, spaceAt(80, 24), hasResult).pitch.across)).toEqual([4, 4]);
});

const overlap = (one, other) =>
	one.x < other.x + other.width &&
	other.x < one.x + one.width &&
	one.y < other.y + other.height &&
	other.y < one.y + one.height;

function faultOf(rules, space, use) {
	const { boards, slots } = layOutGame(rules, space, use);
	// A board's heading may run on over the fleet that is beside it.
	const seas = boards.map((it) => ({ ...it, width: Math.min(it.width, 3 + it.columns * it.pitch.across) }));
	const areas = [...seas, ...slots];
	const held = slots.map(({ holds }) => holds);
	if (boards.length < 2) return 'a board is missing';
	if (!held.includes(use === 'result' ? 'result' : 'log')) return 'a panel is missing';
	if (use !== 'result' && held.includes('roster') !== rules.seats > 2) return 'the roster is wrong';
	if (areas.some(({ width, height }) => width < 1 || height < 1)) return 'an area is empty';
	if (areas.some(({ x, y, width }) => x < 0 || y < -1 || x + width > space.width))
		return 'an area is out of the window';
	// The smallest pixel art may run on beside the notice.
	if (areas.some(({ y, height, pitch }) => y + height > space.height + Number(pitch?.across === 4)))
		return 'an area is too tall';
	return areas.some((one, at) => areas.slice(at + 1).some((other) => overlap(one, other))) ? 'two areas overlap' : null;
}

test.each([
	['classic', ruleSets.classic],
	['russian', ruleSets.russian],
	['melee', ruleSets.melee],
	...[6, 26].map((size) => [`a melee of 8 on ${size}×${size}`, { ...ruleSets.melee, size, seats: 8 }]),
])('every layout of %s fits its window, with nothing missing or on top of something else', (_, rules) => {
	const faults = [];
	for (let columns = 40; columns < 260; columns += 7)
		for (let rows = 16; rows < 72; rows += rows < 32 ? 1 : 3)
			for (const wantsPixelBoards of [true, false])
				for (const use of ['log', 'notes', 'result']) {
					const fault = faultOf(rules, spaceAt(columns, rows, wantsPixelBoards), use);
					if (fault) faults.push(`${fault} at ${columns}×${rows}, for ${use}, with pixels ${wantsPixelBoards}`);
				}
	expect(faults.slice(0, 5)).toEqual([]);
});
