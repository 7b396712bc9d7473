import { expect, test } from 'vitest';
import { turnShown } from '../../source/app/screens/replay.js';
import { openApp, openBattle } from '../support/app.js';
import { finishedGame, midGame, replayOf } from './fixtures.js';

test('the review is one key from the end screen, and one back', async () => {
	const app = await openBattle('classic', { game: midGame });
	await app.press('xyes', 'enter', 'v');
	expect([app.stack(), app.screen().page]).toEqual([['menu', 'battle', 'replay'], 'summary']);
	expect(await app.press('escape')).toContain('r rematch');
});

test('a replay steps, jumps, changes seat, finds a poor shot and plays', async () => {
	const app = await openApp(replayOf(finishedGame));
	expect(await app.press('right', 'right', 'left', 'down')).toContain('Turn 12 of');
	expect(app.text()).toContain('Tab other player');
	expect(await app.press('tab')).toMatch(/as (?!you).+ saw it/);
	expect(await app.press('tab', '30', 'enter')).toMatch(/everything shown +Turn 30 /);
	await app.until(({ shots }) => shots.some(({ grade }) => ['doubtful', 'mistake'].includes(grade)));
	await app.press('g', 'n');
	await app.until((screen) => turnShown(screen).judged);
	expect(turnShown(app.screen()).judged.shots[0].grade).toMatch(/doubtful|mistake/);
	expect(await app.press('G', 'left', 'left', ' ')).toContain('Space pause');
	expect(await app.advance(300)).not.toContain('The end');
	expect(await app.advance(300)).toMatch(/The end[\s\S]*Space play/);
});

test('an unfinished game has no other seat to show, and no shot to try again', async () => {
	const app = await openApp(replayOf(midGame));
	expect(await app.press('r')).toContain('once the game has ended');
	expect(await app.press('G', 'tab', 'tab')).toMatch(/as you saw it[\s\S]*Unfinished/);
});

test('a shot that is tried again may be typed', async () => {
	const app = await openApp(replayOf(finishedGame));
	expect(await app.press('r', 'e55', 'enter')).toContain('off the board');
	await app.press('e5', 'enter');
	expect(app.screen().tried.action.cell).toEqual({ row: 4, column: 4 });
});

test('a shot that is tried again is judged until the cursor moves, and the replay is as it was left', async () => {
	const app = await openApp(replayOf(finishedGame));
	await app.press('right');
	const before = await app.idle();
	await app.press('r', 'j10', 'enter');
	await app.idle();
	expect(app.screen().judged.shots).toMatchObject([{ cell: { row: 9, column: 9 } }]);
	expect([await app.press('up'), app.screen().judged]).toEqual([expect.stringContaining('best shot?'), undefined]);
	expect(await app.press('enter', 'enter')).toBe(before);
});
