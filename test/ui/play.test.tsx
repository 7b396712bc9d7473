import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { reduceBattle } from '../../source/app/battle/battle.js';
import { startBattle } from '../../source/app/battle/state.js';
import { viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { makeCell } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { classicGame, fire, labGame, stackedCells } from '../support/games.js';
import { renderApp, renderBattle } from '../support/screen.js';
import { start } from '../support/sessions.js';

const myActions = ({ model }) => entriesOf(model.game.seats[0].log).filter(({ by }) => by === 0);
const myShots = (app) =>
	myActions(app).flatMap(({ cell }) => (cell ? [makeCell(app.model.game.opening.rules, cell)] : []));

test('Enter alone reaches the first shot', async () => {
	const app = await renderApp();
	expect(await app.press('enter', 'enter', 'enter')).toContain('Aim A1');
	expect(await app.press('enter')).toMatch(/You +A1 +(missed|hit)/);
});

test('a whole game by keyboard, and a rematch', async () => {
	const app = await renderBattle('classic', { game: classicGame(), opponents: ['random'] });
	for (const cell of stackedCells) await app.press(`:${cell}`, 'enter');
	expect(await app.until(/You win!/)).toContain('17, with 17 hits');
	expect(await app.press('enter')).toContain('You win!');
	expect(await app.press('r')).toContain('place your ships');
});

describe('placement', () => {
	const open = () => renderApp({ type: 'new-game', setup: makeSetup('classic', ruleSets.classic, { seed: 'test' }) });

	test('a ship is picked up, stops at the edge, and goes back on Esc', async () => {
		const app = await open();
		const dealt = app.frame();
		expect(await app.press(' ', 'j'.repeat(12), 'l'.repeat(12))).toMatch(/J6 horizontal|F10 vertical/);
		expect(await app.press('escape')).toBe(dealt);
		expect(await app.press('s')).not.toBe(dealt);
	});

	test('a ship cannot be put down on another, and is in the battle where it was put', async () => {
		const app = await open();
		await app.press(' ');
		if (app.frame().includes('vertical')) await app.press('r');
		await app.press('h'.repeat(9), 'k'.repeat(9));
		while (!app.frame().includes('would overlap')) await app.press('j');
		expect(await app.press('enter')).toContain('would overlap');
		while (!app.frame().includes('fits here')) await app.press('j');
		const [, row] = /([A-J])1 horizontal/.exec(app.frame());
		expect(await app.press('enter', 'enter')).toMatch(new RegExp(`Aim A1[\\s\\S]* ${row} ▐╍{8}■■╍{3}▌`));
	});
});

describe('no turn is lost', () => {
	test('to any key but Enter and Space', async () => {
		const app = await renderBattle('classic');
		await app.press('abcdefgimnoprstuvwyz0123456789,.;[]ABC', 'tab', 'backspace');
		expect(myActions(app)).toEqual([]);
	});

	test('to a double Enter, or a cell already shot', async () => {
		const app = await renderBattle('classic', { pace: 30 });
		await app.press('enter', 'enter', 'enter');
		await app.until(/Your turn|already/);
		expect(await app.press('enter')).toContain('A1 has already been shot.');
		expect(myShots(app)).toEqual(['A1']);
	});

	test('to a mistyped cell, or one typed without its colon', async () => {
		const app = await renderBattle('classic');
		await app.press(':k11', 'enter', 'enter', 'escape');
		expect(await app.press('b7', 'enter')).toContain('Aim B7');
		expect(myShots(app)).toEqual([]);
	});

	test.each(['b 7', 'b77', 'z9', 's', 'm'])('to %j and Enter', async (typed) => {
		const app = await renderBattle('classic');
		await app.press(typed, 'enter');
		expect(myActions(app)).toEqual([]);
	});

	test('to help in the middle of a scan', async () => {
		const app = await renderBattle('tactics');
		await app.press('s?', 'escape', 'enter');
		expect(myActions(app)).toMatchObject([{ type: 'scan' }]);
	});

	test('to a target that goes out while a cell is being typed', () => {
		const game = fire(labGame(ruleSets.melee), '1>0,0', '2>5,5', '1>1,2', '1>2,5', '2>5,5', '0>5,5', '1>4,2');
		const typed = (state, text) => text.reduce((next, key) => reduceBattle(next, { type: 'input', input: key }), state);
		const half = typed(startBattle(viewOf(game, 0)), [...':2,']);
		const moved = reduceBattle(half, {
			type: 'view',
			view: viewOf(fire(game, '2>5,5', '0>5,5'), 0),
			control: 'playing',
		});
		expect(moved.message.text).toMatch(/next opponent/);
		expect(typed(moved, ['1', 'enter']).intent.action).toEqual({
			type: 'shoot',
			target: 2,
			cell: { row: 2, column: 1 },
		});
	});

	test('to a repeat, until it is confirmed', async () => {
		const app = await renderBattle('quick', { game: fire(labGame(), '0,0', '5,5') });
		expect(await app.press('enter')).toContain('Press Enter again');
		await app.press('l', 'h', 'enter');
		expect(myShots(app)).toEqual(['(0,0)']);
		await app.press('enter');
		expect(myShots(app)).toEqual(['(0,0)', '(0,0)']);
	});

	test('to a double Enter on a move or a scan', async () => {
		const app = await renderBattle('tactics', { game: labGame(ruleSets.tactics) });
		await app.press('m', 'tab', 'enter', 'enter', 's', 'enter', 'enter');
		expect(myActions(app)).toMatchObject([{ type: 'move', ship: 1, step: 1 }, { type: 'scan' }]);
		expect(app.frame()).not.toMatch(/m move|s scan/);
	});
});

describe('during the reply', () => {
	test('the cursor moves, and shots typed ahead are fired in order', async () => {
		const app = await renderBattle('classic', { pace: 'slow' });
		expect(await app.press('enter', 'l')).toMatch(/Aim A2[\s\S]*is aiming/);
		await app.press('enter', 'j', 'enter', ':j10', 'enter');
		await app.until(/You +J10/);
		expect(myShots(app)).toEqual(['A1', 'A2', 'B2', 'J10']);
	});

	test('the move key waits for the turn', async () => {
		const app = await renderBattle('tactics', { game: labGame(ruleSets.tactics), pace: 'slow' });
		await app.press('enter', 'm');
		expect(await app.until(/Move ship/)).toContain('1 move left');
	});
});

test('Tab picks the target', async () => {
	const app = await renderBattle('melee');
	await app.press('tab', 'enter');
	expect(myActions(app)).toMatchObject([{ type: 'shot', target: 2 }]);
});

test('keys do nothing while the window is too small, and the cursor is kept', async () => {
	const app = await renderBattle('classic');
	await app.press('jl');
	await app.resize(20, 8);
	await app.press('enter');
	await app.resize(80, 24);
	expect([app.frame().includes('Aim B2'), myShots(app)]).toEqual([true, []]);
});

test('a game with no person in it is watched, and no key plays for either side', async () => {
	const setup = { ...makeSetup('quick', ruleSets.quick, { seed: 'test' }), seats: ['hunter', 'random'] };
	const paused = await renderApp({ type: 'battle', session: await start(setup) }, { pace: 'slow' });
	expect(await paused.press('xye', 't')).toMatchSnapshot();
	const app = await renderApp({ type: 'battle', session: await start(setup) });
	expect(await app.until(/Hunter wins!/)).not.toMatch(/you/i);
});

test('a watched game can be paused, stepped through, sped up and skipped', async () => {
	const setup = { ...makeSetup('classic', ruleSets.classic, { seed: 'test' }), seats: ['hunter', 'random'] };
	const session = await start(setup);
	const shots = () => session.snapshot().view.log.length;
	const app = await renderApp({ type: 'battle', session }, { pace: 'slow' });
	await app.press('n', 'n', 'enter');
	await expect.poll(shots).toBe(3);
	await sleep(100);
	expect([shots(), await app.press('+++++-')]).toEqual([3, expect.stringMatching(/Paused, 8x[\s\S]*Space play/)]);
	await app.press(' ');
	await expect.poll(shots).toBe(4);
	expect(await app.press(' ')).toContain('Paused');
	await app.press('s');
	await app.until(/Hunter wins!/);
});
