import { cpSync } from 'node:fs';
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { showsResult } from '../../source/app/battle/state.js';
import { captionsOf, contextOf } from '../../source/app/model.js';
import { update } from '../../source/app/update.js';
import { Playback } from '../../source/coach/playback.js';
import { createRandom, pick } from '../../source/engine/random.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { layOutSingle } from '../../source/layout/board.js';
import { layOutGame } from '../../source/layout/game.js';
import { spaceOf } from '../../source/layout/viewport.js';
import { makeSetup, missionLineup } from '../../source/modes/setup.js';
import { missions } from '../../source/progress/missions.js';
import { homePath } from '../../source/storage/home.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { channelsOf } from '../../source/ui/theme/colour.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { openApp, openBattle } from '../support/app.js';
import { playDaily } from '../support/daily.js';
import { friendAt } from '../support/friends.js';
import { scale, sized } from '../support/fuzz.js';
import { classicGame, playOut, randomGame } from '../support/games.js';
import { storeWonCampaign } from '../support/missions.js';
import { frameOf, renderApp } from '../support/screen.js';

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

const game = (name, opponents, choices) => (seed) => ({
	type: 'new-game',
	setup: { ...makeSetup(name, ruleSets[name], { seed, opponents, autoPlace: true }), ...choices },
});
const replay = (name) => (seed) => ({
	type: 'replay',
	playback: new Playback(recordOf(playOut(randomGame(ruleSets[name], seed), ['hunter'], seed).at(-1))),
});
const fromMenu = (...path) => Object.assign(() => null, { path });

const starts = {
	menu: fromMenu(),
	settings: fromMenu('Settings'),
	statistics: fromMenu('Statistics'),
	'the form of rules': fromMenu('More games', 'Custom'),
	'the campaign': fromMenu('Campaign'),
	"the campaign's ending": () => {
		storeWonCampaign();
		return { type: 'campaign', isEnding: true };
	},
	'a hunt': () => ({ type: 'new-game', setup: { ...missionLineup(missions[0], [0, 0]), seed: 'hunt' } }),
	'the form for hosting': fromMenu('Play a friend', 'Host'),
	placement: game('russian', ['hunter'], { autoPlace: false }),
	'placement at one keyboard': game('classic', ['human'], { autoPlace: false }),
	adviser: () => ({ type: 'real-board', rules: { ...ruleSets.classic, size: 6, ships: [3, 2, 2] } }),
	'hot seat': game('melee', ['human', 'density']),
	'one screen': game('salvo', ['human'], { sharesScreen: true, names: ['山田太郎'.repeat(4), 'Bo'] }),
	'a friend on another machine': (seed) => friendAt({ ...ruleSets.melee, seats: 2 }, seed),
	'a friend who places': (seed) => friendAt(ruleSets.salvo, seed),
	'the daily fleet': () => ({ type: 'daily' }),
	"the daily fleet's result": () => playDaily('2026-08-31').then(() => ({ type: 'daily', date: '2026-08-31' })),
	'replay of a daily fleet': () => playDaily().then(() => ({ type: 'past-game' })),
	lessons: () => ({ type: 'puzzles' }),
	puzzles: () => {
		cpSync(new URL('../fixtures/stored/puzzles-v1', import.meta.url), homePath(), { recursive: true });
		return { type: 'puzzles' };
	},
	'watching two bots': game('classic', ['hunter'], { seats: ['hunter', 'random'] }),
	'replay of salvo': replay('salvo'),
	'replay of melee': replay('melee'),
	...Object.fromEntries(ruleSetNames.map((name) => [name, game(name, ['hunter'])])),
};

async function begin(open, name, seed) {
	cpSync(new URL('../fixtures/stored/v1/games', import.meta.url), homePath('games'), { recursive: true });
	const app = await open(await starts[name](seed));
	for (const entry of starts[name].path ?? []) await app.choose(entry);
	return app;
}

/** Gives every object that can be reached from a value, apart from the insides of typed arrays. */
function objectsIn(value, found = new Set(), isKnown = () => false) {
	if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || found.has(value) || isKnown(value))
		return found;
	found.add(value);
	for (const part of Object.values(value)) objectsIn(part, found, isKnown);
	return found;
}

