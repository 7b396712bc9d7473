// These tests send the terminal's own bytes through Ink. What each input then does is tested in test/app.
import { describe, expect, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { filesIn } from '../../source/storage/home.js';
import { actionsOf, smallRules, storeLongList } from '../app/fixtures.js';
import { recordsOfBoth } from '../app/parity.js';
import { sized } from '../support/fuzz.js';
import { renderAdviser, renderApp, renderBattle } from '../support/screen.js';

test('every named key, the wheel and letters of any layout reach the battle', async () => {
	const app = await renderBattle('melee', {
		rules: { ...ruleSets.melee, size: 26, seats: 4 },
		pace: 'slow',
		columns: 50,
		rows: 16,
	});
	expect(await app.press('pagedown', 'end')).toContain('Aim K26');
	expect(await app.wheel('down', 'left')).toContain('Aim L25');
	expect(await app.press('pageup', 'home')).toContain('Aim B1');
	expect(await app.press('down', 'right', 'JоД')).toContain('Aim E3');
	expect(await app.press('up', 'left')).toContain('Aim D2');
	expect(await app.press(':b77', 'backspace')).toContain('Cell: b7▁');
	await app.press('escape', 'tab', 'tab', 'backtab', 'enter');
	expect(actionsOf(app)).toMatchObject([{ target: 2, cell: { row: 3, column: 1 } }]);
});

test('Ctrl+U clears a text, and is not the u that takes a mark back', async () => {
	const app = await renderAdviser(smallRules);
	expect(await app.press('m', '\x15')).toContain('1 shot');
	expect(await app.press(':b77', '\x15', 'c')).toContain('Cell: c▁');
});

test('a paste arrives whole, and none of it as keys', async () => {
	const app = await renderBattle('classic', { pace: 'slow' });
	expect(await app.paste('galaxy yes\rto fire :b7\r')).toMatch(/Aim A1[\s\S]*Pasted text is ignored/);
	await app.press(':');
	expect(await app.paste(' b7\r')).toContain('Cell: b7');
	expect(actionsOf(app)).toEqual([]);
});

test('a paste keeps its lines', async () => {
	const app = await renderAdviser(smallRules);
	expect(await app.paste('Cell,Result\rA1,miss\rB2,hit\r')).toMatch(/2 shots[\s\S]*Read 2 shots/);
});

describe('in a list', () => {
	test('Enter picks exactly once', async () => {
		const app = await renderApp();
		await app.press('jjjj', 'enter');
		expect([app.stack(), app.screen().ruleSet]).toEqual([['menu', 'opponents'], 'quick']);
		await app.press('escape', 'tab', 'enter');
		expect(app.stack()).toEqual(['menu', 'friend']);
	});

	test.each([
		['top', ['home'], 'up', 'past-game'],
		['bottom', ['end'], 'down', 'saved-game'],
	])('Enter picks the selected row once after the wheel has hit the %s', async (_, keys, arrow, type) => {
		storeLongList();
		const open = vi.fn();
		const app = await renderApp(null, { rows: 16, services: { open } });
		await app.choose('Your games');
		await app.press(...keys);
		const row = app.selected();
		await app.wheel(arrow, arrow);
		await app.press('enter');
		expect([app.selected(), open.mock.calls.map(([start]) => start.type)]).toEqual([row, [type]]);
	});

	test('a digit picks its row', async () => {
		const app = await renderApp();
		await app.press('5');
		expect([app.stack(), app.screen().ruleSet]).toEqual([['menu', 'opponents'], 'quick']);
	});

	test('a pasted digit or Enter picks nothing', async () => {
		const app = await renderApp();
		const menu = app.frame();
		expect([await app.paste('2\rq'), app.hasQuit()]).toEqual([menu, false]);
	});
});

test('one script gives the same quick record through plain mode and through Ink', async () => {
	const { plain, fullScreen } = await recordsOfBoth('quick', renderApp, sized(4, Infinity));
	expect(filesIn('games')).toHaveLength(2);
	expect(fullScreen).toEqual(plain);
});
