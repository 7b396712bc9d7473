// Each screen is painted as the command paints it, and then read back from a terminal emulator.
import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { Painter } from '../../source/ui/terminal/painter.js';
import { finishedGame, midGame, newGame, openFromMenu, replayOf, storeEverything } from '../app/fixtures.js';
import { openApp, openBattle } from '../support/app.js';
import { cellsAfter, colouredLooks, contrast, themeFor } from '../support/cells.js';
import { sized } from '../support/fuzz.js';
import { act, fire, labGame } from '../support/games.js';
import { frameOf } from '../support/screen.js';

const tactics = fire(act(fire(labGame(ruleSets.tactics), '3,0'), { type: 'move', ship: 1, step: 1 }), '4,4');

const screens = [
	['the menu', () => openApp()],
	['the settings', () => openFromMenu('Settings')],
	['the statistics', () => openFromMenu('Statistics')],
	['a ship that does not fit', () => openApp(newGame('classic')), ' ', 'r'],
	['the odds', () => openBattle('classic', { game: midGame }), 'oy'],
	['a scan', () => openBattle('tactics', { game: tactics }), 'sjl', 'enter'],
	['the help', () => openBattle('tactics'), '?'],
	['two at one keyboard', () => openBattle('melee', { opponents: ['human', 'hunter'] }), 'enter'],
	['a result', () => openBattle('classic', { game: midGame }), 'xyes', 'enter'],
	['a replay', () => openApp(replayOf(finishedGame)), 'down'],
	['a review', () => openApp(replayOf(finishedGame)), 's'],
	['a puzzle', () => openFromMenu('Puzzles'), 'right', 'enter'],
];

/** Half blocks are pixels of a picture, whose marks art.test.ts checks. */
function isFaint({ glyph, fg, bg }) {
	if (bg === null || fg === null) return true;
	return /[^▀▄]/.test(glyph) && contrast(fg, bg) < (/[\p{L}\d%?]/u.test(glyph) ? 4.5 : 3);
}

test.each(screens)(
	'%s has a contrast of 4.5 for text and 3 for marks, in every theme and colour depth',
	async (name, open, ...keys) => {
		if (name === 'the statistics') storeEverything();
		const app = await open();
		await app.press(...keys);
		await app.idle();
		const faint = new Set();
		for (const [width, height, art] of sized(
			[[80, 24, 'automatic']],
			[
				[80, 24, 'automatic'],
				[80, 24, 'characters'],
				[120, 30, 'automatic'],
				[200, 50, 'automatic'],
			],
		)) {
			await app.resize(width, height);
			for (const { theme, colours } of colouredLooks) {
				const { settings, display } = app.state();
				const model = { ...app.state(), settings: { ...settings, theme, art }, display: { ...display, colours } };
				const frame = frameOf({ store: { ...app.store, model: () => model } });
				const bytes = new Painter().paint(frame, { width, height }, themeFor({ theme, colours }).paper);
				for (const { glyph } of (await cellsAfter(bytes, width, height)).filter(isFaint))
					faint.add(`"${glyph}" in ${theme} with ${colours} colours and ${art} art at ${width}×${height}`);
			}
		}
		expect([...faint]).toEqual([]);
	},
);