/** A screen has secrets to keep while someone is still looking for a fleet on it. */
function viewWithSecrets({ type, game, view }) {
	if (type === 'puzzle') return view;
	return type === 'battle' && game.viewer !== null && !game.view.outcome ? game.view : null;
}

/** Gives whatever the model holds that could place a ship which is not the viewer's own. */
function leaksInModel(app) {
	const { type, game } = app.screen();
	const seeds = [...objectsIn(app.state().stack)].filter((it) => 'seed' in it);
	if (type === 'hand-over')
		return [...seeds, ...[...objectsIn(app.screen())].filter((it) => 'direction' in it || 'sides' in it)];
	const view = viewWithSecrets(app.screen());
	if (type !== 'battle' || !view) return seeds;
	const ships = [...objectsIn(app.screen())].filter((it) => 'direction' in it && !view.fleet.includes(it));
	return [...seeds, ...ships, ...(view.seat === game.viewer ? [] : [view])];
}

/** In pixel art, only the hull of a ship that is afloat has one of these colours. */
const hullColours = ['deck', 'wood', 'gun', 'submarine'].map((name) =>
	channelsOf(palettes.standard[name][0]).join(';'),
);
const hullColour = new RegExp(`;2;(${hullColours.join('|')})m`);
/** A wreck, which everyone may see, keeps its hull's edges but has `░` between them. */
const hullGlyph = /[╍╏═◉▀]|[◖▐](?!░)|(?<!░)[◗▌]/;

/** A ship afloat may be drawn only on the viewer's own board. That is the first, unless it is the one in play. */
function leaksInFrame(app, frame, view) {
	const screen = app.screen();
	const space = spaceOf(contextOf(app.state()), captionsOf(app.state()).notice);
	const hasResult = screen.type === 'battle' && showsResult(screen);
	const isSingle = view.rules.solo || (screen.type === 'puzzle' && view.fleet.length === 0);
	const boards = isSingle
		? [layOutSingle(view.rules.size, space, hasResult)]
		: layOutGame(view.rules, space, hasResult ? 'result' : 'log').boards;
	const isInPlay =
		['move', 'dealt'].includes(screen.activity?.type) &&
		(view.rules.seats > 2 || boards[0].pitch !== boards.at(-1).pitch);
	const own = isSingle || view.fleet.length === 0 ? undefined : boards.at(isInPlay ? -1 : 0);
	const lines = frame.split('\n').slice(1);
	return boards
		.filter((board) => board !== own)
		.flatMap(({ x, y, width, height }) => lines.slice(y + 1, y + height).map((line) => sliceAnsi(line, x, x + width)))
		.filter((line) => hullColour.test(line) || hullGlyph.test(stripVTControlCharacters(line)));
}

