import { expect, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { openApp } from '../support/app.js';
import { afterGameWithBob, battleWithBob, bobResigns, hostedGame, openFriendForm } from '../support/friends.js';
import { frameAfter, frameOf } from '../support/screen.js';

vi.mock('../../source/net/relays/pool.js', () => import('../support/fake-pool.js'));

test('hosting, and the notice about public relays', async () => {
	const app = await openFriendForm('Host');
	expect(frameOf(app)).toMatchSnapshot('form');
	expect(await frameAfter(app, 'enter')).toMatchSnapshot('name');
	expect(await frameAfter(app, 'Ann', 'enter')).toMatchSnapshot('notice');
});

test('joining with a misspelt word', async () => {
	const app = await openFriendForm('Join');
	await app.paste('Mass squirrel before repeet');
	expect(await frameAfter(app, 'down', 'Ann', 'down', 'right', 'enter')).toMatchSnapshot();
});

test.each([
	[80, 24],
	[40, 16],
])('the code at %ix%i', async (columns, rows) => {
	const app = await openApp({ type: 'lobby', network: await hostedGame(ruleSets.classic, 'code') }, { columns, rows });
	await app.until(({ status }) => status.phase === 'inviting');
	expect(frameOf(app)).toMatchSnapshot();
});

test('a shot that waits for its answer', async () => {
	const { app, bob } = await battleWithBob();
	bob.kill();
	await app.press(':b2', 'enter');
	await app.until(/Waiting for Bob to answer your shot at B2/);
	expect(frameOf(app)).toMatchSnapshot();
});

test('a result, its review, and the result of the rematch', async () => {
	const { app, bob } = await battleWithBob();
	await app.press(':b2', 'enter');
	await bobResigns(bob);
	await app.until(/wants a rematch/);
	expect(await frameAfter(app)).toMatchSnapshot();
	expect(await frameAfter(app, 'v')).toContain('Chance of winning');
	await app.press('escape', 'r');
	await app.until(/series: You 1, Bob 0/);
	await app.press('enter', 'xyes', 'enter');
	await app.until(({ game }) => game.status.audit === 'verified');
	expect(await frameAfter(app)).toMatch(/You 1, Bob 1[\s\S]*checked out/);
});

test('a scan in the log', async () => {
	const { app } = await battleWithBob();
	await app.press('s', 'enter');
	await app.until(({ game }) => game.view.log.length > 1);
	expect(frameOf(app)).toContain('scanned');
});

test('a result that is unverified', async () => {
	const { app, bob } = await battleWithBob();
	bob.kill();
	await app.press('xyes', 'enter');
	await app.until(/Game over/);
	expect(await frameAfter(app)).toMatchSnapshot();
});

test('the friends, and the rules of a next game', async () => {
	const { app } = await afterGameWithBob();
	await app.choose('Play a friend');
	// The details give the time at which the series was last open.
	expect(frameOf(app).replace(/\d{4}-\d\d-\d\d|\d\d:\d\d/g, (time) => time.replace(/\d/g, '0'))).toMatchSnapshot(
		'friends',
	);
	expect(await frameAfter(app, 'enter')).toMatchSnapshot('rules');
});
