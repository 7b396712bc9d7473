import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { host } from '../../source/cli/network.js';
import { ruleSets } from '../../source/engine/rules.js';
import { isMyTurn } from '../../source/engine/view.js';
import { publicRelays } from '../../source/net/relays/public-relays.js';
import { statsOf } from '../../source/progress/stats.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { readSettings } from '../../source/storage/settings.js';
import { readFinished } from '../../source/storage/summaries.js';
import { network } from '../support/fake-pool.js';
import { friendAt, friendWithCode, hostedGame } from '../support/friends.js';
import { OtherClient } from '../support/other-client.js';
import { renderApp } from '../support/screen.js';
import { hexOf } from '../support/simulation.js';

vi.mock('../../source/net/relays/pool.js', () => import('../support/fake-pool.js'));
vi.mock('../../source/plain/network.js', () => ({ runNetworkPlain: (_, game) => game.close() }));

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const resign = (player) => player.peer.submit({ type: 'resign', seat: player.view.seat });

async function friendForm(side) {
	const app = await renderApp();
	await app.choose('Play a friend');
	await app.choose(side);
	return app;
}

async function bobFires(bob) {
	await eventually(() => expect(isMyTurn(bob.view)).toBe(true));
	bob.peer.submit({ type: 'shoot', target: 1 - bob.view.seat, cell: { row: 2, column: bob.view.round } });
}

/** A game of tactics, after Bob's first shot. Bob does only what he is told to. */
async function battle() {
	const route = await friendAt(ruleSets.tactics, 'screen', { plays: false });
	const app = await renderApp(route);
	await app.until(/Aim A1/);
	await bobFires(route.bob);
	await app.until(/Your turn/);
	return { app, ...route };
}

test('nothing is dialled until the player has agreed to public relays, and they are asked once', async () => {
	const app = await friendForm('Host');
	expect(app.frame()).toMatchSnapshot();
	await app.press('enter');
	expect(await app.until(/Before you connect/)).toMatchSnapshot();
	await app.press('enter', 'enter');
	expect(network.routes).toEqual([]);
	await app.press('y');
	await app.until(/Your code/);
	expect(network.routes).toEqual([{ relays: publicRelays, usesLan: true }]);
	await app.press('x', 'y');
	await app.until(/Choose a game/);
	expect(filesIn('network')).toEqual([]);
	await (await friendForm('Host')).press('enter');
	await eventually(() => expect(network.routes).toHaveLength(2));
});

test.each([
	[{}, ['They will see your IP address']],
	[{ lan: true }, []],
	[{ relay: ['ws://127.0.0.1:1'] }, []],
])('plain mode says what public relays see before it dials them, and only then (%j)', async (flags, notices) => {
	const said = [];
	const log = vi.spyOn(console, 'log').mockImplementation((text) => said.push([text, network.routes.length]));
	await host({ plain: true, ...flags });
	log.mockRestore();
	expect([said, network.routes.length]).toEqual([notices.map((text) => [expect.stringContaining(text), 0]), 1]);
});

test('a setting replaces the public relays, and one that is damaged does not bring them back', async () => {
	writeFileSync(homePath('settings.json'), '{"version":1,"relays":["http://127.0.0.1"]}');
	const app = await friendForm('Host');
	await app.press('enter');
	await app.until(/starts\s+with\s+ws/);
	writeFileSync(homePath('settings.json'), '{"version":1,"relays":["ws://127.0.0.1:1"]}');
	await app.press('enter');
	expect(await app.until(/Your code/)).toMatch(/join [a-z-]+ --relay/);
	expect(network.routes).toEqual([{ relays: ['ws://127.0.0.1:1'], usesLan: true }]);
});

test('a guest mends a misspelt word, and sees the host and the rules before placing', async () => {
	await friendWithCode('host', 'mass-squirrel-before-repeat', { ...ruleSets.salvo, scans: 1 });
	const app = await friendForm('Join');
	await app.paste('Mass squirrel before repeet');
	await app.press('down', 'Ann', 'down', 'right', 'enter');
	expect(await app.until(/Did you mean/)).toMatchSnapshot();
	await app.press('up', 'up', 'backspace', 'backspace', 'at', 'enter');
	expect((await app.until(/place your ships/)).replaceAll(/\s+/g, ' ')).toContain(
		"Custom against Ann: 10x10, ships 5 4 3 3 2. Each turn you fire a shot for each ship that you have afloat. 1 scan of 2x2 each. Ann's machine learns where you scan.",
	);
	expect([network.routes, readSettings().settings]).toMatchObject([
		[{ relays: [], usesLan: true }],
		{ name: 'Ann', connection: 'lan' },
	]);
	expect((await friendForm('Join')).frame()).toMatch(/Ann[\s\S]*this network/);
});