function checkFrame(app, frame) {
	const { width, height, isTooSmall } = app.state().viewport;
	const lines = frame.split('\n');
	expect(stripVTControlCharacters(frame)).toMatch(isTooSmall ? /too small/ : /quit|cancel|put back|y yes|play on/);
	expect(frame).not.toMatch(/undefined|NaN|null|\[object/);
	expect(lines.length).toBeLessThanOrEqual(height);
	expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
	const view = viewWithSecrets(app.screen());
	if (view && !isTooSmall) expect(leaksInFrame(app, frame, view)).toEqual([]);
}

test.each([0, trueColour])('the checks for leaks find a fleet that is on show in %i colours', async (colours) => {
	const app = await openBattle('classic', { game: classicGame(), colours });
	expect(leaksInFrame(app, frameOf(app), viewWithSecrets(app.screen()))).toEqual([]);
	const { game: snapshot } = app.screen();
	const revealed = [snapshot.view.fleet, structuredClone(snapshot.view.fleet)];
	await app.send({
		type: 'arrival',
		id: 1,
		isNew: true,
		arrival: { type: 'battle', game: { ...snapshot, view: { ...snapshot.view, revealed } } },
	});
	expect(leaksInModel(app)).toHaveLength(5);
	expect(leaksInFrame(app, frameOf(app), viewWithSecrets(app.screen()))).not.toEqual([]);
});

function randomMessage(random) {
	const cell = { row: random.below(6), column: random.below(6) };
	const [columns, rows] = pick(random, sizes);
	return (
		[
			{ type: 'resize', columns, rows },
			{ type: 'click', cell, side: random.below(3), button: pick(random, ['left', 'left', 'right']) },
			{ type: 'drag', cell, isDrop: random.below(2) === 0 },
			{ type: 'row', row: random.below(16) },
			{ type: 'paste', text: pick(random, pastes) },
			{ type: 'wheel', key: pick(random, ['up', 'down', 'left', 'right']) },
		][random.below(24)] ?? { type: 'key', key: pick(random, keys) }
	);
}

/** `update` must give the same twice over, from a frozen model, with no clock and no chance to draw on. */
function checkPurity(model, message) {
	for (const object of objectsIn(model, new Set(), Object.isFrozen)) Object.freeze(object);
	const real = [Date.now, Math.random, performance.now];
	Date.now = Math.random = performance.now = () => expect.fail('update is not pure');
	try {
		expect(isDeepStrictEqual(update(model, message), update(model, message))).toBe(true);
	} finally {
		[Date.now, Math.random, performance.now] = real;
	}
}

const cases = Object.keys(starts).flatMap((name) =>
	Array.from({ length: scale }, (_, seed) => [name, `${scale}/${seed}`]),
);

test.each(cases)('random messages from %s (%s)', async (name, seed) => {
	const random = createRandom(`${name} ${seed}`);
	// Colour changes the layout as well as the art.
	const colours = pick(random, [0, trueColour]);
	const app = await begin((at) => openApp(at, { colours }), name, seed);
	for (let step = 0; step < sized(80, 300); step++) {
		// A burst meets screens that are still waiting for a reply.
		const burst = Array.from({ length: pick(random, [1, 1, 1, 4]) }, () => randomMessage(random));
		if (app.screen().type === 'hand-over' && random.below(2) === 0) burst.push({ type: 'key', key: 'y' });
		checkPurity(app.state(), burst[0]);
		for (const message of burst) app.store.dispatch(message);
		expect(await app.advance(random.below(400))).not.toMatch(/undefined|NaN|null|\[object/);
		expect(leaksInModel(app)).toEqual([]);
		if (step % sized(40, 10) === 9) checkFrame(app, frameOf(app));
	}
	// Nobody is stranded: Esc, and a yes where one is asked for, lead back to the menu.
	await app.resize(80, 24);
	await app.until(() => app.state().typedAhead.length === 0);
	for (let tries = 0; tries < 30 && app.stack().length > 1; tries++)
		await app.press(app.text().includes('y yes') ? 'y' : 'escape');
	expect([app.stack(), app.hasQuit()]).toEqual([['menu'], false]);
});

/** As `q` is left out of the keys, so is a click on it. */
function quitsAt(app, x, y) {
	const start = app.frame().split('\n')[y]?.indexOf('q quit') ?? -1;
	return start >= 0 && x >= start;
}

const drawn = sized(['menu', 'placement', 'melee'], Object.keys(starts));

test.each(drawn)('random keys and clicks through Ink from %s', async (name) => {
	const random = createRandom(`${name} ${scale}`);
	const app = await begin(renderApp, name, `${scale}`);
	for (let step = 0; step < sized(20, 120); step++) {
		const { width, height } = app.state().viewport;
		const roll = random.below(sized(10, 20));
		if (roll === 0) await app.resize(...pick(random, sizes));
		else if (roll < 3) {
			const place = [random.below(width), random.below(height + 1), pick(random, ['left', 'left', 'right'])];
			for (let click = 0; click < roll && !quitsAt(app, ...place); click++) await app.click(...place);
		} else if (roll === 3) await app.paste(pick(random, pastes));
		else if (roll === 4) await app.wheel(pick(random, ['up', 'down', 'left', 'right']));
		else if (roll === 5) await app.drag(...[0, 1].map(() => [random.below(width), random.below(height - 1)]));
		else await app.press(pick(random, keys));
		if (app.screen().type === 'hand-over' && random.below(2) === 0) await app.press('y');
		checkFrame(app, app.frame());
	}
	// An app that has crashed no longer redraws.
	expect(await app.resize(19, 6)).toContain('too small');
});
