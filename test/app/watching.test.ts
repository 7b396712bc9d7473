import { expect, onTestFinished, test, vi } from 'vitest';
import { services } from '../../source/runtime/services.js';
import { openApp } from '../support/app.js';
import { watchedGame } from './fixtures.js';

const shotsIn = (app) => app.screen().game.view.log.length;

test('a game with no person in it is watched, and no key plays for either side', async () => {
	const held = await openApp(await watchedGame('quick'), { pace: 'slow' });
	expect([await held.press('xye', 't'), shotsIn(held)]).toEqual([expect.stringContaining('Watching'), 0]);
	const app = await openApp(await watchedGame('quick'));
	expect(await app.until(/Hunter wins!/)).not.toMatch(/you/i);
});

test('the help of a watched game lists the keys for watching', async () => {
	const app = await openApp(await watchedGame('quick'), { pace: 'slow' });
	await app.press('?');
	expect(app.screen().keys.map(({ name }) => name)).toEqual(['Space', 'n', '+ -', 's', 'Esc', 'q']);
	expect(await app.press('escape')).toContain('Watching');
});

test('a watched game can be paused, stepped through, sped up and skipped', async () => {
	const game = await watchedGame('classic');
	vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
	onTestFinished(() => void vi.useRealTimers());
	const app = await openApp(game, { pace: 'slow', services: { pace: services.pace } });
	async function shotsAfter(milliseconds) {
		await vi.advanceTimersByTimeAsync(milliseconds);
		await app.settle();
		return shotsIn(app);
	}
	await app.press('n', 'n', 'enter');
	expect([await shotsAfter(60_000), vi.getTimerCount()]).toEqual([3, 0]);
	expect(await app.press('+++++-')).toMatch(/Paused, 8x[\s\S]*Space play/);
	await app.press(' ');
	expect([await shotsAfter(0), await shotsAfter(130), await shotsAfter(10)]).toEqual([4, 4, 5]);
	expect([await app.press(' '), await shotsAfter(60_000)]).toEqual([expect.stringContaining('Paused'), 5]);
	await app.press('s');
	await shotsAfter(1000);
	expect(app.text()).toContain('Hunter wins!');
});
