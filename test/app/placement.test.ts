import { expect, test } from 'vitest';
import { makeCell } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { openApp } from '../support/app.js';
import { newGame } from './fixtures.js';

test('a ship is picked up, stops at the edge, and goes back on Esc', async () => {
	const app = await openApp(newGame('classic'));
	const dealt = app.screen();
	expect(await app.press(' ', 'j'.repeat(12), 'l'.repeat(12))).toMatch(/J6 horizontal|F10 vertical/);
	await app.press('escape');
	expect(app.screen()).toEqual(dealt);
	await app.press('s');
	expect(app.screen().fleet).not.toEqual(dealt.fleet);
});

test('a ship cannot be put down on another, and is in the battle where it was put', async () => {
	const app = await openApp(newGame('classic'));
	if ((await app.press(' ')).includes('vertical')) await app.press('r');
	await app.press('h'.repeat(9), 'k'.repeat(9));
	while (!app.text().includes('would overlap')) await app.press('j');
	expect(await app.press('enter')).toContain('would overlap');
	while (!app.text().includes('fits here')) await app.press('j');
	const { row } = app.screen().cursor;
	expect(await app.press('enter', 'enter')).toContain('Aim A1');
	expect(app.screen().game.view.fleet[0]).toEqual({ row, column: 0, direction: 'horizontal', length: 5 });
});

test('clicks pick a ship up, put it down and turn it', async () => {
	const app = await openApp(newGame('custom', { ...ruleSets.classic, ships: [3] }));
	const [ship] = app.screen().fleet;
	expect(await app.clickCell(makeCell(ruleSets.classic, ship))).toContain(ship.direction);
	expect(await app.clickCell('B2')).toContain('Press Enter to start');
	await app.clickCell('B2', undefined, 'right');
	expect(await app.press(' ')).toContain(`B2 ${ship.direction === 'vertical' ? 'horizontal' : 'vertical'}`);
});
