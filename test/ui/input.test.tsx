import { describe, expect, test } from 'vitest';
import { Playback } from '../../source/coach/playback.js';
import { entriesOf } from '../../source/engine/log.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { changeSettings, readSettings } from '../../source/storage/settings.js';
import { classicGame, fire } from '../support/games.js';
import { renderApp, renderBattle } from '../support/screen.js';

const actions = (app) => entriesOf(app.model.game.actions);
const onBoardOf = (size) => renderBattle('custom', { rules: { ...ruleSets.classic, size }, pace: 'slow' });
const selected = (frame) => /▶ .{16}/.exec(frame)?.[0].trim();

describe('a paste', () => {
	test('is ignored in a battle, and says so', async () => {
		const app = await renderBattle('classic');
		expect(await app.paste('galaxy yes\rto fire :b7\r')).toMatch(/Aim A1[\s\S]*Pasted text is ignored/);
		await app.press('x');
		await app.paste('yes\r');
		await app.press('enter');
		expect(actions(app)).toEqual([]);
	});

	test('fills a prompt, and does not submit it', async () => {
		const app = await renderBattle('classic', { pace: 'slow' });
		await app.press(':');
		expect(await app.paste('b7, or else some other cell')).toContain('not a cell');
		expect(await app.paste(' b7\r')).toContain('Cell: b7');
		expect(actions(app)).toEqual([]);
		await app.press('enter');
		expect(actions(app)).toMatchObject([{ cell: { row: 1, column: 6 } }]);
	});

	test('chooses nothing in a menu, and fills the fleet', async () => {
		const app = await renderApp();
		const menu = app.frame();
		expect(await app.paste('2\rq')).toBe(menu);
		await app.choose('Custom');
		await app.press('down');
		expect(await app.paste('4, 3, 2\r')).toMatch(/Fleet +4, 3, 2[\s\S]*go on/);
	});
});

describe('resigning', () => {
	test.each(['xy', 'galaxy', 'xyes', 'x', 'xye', 'xyess'])('is not done by %j', async (typed) => {
		const app = await renderBattle('classic');
		await app.press(typed, ...(typed === 'xyes' ? [] : ['enter']));
		expect(actions(app)).toEqual([]);
	});

	test.each(['xyes', 'XYES', 'чнуы'])('is done by %j and Enter', async (typed) => {
		expect(await (await renderBattle('classic')).press(typed, 'enter')).toContain('You lose');
	});
});

describe('help counts only once it is accepted', () => {
	test.each(['t5', 'o5', 'x5', 'T5'])('%j is a cell', async (cell) => {
		const app = await onBoardOf(26);
		const frame = await app.press(cell, 'enter');
		expect(frame).toContain(`Aiming at ${cell.toUpperCase()}`);
		expect([frame.includes('assisted'), actions(app)]).toEqual([false, []]);
	});

	test.each([
		['oo', 'escape'],
		['t', 'enter'],
		['o', 'n'],
	])('%j then %s asks, and shows nothing', async (...keys) => {
		const app = await renderBattle('classic');
		expect(await app.press(keys[0])).toContain('will count as assisted');
		expect(await app.press(keys[1])).not.toMatch(/assisted|%|Try /);
		expect(actions(app)).toEqual([]);
	});

	test.each(['y', 'n'])('a scan is still a scan after %s', async (answer) => {
		expect(await (await renderBattle('tactics')).press('so', answer)).toContain('Scan this square');
	});

	test('and is asked for only once', async () => {
		const app = await renderBattle('classic');
		await app.press('oy', 't');
		expect(await app.until(/Try /)).toContain('· assisted');
	});
});

describe('keyboard layouts', () => {
	test.each(['JJL', 'оод', 'ООД'])('%j aims as jjl does', async (keys) => {
		expect(await (await renderBattle('classic')).press(keys)).toContain('Aim C2');
	});

	test('work in lists', async () => {
		expect(selected(await (await renderApp()).press('Jо'))).toMatch(/Tactics/);
	});

	test('another gets a word of explanation, until the next key', async () => {
		const app = await renderBattle('classic');
		expect(await app.press('ξ')).toContain('Latin or Russian keyboard layout');
		expect(await app.press('down')).not.toContain('layout');
	});

	test('a Cyrillic row is not guessed at', async () => {
		const app = await renderBattle('russian');
		expect(await app.press(':а1', 'enter')).toContain('Cyrillic');
		expect(actions(app)).toEqual([]);
	});
});

test('the wheel and the page keys move on a large board', async () => {
	const app = await onBoardOf(26);
	expect(await app.press('pagedown', 'end')).toContain('Aim K26');
	expect(await app.wheel('down', 'left')).toContain('Aim L25');
	expect(await app.press('pageup', 'home')).toContain('Aim B1');
});

test('the last row of the set-up stays in sight under a long notice', async () => {
	const app = await renderApp(null, { columns: 40, rows: 16 });
	await app.choose('Custom');
	expect(await app.press('2', 'end')).toMatch(/▶ Naming hits[\s\S]*does not fit/);
});

test('a setting leaves alone what another window has changed', async () => {
	const app = await renderApp(null);
	await app.choose('Settings');
	changeSettings({ pace: 'fast' });
	await app.press('right');
	expect(readSettings().settings).toMatchObject({ theme: 'dark', pace: 'fast' });
});

test('the replay of an open game gives no advice, unless that game is assisted already', async () => {
	const record = { ...recordOf(fire(classicGame(), 'A1', 'A2', 'J10', 'E1')), humans: [0] };
	const app = await renderApp({ type: 'replay', playback: new Playback(record) });
	expect(await app.until(/had an? /)).not.toMatch(/better\.|█ \d+%|[{}]/);
	expect(await app.press('r')).toContain('once the game has ended');
	const assisted = await renderApp({ type: 'replay', playback: new Playback({ ...record, assisted: true }) });
	expect(await assisted.until(/had an? /)).toMatch(/█ \d+%[\s\S]*better\./);
});
