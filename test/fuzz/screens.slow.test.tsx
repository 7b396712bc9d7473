import { cpSync } from 'node:fs';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { Playback } from '../../source/coach/playback.js';
import { createRandom, pick } from '../../source/engine/random.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { playbackOf } from '../../source/history/past-game.js';
import { makeSetup } from '../../source/modes/setup.js';
import { PuzzleSession } from '../../source/practice/puzzles.js';
import { openRealBoard } from '../../source/practice/real-board.js';
import { openDaily } from '../../source/session/daily.js';
import { homePath } from '../../source/storage/home.js';
import { nextPuzzle } from '../../source/ui/route.js';
import { inProcess } from '../../source/worker/client.js';
import { playDaily } from '../support/daily.js';
import { friendAt } from '../support/friends.js';
import { scale } from '../support/fuzz.js';
import { playOut, randomGame } from '../support/games.js';
import { renderApp } from '../support/screen.js';
import { start } from '../support/sessions.js';

vi.mock('../../source/net/relays/pool.js', () => import('../support/fake-pool.js'));

const moves = ['up', 'down', 'left', 'right', 'enter', 'enter', 'tab'];
const keys = [
	...moves,
	...moves,
	...moves,
	'escape',
	'backtab',
	'backspace',
	'pagedown',
	'pageup',
	'home',
	'end',
	...' :?msxyrtouvngG123acw+,é😀JоΩ',
];
const pastes = ['b7', 'galaxy\r', 'A1 miss\rB2 hit', '4,3', '\x1b[31m\x07😀'.repeat(40)];
const sizes = [
	[80, 24],
	[80, 24],
	[60, 20],
	[40, 16],
	[200, 50],
	[41, 70],
	[20, 5],
];

const battle = (name, opponents, choices) => async (seed) => ({
	type: 'battle',
	session: await start({ ...makeSetup(name, ruleSets[name], { seed, opponents }), ...choices }),
});
const replay = (name) => (seed) => ({
	type: 'replay',
	playback: new Playback(recordOf(playOut(randomGame(ruleSets[name], seed), ['hunter'], seed).at(-1))),
});

const starts = {
	menu: () => null,
	settings: () => ({ screen: 'settings' }),
	placement: (seed) => ({ type: 'new-game', setup: makeSetup('russian', ruleSets.russian, { seed }) }),
	adviser: () => ({ screen: 'adviser', board: openRealBoard({ ...ruleSets.classic, size: 6, ships: [3, 2, 2] }) }),
	'hot seat': battle('melee', ['human', 'density']),
	'one screen': battle('salvo', ['human'], { sharesScreen: true, names: ['山田太郎'.repeat(4), 'Bo'] }),
	'a friend on another machine': (seed) => friendAt({ ...ruleSets.melee, seats: 2 }, seed),
	'a friend who places': (seed) => friendAt(ruleSets.salvo, seed),
	'the daily fleet': async () => ({ type: 'battle', session: await openDaily(inProcess) }),
	"the daily fleet's result": async () => ({ type: 'battle', session: await playDaily('2026-08-31') }),
	'replay of a daily fleet': async () => ({ type: 'replay', playback: playbackOf(await playDaily()) }),
	lessons: () => nextPuzzle(new PuzzleSession(inProcess)),
	puzzles: () => {
		cpSync(new URL('../fixtures/stored/puzzles-v1', import.meta.url), homePath(), { recursive: true });
		return nextPuzzle(new PuzzleSession(inProcess));
	},
	'watching two bots': battle('classic', ['hunter'], { seats: ['hunter', 'random'] }),
	'replay of salvo': replay('salvo'),
	'replay of melee': replay('melee'),
	...Object.fromEntries(ruleSetNames.map((name) => [name, battle(name, ['hunter'])])),
};

/** In a battle that is still open, a ship afloat may be drawn only on the first board, which is the viewer's own. */
function hullsOnOtherBoards(frame) {
	// The daily fleet and a puzzle have only the one board, on which no ship is ever drawn afloat.
	if (/(Daily . \d|Puzzles . ).* Aim /.test(frame.split('\n')[0]))
		return frame.split('\n').filter((line) => /^┃[^┃]*[╍╏═◉◖◗▀]/.test(line));
	if (!/turn \d+.* (Aim|Scan|Move) /.test(frame.split('\n')[0])) return [];
	return frame.split('\n').filter((line) =>
		/[╍╏═◉◖◗▐▌▀]/.test(
			line
				.split(/[│┃][│┃]/)
				.slice(1)
				.join(),
		),
	);
}

/** As `q` is left out of the keys, so is a click on it. */
function quitsAt(app, x, y) {
	const start = app.frame().split('\n')[y]?.indexOf('q quit') ?? -1;
	return start >= 0 && x >= start;
}

const cases = Object.keys(starts).flatMap((name) =>
	Array.from({ length: scale }, (_, seed) => [name, `${scale}/${seed}`]),
);

test.each(cases)('random keys, clicks and resizes from %s (%s)', async (name, seed) => {
	cpSync(new URL('../fixtures/stored/v1/games', import.meta.url), homePath('games'), { recursive: true });
	const random = createRandom(`${name} ${seed}`);
	const app = await renderApp(await starts[name](seed));
	let [columns, rows] = [80, 24];
	for (let step = 0; step < 120; step++) {
		const roll = random.below(20);
		if (roll === 0) {
			[columns, rows] = pick(random, sizes);
			await app.resize(columns, rows);
		} else if (roll < 3) {
			const place = [random.below(columns), random.below(rows), pick(random, ['left', 'left', 'right'])];
			for (let click = 0; click < roll && !quitsAt(app, ...place); click++) await app.click(...place);
		} else if (roll === 3) await app.paste(pick(random, pastes));
		else if (roll === 4) await app.wheel(pick(random, ['up', 'down', 'left', 'right']));
		else if (roll === 5) await app.drag(...[0, 1].map(() => [random.below(columns), random.below(rows - 2)]));
		else await app.press(pick(random, keys));
		if (app.frame().includes('Pass the keyboard') && random.below(2) === 0) await app.press('y');

		const lines = app.frame().split('\n');
		expect(app.frame()).toMatch(/quit|cancel|put back|y yes|play on/);
		expect(app.frame()).not.toMatch(/undefined|NaN|null|\[object/);
		expect(lines.length).toBeLessThan(rows);
		expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
		expect(hullsOnOtherBoards(app.frame())).toEqual([]);
	}
	// An app that has crashed no longer redraws.
	await app.resize(19, 6);
	expect(app.frame()).toContain('too small');
});
