import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { Playback } from '../../source/coach/playback.js';
import { entriesOf } from '../../source/engine/log.js';
import { makeCell } from '../../source/engine/notation.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { classicGame, fire, playOut, randomGame } from '../support/games.js';
import { renderAdviser, renderApp, renderBattle } from '../support/screen.js';

const midGame = fire(classicGame(), 'E1', 'A2', 'E2', 'E1', 'H8', 'E2', 'B3', 'G7');
const finished = playOut(classicGame(), ['hunter'], 1).at(-1);

test('a hint moves the cursor, and an Enter typed ahead fires there', async () => {
	const app = await renderBattle('classic', { game: midGame });
	await app.press('ty');
	const frame = await app.until(/Try /);
	expect(frame).toMatchSnapshot();
	const twin = await renderBattle('classic', { game: midGame, pace: 'slow' });
	await twin.press('ty', 'enter');
	await twin.until(/is aiming/);
	expect(makeCell(ruleSets.classic, entriesOf(twin.model.game.actions).at(-1).cell)).toBe(/Try (\w+)/.exec(frame)[1]);
});

test.each([{}, { ascii: true }])('the odds, without colour (%j)', async (options) => {
	const app = await renderBattle('classic', { game: midGame, ...options });
	await app.press('oy');
	expect(await app.until(/[█@] 57%/)).toMatchSnapshot();
	expect(await app.press('o')).not.toContain('57%');
});

describe('review', () => {
	async function openReview() {
		const app = await renderBattle('classic', { game: finished });
		await app.press('v');
		await app.until(/Costliest/);
		return app;
	}

	test('is one key from the end screen, and one back', async () => {
		const app = await openReview();
		expect(app.frame()).toContain('Chance of winning');
		expect(await app.press('escape')).toContain('r rematch');
	});

	async function openSummary(game, names, options) {
		const playback = new Playback({ ...recordOf(game), names });
		const app = await renderApp({ type: 'replay', playback }, options);
		await app.press('s');
		await app.until(/Costliest/);
		return app;
	}

	test('the summary of a melee fills a large window, and a small one', async () => {
		const start = randomGame({ ...ruleSets.melee, seats: 4 }, 4);
		const game = playOut({ ...start, opening: { ...start.opening, humans: [0] } }, ['random', 'hunter'], 4).at(-1);
		const app = await openSummary(game, ['Player', 'Drake', 'Nelson', 'Togo'], { columns: 120, rows: 35 });
		expect(app.frame()).toMatch(/You were sunk in turn \d+ and finished .* of 4/);
		expect(app.frame()).toMatchSnapshot('large');
		await app.resize(40, 16);
		expect(app.frame()).toMatchSnapshot('small');
	});

	test('every panel of the summary is whole, whatever the size and the names', async () => {
		const app = await openSummary(finished, ['Player', '山田太郎'.repeat(9)], { colours: 256 });
		for (const [columns, rows] of [
			[40, 16],
			[56, 30],
			[72, 16],
			[99, 40],
			[100, 28],
			[200, 50],
		]) {
			await app.resize(columns, rows);
			const frame = stripVTControlCharacters(app.frame());
			const widths = frame.split('\n').map((line) => stringWidth(line));
			expect([widths.length, Math.max(...widths)]).toEqual([rows - 1, columns]);
			expect(frame.match(/╯/g), frame).toHaveLength(frame.match(/╭/g).length);
		}
	});

	test('a costly shot is tried again with the answer hidden', async () => {
		const app = await openReview();
		const puzzle = await app.press('1');
		expect(puzzle).toContain('What is the best shot?');
		expect(puzzle).not.toMatch(/[{▒▓%]/);
		await app.press('enter');
		expect(await app.until(/Mistake/)).toMatchSnapshot('answered');
	});

	test('steps, jumps, changes seat and plays', async () => {
		const app = await openReview();
		await app.press('enter', 'right', 'right', 'left', 'down');
		expect(await app.until(/had an? /)).toContain('Turn 12 of');
		expect(await app.press('tab')).toContain('as Hunter saw it');
		await app.press('tab', '30', 'enter');
		expect(await app.until(/Turn 30 [\s\S]*had an? /)).toMatchSnapshot('everything');
		expect(await app.press('?')).toMatchSnapshot('help');
		await app.press('escape', 'g', 'n');
		expect(await app.until(/had an? /)).toMatch(/Doubtful|Mistake/);
		await app.press('G', 'left', 'left', ' ');
		expect(await app.until(/The end/)).toContain('Space play');
	});

	test('an unfinished game has no other seat to show', async () => {
		const app = await renderApp({ type: 'replay', playback: new Playback(recordOf(midGame)) });
		expect(await app.press('G', 'tab', 'tab')).toMatch(/as you saw it[\s\S]*Unfinished/);
	});

	test('a melee, with everything shown', async () => {
		const playback = new Playback(recordOf(playOut(randomGame(ruleSets.melee, 1), ['hunter'], 1).at(-1)));
		const app = await renderApp({ type: 'replay', playback });
		await app.press('backtab', '6', 'enter');
		expect(await app.until(/had an? /)).toMatchSnapshot();
	});
});

test('the adviser takes answers, refuses an impossible one, and undoes', async () => {
	const app = await renderAdviser({ ...ruleSets.classic, size: 7, ships: [4, 3, 2] });
	await app.press(':a1', 'enter', 'x', ':b1', 'enter', 'm');
	await app.until(/Try A2, 100%/);
	expect(await app.press('tab', 'm')).toContain('A2 cannot be a miss');
	expect(await app.press('s')).toContain('Did it sink ship C (length 2)?');
	expect(await app.press('enter')).toContain('3 shots');
	await app.press('u');
	expect(await app.until(/Try A2/)).toContain('2 shots');
	// Typed before the odds are ready, so each Tab has to wait for them.
	await app.press('uu', 'tab', 'm', 'tab', 'm', 'tab', 'm');
	expect(await app.until(/3 shots/)).not.toContain('already');
});
