import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contextOf } from '../../source/app/model.js';
import { ruleSets } from '../../source/engine/rules.js';
import { settingChoices } from '../../source/storage/formats.js';
import { homePath } from '../../source/storage/home.js';
import { changeSettings, readSettings } from '../../source/storage/settings.js';
import { openApp, openBattle } from '../support/app.js';
import { lastSave, openFromMenu, store } from './fixtures.js';

/** A game with dealt fleets is first saved at its first shot. */
async function shoot(app) {
	if (app.screen().type === 'hand-over') await app.press('y');
	if (app.screen().activity.type === 'dealt') await app.press('enter');
	await app.press('right', 'enter');
}

describe('people', () => {
	async function openNames(game = 'Quick') {
		const app = await openFromMenu(game);
		await app.choose('A friend');
		return app;
	}

	test('start at once with Enter, on one screen', async () => {
		const app = await openNames();
		await app.press('enter');
		await shoot(app);
		expect(lastSave()).toMatchObject({ names: ['Player 1', 'Player 2'], resume: { sharesScreen: true } });
	});

	test('type any letter into a name, up to its limit, and are remembered', async () => {
		const app = await openNames();
		expect(await app.press('qj?ξ')).not.toContain('layout');
		await app.press('enter', 'Яна'.repeat(7), 'backspace', 'tab', 'right', 'enter');
		await shoot(app);
		expect(lastSave().names).toEqual(['qj?ξ', 'Яна'.repeat(5)]);
		expect(lastSave().resume.sharesScreen).toBeFalsy();
		const next = await openNames('Classic');
		expect(next.text()).toMatch(/Player 1 +qj\?ξ\nPlayer 2 +Яна/);
		expect(await next.press('Al')).toMatch(/▶ Player 1 +Al\n/);
		expect(await next.paste('\x07船\r')).toMatch(/▶ Player 1 +Al 船\n/);
	});

	test('cannot share the screen where ships move', async () => {
		expect(JSON.stringify((await openNames('Quick')).page())).toContain('one screen');
		expect(JSON.stringify((await openNames(['More games', 'Tactics'])).page())).not.toContain('one screen');
	});

	test('keep their seats in a mix', async () => {
		const app = await openFromMenu(['More games', 'Melee']);
		for (const choice of ['A mix', 'Hunter', 'A friend']) await app.choose(choice);
		await app.press('down', 'Bo', 'enter');
		await shoot(app);
		expect(lastSave().names).toEqual(['Player 1', 'Hunter', 'Bo']);
	});
});

describe('the set-up screen', () => {
	test('sets the size, the fleet, the opponents and the scan', async () => {
		const app = await openFromMenu(['More games', 'Custom']);
		await app.press('7', 'down', '3,2', 'down', '3', 'j', 'right', 'j3j3j4', 'enter', 'enter');
		await shoot(app);
		expect(lastSave().rules).toEqual({ ...ruleSets.melee, size: 7, ships: [3, 2], seats: 4, scanSize: 4 });
	});

	test('takes a pasted fleet', async () => {
		const app = await openFromMenu(['More games', 'Custom']);
		await app.press('down');
		expect(await app.paste('4, 3, 2\r')).toMatch(/Fleet +4, 3, 2[\s\S]*go on/);
	});

	test('switches house rules, and refuses a senseless pair', async () => {
		const app = await openFromMenu(['More games', 'Custom']);
		expect(await app.press('up', 'up', 'right', 'up', 'up', 'right')).toContain('Salvo cannot be combined');
		expect(await app.press('down', 'down', 'left', 'enter')).not.toContain('Alpha');
		expect(await app.press('enter', 'enter')).toContain('Shot 1 of 5');
	});

	test('switches named hits on, and leaves no trace in a save when they are off', async () => {
		async function savedAfterSwitching() {
			await (await openFromMenu(['More games', 'Custom'])).press('up', 'right', 'enter', 'enter', 'enter');
			return [lastSave().version, lastSave().rules];
		}
		expect(await savedAfterSwitching()).toEqual([2, { ...ruleSets.classic, nameHits: true }]);
		// The form starts from the last custom game.
		expect(await savedAfterSwitching()).toEqual([1, ruleSets.classic]);
	});
});

describe('settings', () => {
	test('are remembered', async () => {
		const app = await openFromMenu('Settings', { pace: null });
		expect(
			await app.press('down', 'left', 'down', 'left', 'down', 'right', 'right', 'end', 'up', 'up', 'enter'),
		).toMatch(/Glyphs +ASCII\nArt +characters[\s\S]*▶ Bell +on/);
		expect(app.page().notes.paragraphs.join(' ')).toContain('rings');
		expect(JSON.parse(readFileSync(homePath('settings.json'), 'utf8'))).toMatchObject({
			version: 1,
			glyphs: 'ascii',
			art: 'characters',
			pace: 'instant',
			bell: 'on',
		});
		expect(contextOf((await openBattle('classic')).state()).isAscii).toBe(true);
	});

	test('leave alone what another window has changed', async () => {
		const app = await openFromMenu('Settings');
		changeSettings({ pace: 'fast' });
		await app.press('right');
		expect(readSettings().settings).toMatchObject({ theme: 'dark', pace: 'fast' });
	});

	test('from a newer release are reported, and not written over', async () => {
		writeFileSync(homePath('settings.json'), '{"version":2}');
		expect(await (await openFromMenu('Settings')).press('right')).toMatch(/dark[\s\S]*newer release/);
		expect(readFileSync(homePath('settings.json'), 'utf8')).toBe('{"version":2}');
	});

	test('keep the quiet that plain mode remembers', async () => {
		changeSettings({ quiet: true });
		await (await openFromMenu('Settings')).press('right');
		expect(readSettings().settings).toMatchObject({ theme: 'dark', quiet: true });
	});

	test('describe each theme in its own words', async () => {
		const app = await openFromMenu('Settings');
		const notes = new Set();
		for (const _ of settingChoices.theme) {
			notes.add(app.page().notes.paragraphs.join(' '));
			await app.press('right');
		}
		expect(notes.size).toBe(5);
	});

	test('offer no mouse where the terminal has none', async () => {
		const app = await openFromMenu('Settings', { display: { hasOnlyKeys: true } });
		expect(app.page().rows.map(({ label }) => label)).toEqual([
			'Theme',
			'Glyphs',
			'Art',
			'Pace',
			'Bell',
			'Alerts',
			'Forget',
		]);
		await app.press('end', 'up', 'right');
		expect(readSettings().settings).toMatchObject({ mouse: 'on', alerts: 'off' });
	});

	test.each([
		['automatic', false, [true, true]],
		['automatic', true, [true, false]],
		['pixels', true, [true, true]],
		['characters', false, [false, false]],
	])('decide on pixel art, with art %s and gaps round half blocks %s', async (art, hasGaps, wanted) => {
		changeSettings({ art });
		const look = contextOf((await openApp(null, { colours: 256, display: { hasGaps } })).state());
		expect([look.hasPixels, look.wantsPixelBoards, look.isAscii]).toEqual([...wanted, false]);
	});

	test('of version 1 open', async () => {
		store('settings.json');
		expect(readSettings()).toEqual({
			settings: {
				version: 1,
				theme: 'colour-blind',
				glyphs: 'unicode',
				art: 'automatic',
				pace: 'fast',
				mouse: 'off',
				bell: 'off',
				alerts: 'on',
			},
			fault: null,
		});
		expect((await openFromMenu('Settings', { pace: null })).text()).toMatch(
			/colour-blind[\s\S]*unicode[\s\S]*fast[\s\S]*off/,
		);
	});
});
