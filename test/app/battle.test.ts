import { describe, expect, test, vi } from 'vitest';
import { battle, followGame } from '../../source/app/battle/battle.js';
import { oddsShown } from '../../source/app/battle/state.js';
import { partsOf } from '../../source/app/core/screen.js';
import { contextOf } from '../../source/app/model.js';
import { viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { makeCell } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { openApp, openBattle } from '../support/app.js';
import { classicGame, fire, labGame, stackedCells } from '../support/games.js';
import { actionsOf, firstIsOut, lastSave, midGame, newGame } from './fixtures.js';

const myActions = ({ model }) => entriesOf(model.game.seats[0].log).filter(({ by }) => by === 0);
const myShots = (app) =>
	myActions(app).flatMap(({ cell }) => (cell ? [makeCell(app.model.game.opening.rules, cell)] : []));
const onBoardOf = (size) => openBattle('custom', { rules: { ...ruleSets.classic, size }, pace: 'slow' });

test('Enter alone reaches the first shot', async () => {
	const app = await openApp();
	expect(await app.press('enter', 'enter', 'enter')).toContain('Aim A1');
	await app.press('enter');
	expect(entriesOf(app.screen().game.view.log)[0]).toMatchObject({ type: 'shot', by: 0, cell: { row: 0, column: 0 } });
});

test('a whole game by keyboard, and a rematch', async () => {
	const app = await openBattle('classic', {
		game: classicGame(),
		opponents: ['random'],
		choices: { autoPlace: false },
	});
	for (const cell of stackedCells) await app.press(`:${cell}`, 'enter');
	expect([app.text(), myShots(app)]).toEqual([expect.stringContaining('You win!'), stackedCells]);
	expect(await app.press('enter')).toContain('You win!');
	expect(await app.press('r')).toContain('place your ships');
});

describe('no turn is lost', () => {
	test('to any key but Enter and Space', async () => {
		const app = await openBattle('classic');
		await app.press('abcdefgimnoprstuvwyz0123456789,.;[]ABC', 'tab', 'backspace');
		expect(myActions(app)).toEqual([]);
	});

	test('to a double Enter, or a cell already shot', async () => {
		const app = await openBattle('classic');
		expect(await app.typeAhead('enter', 'enter', 'enter')).toMatch(/Your turn|already/);
		expect(await app.press('enter')).toContain('A1 has already been shot.');
		expect(myShots(app)).toEqual(['A1']);
	});

	test('to a mistyped cell', async () => {
		const app = await openBattle('classic');
		expect(await app.press(':k11', 'enter')).toContain('off the board');
		await app.press('enter', 'escape');
		expect(myShots(app)).toEqual([]);
	});

	test.each(['b77', 'z9', 's', 'm'])('to %j and Enter', async (typed) => {
		const app = await openBattle('classic');
		await app.press(typed, 'enter');
		expect(myActions(app)).toEqual([]);
	});

	test('to help in the middle of a scan', async () => {
		const app = await openBattle('tactics');
		await app.press('s?', 'escape', 'enter');
		expect(myActions(app)).toMatchObject([{ type: 'scan' }]);
	});

	test('to a target that goes out while a cell is being typed', async () => {
		const game = fire(labGame(ruleSets.melee), '1>0,0', '2>5,5', '1>1,2', '1>2,5', '2>5,5', '0>5,5', '1>4,2');
		const app = await openBattle('melee', { game, pace: 'slow' });
		await app.press(':2,');
		const [half, context] = [app.screen(), contextOf(app.state())];
		const later = { ...half.game, view: viewOf(fire(game, '2>5,5', '0>5,5'), 0) };
		const [moved] = partsOf(followGame(half, later, context));
		expect([half.target, moved.feedback.text]).toEqual([1, expect.stringMatching(/next opponent/)]);
		const press = (state, key) => partsOf(battle.update(state, { type: 'key', key }, context));
		expect(press(press(moved, '1')[0], 'enter')).toContainEqual(
			expect.objectContaining({ type: 'submit', input: { type: 'shoot', target: 2, cell: { row: 2, column: 1 } } }),
		);
	});

	test('to a repeat, until it is confirmed', async () => {
		const app = await openBattle('quick', { game: fire(labGame(), '0,0', '5,5') });
		expect(await app.press('enter')).toContain('Press Enter again');
		await app.press('l', 'h', 'enter');
		expect(myShots(app)).toEqual(['(0,0)']);
		await app.press('enter');
		expect(myShots(app)).toEqual(['(0,0)', '(0,0)']);
	});

	test('to a double Enter on a move or a scan', async () => {
		const app = await openBattle('tactics', { game: labGame(ruleSets.tactics) });
		await app.press('m', 'tab', 'enter', 'enter', 's', 'enter', 'enter');
		expect(myActions(app)).toMatchObject([{ type: 'move', ship: 1, step: 1 }, { type: 'scan' }]);
		expect(app.text()).not.toMatch(/m move|s scan/);
	});
});

describe('a cell that is typed without its colon', () => {
	test('is refused for a scan that would leave the board', async () => {
		const app = await openBattle('tactics');
		await app.press('sf6', 'enter');
		expect([myActions(app), app.screen().feedback.tone]).toEqual([[], 'warning']);
	});

	test.each([
		['m5', { type: 'shot', cell: { row: 12, column: 4 } }],
		['s5', { type: 'shot', cell: { row: 18, column: 4 } }],
		['ss5', { type: 'scan', sightings: [{ cell: { row: 18, column: 4 } }, {}, {}, {}] }],
		['sm5', { type: 'scan', sightings: [{ cell: { row: 12, column: 4 } }, {}, {}, {}] }],
		[['s5', 'backspace', '6'], { type: 'shot', cell: { row: 18, column: 5 } }],
		[['ss5', 'backspace', '6'], { type: 'scan', sightings: [{ cell: { row: 18, column: 5 } }, {}, {}, {}] }],
	])('%j names a row, where ships can move and scan', async (typed, action) => {
		const app = await openBattle('custom', { rules: { ...ruleSets.tactics, size: 20 } });
		await app.press(...[typed].flat(), 'enter');
		expect(myActions(app)).toMatchObject([action]);
	});

	test.each([
		[['c7', 'enter'], 'C7'],
		[['c7 '], 'C7'],
		[['B 7', 'enter'], 'B7'],
		[['7b', 'enter'], 'B7'],
		[['j10', 'enter'], 'J10'],
		[['llh5', 'enter'], 'H5'],
		[['b7c8', 'enter'], 'C8'],
		[['b77', 'backspace', 'enter'], 'B7'],
		[['b7', 'backspace', '9', 'enter'], 'B9'],
		[['b7', 'down', 'enter'], 'C7'],
	])('%j fires at %s', async (keys, cell) => {
		const app = await openBattle('classic');
		expect(await app.press(...keys)).not.toContain('start with :');
		expect(myShots(app)).toEqual([cell]);
	});

	test('is followed by the cursor, and waits for Enter', async () => {
		const app = await openBattle('classic');
		expect([await app.press('c1'), await app.press('0')]).toEqual(
			['Aim C1\n', 'Aim C10\n'].map((aim) => expect.stringContaining(aim)),
		);
		expect(myActions(app)).toEqual([]);
	});

	test.each([
		['classic', 'a11b', 'is not a cell'],
		['classic', 'c7b', 'is not a cell'],
		['classic', 'e', 'is not a cell'],
		['classic', 'a11', 'is off the board'],
		['classic', '7', 'is not a cell'],
		['quick', '10a', 'is off the board'],
	])('in %s, %j is refused as a whole', async (name, typed, reason) => {
		const app = await openBattle(name);
		expect(await app.press(typed, 'enter')).toContain(`"${typed}" ${reason}`);
		expect(myActions(app)).toEqual([]);
	});

	test('is fired in its turn, if it was typed during the reply', async () => {
		const app = await openBattle('classic', { pace: 'slow' });
		await app.typeAhead('c7', 'enter', 'd 8', 'enter', 'e9 ');
		expect(myShots(app)).toEqual(['C7', 'D8', 'E9']);
	});

	test('is corrected without taking back a shot of the salvo', async () => {
		const app = await openBattle('salvo');
		await app.press('a1', 'enter', 'b22', 'backspace', 'enter');
		expect(app.screen().aimed.map((cell) => makeCell(ruleSets.salvo, cell))).toEqual(['A1', 'B2']);
	});
});

describe('a dealt fleet', () => {
	const dealt = 'These ships have been dealt to you';
	const seenBy = (app) => entriesOf(app.screen().game.view.log);

	test.each(['quick', 'tactics', 'melee'])('waits for Enter in %s, which fires nothing', async (name) => {
		const app = await openApp(newGame(name));
		expect(await app.press('b2', 'right', 'xyes')).toContain(dealt);
		expect([await app.press('enter'), seenBy(app)]).toEqual([expect.stringMatching(/Aim A1\nYour turn/), []]);
		await app.press('enter');
		expect(seenBy(app)[0]).toMatchObject({ type: 'shot', by: 0, cell: { row: 0, column: 0 } });
	});

	test.each(['quick', 'tactics', 'melee'])('does not wait in %s if a random fleet was asked for', async (name) => {
		expect((await openApp(newGame(name, ruleSets[name], { autoPlace: true }))).text()).toMatch(/Aim A1\nYour turn/);
	});

	test('is accepted by a double click, which fires nothing', async () => {
		const app = await openApp(newGame('quick'));
		await app.clickCell('B2', 1);
		expect([await app.clickCell('B2', 1), seenBy(app)]).toEqual([expect.stringContaining('Aim B2'), []]);
	});

	test('is shown again for a rematch, but not for a game that is continued', async () => {
		const app = await openApp(newGame('quick'));
		expect(await app.press('enter', 'enter', 'escape', 'y', 'enter')).toMatch(/turn 2 +Aim/);
		expect(await app.press('xyes', 'enter', 'r')).toContain(dealt);
	});

	test('is shown to each person behind a hand-over, and a held Enter does not fire', async () => {
		const app = await openApp(newGame('quick', ruleSets.quick, { opponents: ['human'] }));
		expect(app.text()).toContain("Enter show Player 1's fleet");
		expect(await app.press('y')).toContain(dealt);
		expect([await app.press('enter', 'enter'), seenBy(app)]).toEqual([expect.stringContaining('Aim your shot'), []]);
		expect(await app.press('enter', 'enter')).toContain("Enter show Player 2's fleet");
		expect(await app.press('y')).toContain(dealt);
	});
});

describe('an action that the engine refuses is never submitted', () => {
	test.each([
		['a move off the board', ['m', 'tab', 'left'], 'move'],
		['a scan over the edge', ['s', ':f6'], 'typing'],
	])('and %s stays open, with the reason', async (_, keys, type) => {
		const submit = vi.fn();
		const app = await openBattle('tactics', { game: labGame(ruleSets.tactics), services: { submit } });
		await app.press(...keys, 'enter');
		expect(submit).not.toHaveBeenCalled();
		expect(app.screen()).toMatchObject({ activity: { type }, feedback: { tone: 'warning' } });
		expect(app.text()).toContain(app.screen().feedback.text);
	});
});

describe('during the reply', () => {
	test('the cursor moves, and shots typed ahead are fired in order', async () => {
		const app = await openBattle('classic', { pace: 'slow' });
		expect(await app.press('enter', 'l')).toMatch(/Aim A2[\s\S]*is aiming/);
		await app.typeAhead('enter', 'j', 'enter', ':j10', 'enter');
		expect(myShots(app)).toEqual(['A1', 'A2', 'B2', 'J10']);
	});

	test('the move key waits for the turn', async () => {
		const app = await openBattle('tactics', { game: labGame(ruleSets.tactics), pace: 'slow' });
		expect(await app.press('enter', 'm')).toMatch(/Move the destroyer[\s\S]*1 move left/);
	});
});

test('a salvo is marked, corrected and fired', async () => {
	const app = await openBattle('salvo', { game: classicGame(ruleSets.salvo) });
	expect(await app.press('enter', 'enter')).toContain('A1 is in this salvo already');
	await app.press('l', 'enter', 'l', 'enter', 'u', ':e1', 'enter', 'l', 'enter', 'jj');
	expect(actionsOf(app)).toEqual([]);
	expect(await app.press('enter')).toContain('turn 2');
	expect(myShots(app)).toEqual(['A1', 'A2', 'E1', 'E2', 'G2']);
});

describe('resigning', () => {
	test.each(['xy', 'galaxy', 'xyes', 'x', 'xye', 'xyess'])('is not done by %j', async (typed) => {
		const app = await openBattle('classic');
		await app.press(typed, ...(typed === 'xyes' ? [] : ['enter']));
		expect(actionsOf(app)).toEqual([]);
	});

	test.each(['xyes', 'XYES', 'чнуы'])('is done by %j and Enter', async (typed) => {
		expect(await (await openBattle('classic')).press(typed, 'enter')).toContain('You lose');
	});
});

describe('the coach', () => {
	test('moves the cursor with a hint, and an Enter typed ahead fires there', async () => {
		const app = await openBattle('classic', { game: midGame });
		const [, best] = /Try (\w+)/.exec(await app.press('ty'));
		expect(app.text()).toContain(`Aim ${best}`);
		const twin = await openBattle('classic', { game: midGame, pace: 'slow' });
		expect(await twin.typeAhead('ty', 'enter')).toContain('is aiming');
		expect(myShots(twin).at(-1)).toBe(best);
	});

	test('shows the odds, and hides them again', async () => {
		const app = await openBattle('classic', { game: midGame });
		await app.press('oy');
		await app.idle();
		expect(Math.max(...oddsShown(app.screen()))).toBeCloseTo(0.57, 2);
		expect([await app.press('o'), oddsShown(app.screen())]).toEqual([expect.not.stringContaining('%'), undefined]);
	});
});

describe('help counts only once it is accepted', () => {
	test.each(['t5', 'o5', 'x5', 'T5'])('%j is a cell', async (cell) => {
		const app = await onBoardOf(26);
		expect(await app.press(cell, 'enter')).not.toContain('assisted');
		expect(myShots(app)).toEqual([cell.toUpperCase()]);
	});

	test.each([
		['oo', 'escape'],
		['t', 'enter'],
		['o', 'n'],
	])('%j then %s asks, and shows nothing', async (...keys) => {
		const app = await openBattle('classic');
		expect(await app.press(keys[0])).toContain('will count as assisted');
		await app.press(keys[1]);
		expect(await app.idle()).not.toMatch(/assisted|%|Try /);
		expect([actionsOf(app), app.screen().odds]).toEqual([[], null]);
	});

	test.each(['y', 'n'])('a scan is still a scan after %s', async (answer) => {
		expect(await (await openBattle('tactics')).press('so', answer)).toContain('Scan this square');
	});

	test('and is asked for only once', async () => {
		expect(await (await openBattle('classic')).press('oy', 't')).toMatch(/· assisted[\s\S]*Try /);
	});
});

describe('a paste', () => {
	test('is ignored, and says so', async () => {
		const app = await openBattle('classic');
		expect(await app.paste('galaxy yes\rto fire :b7\r')).toMatch(/Aim A1[\s\S]*Pasted text is ignored/);
		await app.press('x');
		await app.paste('yes\r');
		await app.press('enter');
		expect(actionsOf(app)).toEqual([]);
	});

	test('fills a prompt, and does not submit it', async () => {
		const app = await openBattle('classic', { pace: 'slow' });
		await app.press(':');
		expect(await app.paste('b7, or else some other cell')).toContain('not a cell');
		expect(await app.paste(' b7\r')).toContain('Cell: b7');
		expect(actionsOf(app)).toEqual([]);
		await app.press('enter');
		expect(actionsOf(app)).toMatchObject([{ cell: { row: 1, column: 6 } }]);
	});
});

describe('keyboard layouts', () => {
	test.each(['JJL', 'оод', 'ООД'])('%j aims as jjl does', async (keys) => {
		expect(await (await openBattle('classic')).press(keys)).toContain('Aim C2');
	});

	test('another gets a word of explanation, until the next key', async () => {
		const app = await openBattle('classic');
		expect(await app.press('ξ')).toContain('Latin or Russian keyboard layout');
		expect(await app.press('down')).not.toContain('layout');
	});

	test('a Cyrillic row is not guessed at', async () => {
		const app = await openBattle('russian');
		expect(await app.press(':а1', 'enter')).toContain('Cyrillic');
		expect(actionsOf(app)).toEqual([]);
	});
});

test('the wheel and the page keys move on a large board', async () => {
	const app = await onBoardOf(26);
	expect(await app.press('pagedown', 'end')).toContain('Aim K26');
	expect(await app.wheel('down', 'left')).toContain('Aim L25');
	expect(await app.press('pageup', 'home')).toContain('Aim B1');
});

test('a click never fires at a cell that a scan moved the cursor to', async () => {
	const app = await openBattle('tactics');
	await app.press('s');
	for (let click = 0; click < 4; click++) await app.clickCell('F6', 1);
	expect(actionsOf(app).slice(0, 2)).toMatchObject([
		{ corner: { row: 4, column: 4 } },
		{ cell: { row: 5, column: 5 } },
	]);
});

test('keys do nothing while the window is too small, and the cursor is kept', async () => {
	const app = await openBattle('classic');
	await app.press('jl');
	await app.resize(20, 8);
	await app.press('enter');
	expect([await app.resize(80, 24), myShots(app)]).toEqual([expect.stringContaining('Aim B2'), []]);
});

describe('a melee', () => {
	test('has its target picked by Tab', async () => {
		const app = await openBattle('melee');
		await app.press('tab', 'enter');
		expect(myActions(app)).toMatchObject([{ type: 'shot', target: 2 }]);
	});

	test('has A1 cells, takes 2,1 too, and keeps the lab’s names and rules in its save', async () => {
		const app = await openBattle('melee');
		expect(await app.press(':2,1', 'enter')).toContain('Aim C2');
		expect(app.screen().game.names.slice(1)).toEqual(['Marlin', 'Osprey']);
		expect(await app.press(':9,9', 'enter')).toContain('runs from A1 to F6');
		await app.press('b3', 'enter');
		expect(actionsOf(app)[0]).toMatchObject({ target: 1, cell: { row: 2, column: 1 } });
		const { rules, names } = lastSave();
		expect([rules, names]).toEqual([ruleSets.melee, ['Player', 'Random 1', 'Random 2']]);
	});

	test('gives your place once you are out, and can be watched to its end', async () => {
		const app = await openBattle('melee', { game: firstIsOut([0]), opponents: ['hunter'] });
		expect(app.text()).toMatch(/You finished 4th of 4. The others fight on[\s\S]*w watch the rest/);
		expect(await app.press('w')).not.toContain('You is');
		expect(await app.until(/wins!/)).toContain('You finished 4th of 4');
		expect(await app.press('v')).toContain('You were sunk in turn 2 and finished 4th of 4');
	});
});
