import { cpSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { learn } from '../../source/bots/admiral/habits.js';
import { viewOf } from '../../source/engine/game.js';
import { ruleSets } from '../../source/engine/rules.js';
import { toStored } from '../../source/history/habits.js';
import { replaceHabits } from '../../source/storage/habits.js';
import { homePath } from '../../source/storage/home.js';
import { classicGame, fire, randomGame, stackedCells } from '../support/games.js';
import { renderApp, renderBattle } from '../support/screen.js';

const fixture = (folder) => new URL(`../fixtures/stored/v1/${folder}`, import.meta.url);
const storeHabits = () => cpSync(fixture('habits-located'), homePath('habits'), { recursive: true });

describe('the result card', () => {
	/** Both sides have fired at the same cells, and the person's next shot wins. */
	const nearlyWon = () => fire(classicGame(), ...stackedCells.slice(0, -1).flatMap((cell) => [cell, cell]));

	async function win(options, isSeeded = false) {
		storeHabits();
		const app = await renderBattle('classic', {
			game: nearlyWon(),
			opponents: ['admiral'],
			choices: { isSeeded },
			...options,
		});
		await app.press(':e2', 'enter');
		await app.until(/Accuracy +\d+%/);
		return app;
	}

	test.each([
		[80, 24],
		[100, 24],
		[120, 35],
		[50, 30],
	])('says what admiral has learned, this game included, at %i×%i', async (columns, rows) => {
		const app = await win({ columns, rows });
		const frame = await app.until(/Admiral: Of the last 19 ships/);
		expect(frame.slice(frame.lastIndexOf('\n', frame.indexOf('┏━ Result')))).toMatchSnapshot();
	});

	test('says nothing in a seeded game', async () => {
		expect((await win({}, true)).frame()).not.toContain('Admiral:');
	});
});

describe('the statistics', () => {
	async function openStats(options) {
		cpSync(fixture('games'), homePath('games'), { recursive: true });
		const app = await renderApp(null, options);
		await app.choose('Statistics');
		return app;
	}

	function storeSeveral() {
		storeHabits();
		for (const rules of [ruleSets.russian, ruleSets.quick])
			replaceHabits(rules, undefined, toStored(learn(viewOf(randomGame(rules, 1), 0))));
	}

	test('show every memory that fits, and scroll to the rest', async () => {
		storeSeveral();
		const app = await openStats();
		expect(app.frame()).toMatchSnapshot();
		expect(await app.press('tab', 'end')).toMatch(/3 of 3[\s\S]*Quick fleet: I need 2 more games/);
		await app.resize(120, 35);
		expect(app.frame()).toMatchSnapshot();
	});

	test('give it a page in a small window', async () => {
		storeHabits();
		const app = await openStats({ columns: 40, rows: 16 });
		expect(await app.press('backtab')).toMatch(/5 of 5[\s\S]*What Admiral has learned[\s\S]*Of the last 15 ships/);
	});

	test('leave out damaged habits', async () => {
		storeHabits();
		writeFileSync(homePath('habits', '6x6-4-3-2-2-any-hit.json'), '{');
		expect((await openStats()).frame()).toMatch(/2 won +2 lost[\s\S]*Of the last 15[\s\S]*Left out 1 damaged file/);
	});
});