test.each([
	[80, 24],
	[40, 16],
])('the code at %ix%i', async (columns, rows) => {
	const app = await renderApp(
		{ type: 'lobby', network: await hostedGame(ruleSets.classic, 'code') },
		{ columns, rows },
	);
	expect(await app.until(/Your code/)).toMatchSnapshot();
});

test('while a shot waits for its answer the screen says so, keys work, and none is kept to fire later', async () => {
	const { app, bob } = await battle();
	expect(await app.press('t')).toContain('Hints are off');
	expect(await app.press('o')).not.toMatch(/\d%|t hint/);
	bob.kill();
	await app.press(':b2', 'enter');
	expect(await app.until(/Waiting for Bob to answer your shot at B2/)).toMatchSnapshot();
	expect(await app.press('right', 'enter', 'down')).toContain('Aim C3');
	bob.start();
	await bobFires(bob);
	await app.until(/Your turn/);
	expect(await app.press('left')).toMatch(/Aim C2[\s\S]*Your turn/);
});

test('the game waits under Continue, in a file that only its owner can read', async () => {
	const { app } = await battle();
	await app.press('s', 'enter');
	await app.until(/scanned/);
	await app.press('escape', 'y');
	expect(await app.until(/Choose a game/)).toMatch(/Continue +Tactics v Bob \(friend\)/);
	const [save] = filesIn('network');
	expect([statSync(save).mode & 0o777, statSync(dirname(save)).mode & 0o777]).toEqual([0o600, 0o700]);
	await app.press('enter');
	expect(await app.until(/Your turn/)).toContain('scanned');
});

test('a result, its review, a rematch with the score, and a friend who leaves', async () => {
	const { app, bob, game } = await battle();
	await app.press(':b2', 'enter');
	await eventually(() => expect(isMyTurn(bob.view)).toBe(true));
	resign(bob);
	await eventually(() => expect(bob.status.audit).toBe('verified'));
	bob.peer.askForRematch();
	expect(await app.until(/\d%, by the coach[\s\S]*wants a rematch/)).toMatchSnapshot();
	await app.press('v');
	await app.until(/Chance of winning/);
	await app.press('escape', 'r');
	await app.until(/series: You 1, Bob 0/);
	await app.press('xyes', 'enter');
	await app.until(/You 1, Bob 1[\s\S]*checked out/);
	bob.peer.leave();
	expect(await app.until(/Bob has left/)).not.toContain('rematch');
	const { secret, codeKey } = JSON.parse(readFileSync(filesIn('network')[0], 'utf8')).state;
	await app.press('escape');
	await app.until(/Choose a game/);

	expect([filesIn('network'), game.hasSave]).toEqual([[], false]);
	expect(statsOf(readFinished().summaries).results).toMatchObject([
		{ rules: 'tactics', opponent: 'Bob (friend)', wins: 1, losses: 1 },
	]);
	expect(readGame(filesIn('games')[1]).record).toMatchObject({
		...bob.record,
		humans: [1 - bob.view.seat],
		audit: 'verified',
	});
	for (const file of filesIn('games'))
		expect(readFileSync(file, 'utf8')).not.toMatch(new RegExp(`${secret}|${codeKey}|zoo|[\\da-f]{32}`));
});

test('resigning to someone who has gone counts at once, and the wait for their fleet can be given up', async () => {
	const { app, bob } = await battle();
	bob.kill();
	await app.press('xyes', 'enter');
	expect(await app.until(/Unverified/)).toMatchSnapshot();
	expect(statsOf(readFinished().summaries)).toMatchObject({ games: 1, losses: 1 });
	expect(await app.press('r', 'v', 'x', 'enter')).toContain('x stop waiting');
	await app.press('x', 'y');
	await app.until(/Choose a game/);
	expect(filesIn('network')).toEqual([]);
	await app.choose('Your games');
	expect(await app.press('enter')).toMatch(/unverified[\s\S]*cannot be replayed without/);
});

test('a cheat is named on the result card', async () => {
	const app = await renderApp({ type: 'lobby', network: await hostedGame(ruleSets.quick, 'cheat') });
	await app.until(/Your code/);
	const eve = new OtherClient(network.relay, hexOf('code'));
	await eventually(() => expect(eve.heard).toHaveLength(2));
	eve.say({ type: 'toss', nonce: eve.nonce }, { type: 'reply', findings: [] });
	expect(await app.until(/Result/)).toContain('You win! Audit: Eve played out of turn.');
	expect(statsOf(readFinished().summaries)).toMatchObject({ games: 1, wins: 1 });
});
