import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { captionsOf, hasMouse } from '../../source/app/model.js';
import { entriesOf } from '../../source/engine/log.js';
import { ruleSets } from '../../source/engine/rules.js';
import { isMyTurn } from '../../source/engine/view.js';
import { readHistory, summariesIn } from '../../source/history/history.js';
import { listSeries } from '../../source/history/series-list.js';
import { publicRelays } from '../../source/net/relays/public-relays.js';
import { runPlain } from '../../source/plain/run.js';
import { statsOf } from '../../source/progress/stats.js';
import { savedSentence } from '../../source/runtime/farewell.js';
import { open } from '../../source/runtime/open.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { changeSettings, readSettings } from '../../source/storage/settings.js';
import { linkWarning } from '../../source/text/link.js';
import { openApp } from '../support/app.js';
import { network } from '../support/fake-pool.js';
import {
	afterGameWithBob,
	battleWithBob,
	bobFires,
	bobResigns,
	eventually,
	friendAt,
	friendWithCode,
	hostedGame,
	openFriendForm,
} from '../support/friends.js';
import { OtherClient } from '../support/other-client.js';
import { hexOf } from '../support/simulation.js';

vi.mock('../../source/net/relays/pool.js', () => import('../support/fake-pool.js'));
vi.mock('../../source/plain/network.js', () => ({ playAcrossMachines: (_, game) => game.close() }));
// Stretching a code takes scrypt half a second, and test/net checks that it is done right.
vi.mock('../../source/net/crypto.js', async (original) => {
	const { createHash } = await import('node:crypto');
	return { ...(await original()), keyOfCode: async (code) => createHash('sha256').update(code).digest('hex') };
});

const isInviting = ({ status }) => status?.phase === 'inviting';

/** Hosts a game of quick, and has a guest join it who says whatever she is told to. */
async function hostEve(options) {
	const app = await openApp({ type: 'lobby', network: await hostedGame(ruleSets.quick, 'cheat') }, options);
	await app.until(isInviting);
	const eve = new OtherClient(network.relay, hexOf('code'));
	await eventually(() => expect(eve.heard).toHaveLength(2));
	return { app, eve };
}

test('nothing is dialled until the player has a name and has agreed to public relays, and they are asked once', async () => {
	const app = await openFriendForm('Host');
	expect(await app.press('enter', 'enter')).toContain('Type a name first');
	await app.press('Ann', 'enter', 'enter');
	expect([app.screen().type, network.routes]).toEqual(['relay-notice', []]);
	await app.press('y');
	await app.until(isInviting);
	expect(network.routes).toEqual([{ relays: publicRelays, usesLan: true }]);
	await app.press('x', 'y');
	expect([app.stack(), filesIn('network')]).toEqual([['menu', 'friend', 'friend-form'], []]);
	await (await openFriendForm('Host')).press('enter');
	expect([network.routes.length, readSettings().settings.name]).toEqual([2, 'Ann']);
});

test.each([
	[{}, ['They will see your IP address']],
	[{ lan: true }, []],
	[{ relay: ['ws://127.0.0.1:1'] }, []],
])('plain mode says what public relays see before it dials them, and only then (%j)', async (flags, notices) => {
	const said = [];
	const io = { say: (text) => said.push([text, network.routes.length]) };
	await runPlain(io, { type: 'friend', request: { rules: ruleSets.classic, ...flags } });
	expect([said, network.routes.length]).toEqual([notices.map((text) => [expect.stringContaining(text), 0]), 1]);
});

test('a setting replaces the public relays, and one that is damaged does not bring them back', async () => {
	writeFileSync(homePath('settings.json'), '{"version":1,"relays":["http://127.0.0.1"]}');
	const app = await openFriendForm('Host');
	expect([await app.press('enter'), app.screen().type]).toEqual([
		expect.stringContaining('starts with ws'),
		'friend-form',
	]);
	writeFileSync(homePath('settings.json'), '{"version":1,"name":"Ann","relays":["127.0.0.1:1"]}');
	expect((await openFriendForm('Host')).page().notes.paragraphs.join()).toMatch(/the relays that your settings name/);
	await app.press('enter');
	await app.until(isInviting);
	await app.press('c');
	expect(app.copied()).toEqual([expect.stringMatching(/join [a-z-]+ --relay/)]);
	expect(network.routes).toEqual([{ relays: ['ws://127.0.0.1:1'], usesLan: true }]);
});

test.each([
	[true, ['menu', 'lobby'], 'Copied.'],
	[false, ['menu', 'lobby', 'copy'], 'Your terminal was asked to copy this. If it has not, select it.'],
])('"Copied" is said only if it is known, and otherwise the command is shown (%s)', async (isKnown, stack, notice) => {
	const copy = vi.fn(() => isKnown);
	const app = await openApp(
		{ type: 'lobby', network: await hostedGame(ruleSets.quick, 'copy') },
		{ services: { copy } },
	);
	await app.until(isInviting);
	const { code } = app.screen().status;
	await app.press('c');
	const [[text]] = copy.mock.calls;
	expect(text).toContain(`join ${code}`);
	expect([app.stack(), captionsOf(app.state()).notice.text]).toEqual([stack, notice]);
	// The terminal can select text only while the game leaves the mouse alone.
	expect([app.screen().text, hasMouse(app.state())]).toEqual(isKnown ? [undefined, true] : [text, false]);
});

test('a friend who joins while the command is on show starts the game', async () => {
	const lobby = { type: 'lobby', network: await hostedGame(ruleSets.quick, 'cheat') };
	const app = await openApp(lobby, { services: { copy: () => false } });
	await app.until(isInviting);
	await app.press('c');
	expect(app.screen().type).toBe('copy');
	const eve = new OtherClient(network.relay, hexOf('code'));
	await eventually(() => expect(eve.heard).toHaveLength(2));
	eve.say({ type: 'toss', nonce: eve.nonce });
	await app.until(/dealt to you/);
	expect(app.stack()).toEqual(['menu', 'battle']);
});

test('a dealt fleet waits for Enter, which fires nothing, even if the friend has fired already', async () => {
	const submit = vi.fn();
	const lobby = await friendAt(ruleSets.tactics, 'screen', { plays: false });
	const app = await openApp(lobby, { services: { submit } });
	await bobFires(lobby.bob);
	expect(await app.until(({ game }) => game && isMyTurn(game.view))).toContain('These ships have been dealt to you');
	expect(await app.press('enter')).toMatch(/Aim A1\nTactics against Bob: 6x6.*Your turn/);
	expect(submit).not.toHaveBeenCalled();
});

test('a player who asked for a random fleet is not kept waiting by a dealt one', async () => {
	const app = await openApp(await friendAt(ruleSets.tactics, 'screen', { plays: false, autoPlace: true }));
	expect(await app.until(({ type }) => type === 'battle')).toMatch(/Aim A1\nTactics against Bob: 6x6/);
});

test('a guest mends a misspelt word, and sees the host and the rules before placing', async () => {
	await friendWithCode('host', 'mass-squirrel-before-repeat', { ...ruleSets.salvo, scans: 1 });
	const app = await openFriendForm('Join');
	await app.paste('Mass squirrel before repeet');
	expect(await app.press('down', 'Ann', 'down', 'right', 'enter')).toContain('Did you mean');
	await app.press('up', 'up', 'backspace', 'backspace', 'at', 'enter');
	expect(await app.until(/place your ships/)).toContain(
		"Custom against Ann: 10x10, ships 5 4 3 3 2. Each turn you fire a shot for each ship that you have afloat. 1 scan of 2x2 each. Ann's machine learns where you scan.",
	);
	expect([network.routes, readSettings().settings]).toMatchObject([
		[{ relays: [], usesLan: true }],
		{ name: 'Ann', connection: 'lan' },
	]);
	expect((await openFriendForm('Join')).text()).toMatch(/Ann[\s\S]*this network/);
});

test('while a shot waits for its answer the screen says so, keys work, and none is kept to fire later', async () => {
	const { app, bob } = await battleWithBob();
	expect(await app.press('t')).toContain('Hints are off');
	expect([await app.press('o'), app.screen().showsOdds]).toEqual([expect.not.stringMatching(/\d%|t hint/), false]);
	bob.kill();
	await app.press(':b2', 'enter');
	await app.until(/Waiting for Bob to answer your shot at B2/);
	expect(await app.press('right', 'enter', 'down')).toContain('Aim C3');
	bob.start();
	await bobFires(bob);
	await app.until(/Your turn/);
	expect(await app.press('left')).toMatch(/Aim C2[\s\S]*Your turn/);
});

test('the game waits under Continue, in a file that only its owner can read', async () => {
	const { app } = await battleWithBob();
	const hasScanned = ({ game }) => game !== undefined && entriesOf(game.view.log).some(({ type }) => type === 'scan');
	await app.press('s', 'enter');
	await app.until(hasScanned);
	expect(await app.press('escape', 'y')).toMatch(/▶ Continue +Tactics v Bob \(friend\), your turn/);
	const [save] = filesIn('network');
	expect([statSync(save).mode & 0o777, statSync(dirname(save)).mode & 0o777]).toEqual([0o600, 0o700]);
	await app.press('enter');
	await app.until(/Your turn/);
	expect(hasScanned(app.screen())).toBe(true);
});

test('a result, its review, a rematch with the score, and a friend who leaves', async () => {
	const { app, bob, game } = await battleWithBob();
	await app.press(':b2', 'enter');
	await bobResigns(bob);
	await app.until(/wants a rematch/);
	expect(await app.press('v')).toContain('· review');
	await app.press('escape', 'r');
	expect(await app.until(/series: You 1, Bob 0/)).toContain('These ships have been dealt to you');
	await app.press('enter', 'xyes', 'enter');
	await app.until(({ game }) => game.status.audit === 'verified');
	bob.peer.leave();
	expect(await app.until(/Bob has left/)).not.toContain('rematch');
	const { secret, codeKey } = JSON.parse(readFileSync(filesIn('network')[0], 'utf8')).state;
	expect(await app.press('escape')).toContain('Choose a game');

	expect([filesIn('network'), game.hasSave]).toEqual([[], false]);
	expect(statsOf(summariesIn(readHistory())).results).toMatchObject([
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

test('resigning to someone who has gone does not count, and the wait for their fleet can be given up', async () => {
	const { app, bob } = await battleWithBob();
	bob.kill();
	await app.press('xyes', 'enter');
	await app.until(/Game over/);
	expect(statsOf(summariesIn(readHistory()))).toMatchObject({ games: 0, losses: 0 });
	expect(await app.press('r', 'v', 'x', 'enter')).toContain('x stop waiting');
	expect(listSeries()[0].what).toBe('Tactics, ended');
	expect(await app.press('x', 'y')).toContain('Choose a game');
	expect(filesIn('network')).toEqual([]);
	await app.choose('Your games');
	expect([await app.press('enter'), app.stack()]).toEqual([expect.stringContaining('unverified'), ['menu', 'games']]);
	expect(app.page().describe(app.selected().value).paragraphs.join(' ')).toContain('cannot be replayed without');
	expect(app.state().notice).toBeNull();
});

test('a cheat is named in the result', async () => {
	const { app, eve } = await hostEve();
	eve.say({ type: 'toss', nonce: eve.nonce }, { type: 'reply', findings: [] });
	expect(await app.until(/Game over/)).toContain('You win! Audit: Eve played out of turn.');
	expect(statsOf(summariesIn(readHistory()))).toMatchObject({ games: 1, wins: 1 });
});

test.each([
	['a newer protocol', (eve) => eve.post(eve.out, { protocol: 2 }), 'newer protocol'],
	['an accusation', (eve) => eve.say({ type: 'leave', accuses: true }), 'programs disagree'],
])('after %s a game submits nothing, is kept, and can be put away', async (_, spoil, words) => {
	const submit = vi.fn();
	const { app, eve } = await hostEve({ services: { submit } });
	eve.say({ type: 'toss', nonce: eve.nonce });
	await app.until(/dealt to you/);
	spoil(eve);
	await app.until(({ game }) => game.status.problem);
	expect(await app.press('enter', 'right', 'enter')).toMatch(/x put away/);
	await app.press('escape', 'y');
	await app.choose('Continue');
	await app.until(new RegExp(words));
	expect(await app.press('x')).toContain('Put this game away');
	await app.press('y');
	expect([filesIn('network').length, filesIn('put-away').length, submit.mock.calls]).toEqual([0, 1, []]);
});

test.each(['Play a friend', 'Your games'])('a series can be put away from %s, without being opened', async (list) => {
	const { app } = await battleWithBob();
	await app.press('escape', 'y');
	await app.choose(list);
	await app.press('x', 'enter');
	expect(filesIn('network')).toHaveLength(1);
	await app.press('x');
	expect(await app.choose('Yes')).not.toContain('Bob');
	expect([filesIn('network').length, filesIn('put-away').length, network.routes.length]).toEqual([0, 1, 1]);
});

test('a game can be abandoned only while the friend owes the next entry, and then counts for nothing', async () => {
	const { app, bob } = await battleWithBob();
	expect(await app.press('x')).not.toContain('abandon');
	bob.peer.sayGoodbye();
	bob.kill();
	await app.press('escape');
	await app.until(/Your turn\. Bob has closed the game/);
	await app.press(':b2', 'enter');
	expect(await app.press('x', 'a')).toContain('Abandon this game for good, with no result?');
	await app.press('y');
	expect([app.stack(), filesIn('network'), filesIn('games')]).toEqual([['menu'], [], []]);
	bob.start();
	await eventually(() => expect(bob.status.problem).toBe('left'));
});

test('a warning about the relays hides neither the turn nor a question, and an unsent shot is named', async () => {
	const { app, game } = await battleWithBob();
	network.relay.refuse({ kind: 'refused', url: 'ws://relay.test', cause: 'error: busy' });
	await app.until(/Your turn\. Every relay refused/);
	expect(await app.press('x')).toContain('Resign');
	await app.press('escape', ':b2', 'enter');
	await app.until(/Your shot at B2 has not been sent\. Every relay refused/);
	expect(await app.press('escape')).toMatch(/Go to the menu\? Your shot at B2 has not been sent/);
	expect(await app.press('y')).toMatch(/Continue +Tactics v Bob \(friend\), move not sent/);
	expect([savedSentence(app.store.games()), game.hasSave]).toEqual([
		expect.stringMatching(/^Your shot at B2 has not been sent/),
		true,
	]);
	await app.press('enter');
	await app.until(/Your shot at B2 has not been sent/);
});

test.each([
	['on', 11_000, 1],
	['on', 0, 0],
	['off', 11_000, 0],
])('with alerts %s, a turn after %i ms calls the player %i times', async (alerts, wait, calls) => {
	changeSettings({ alerts });
	const { app, bob } = await battleWithBob();
	await app.press(':b2', 'enter');
	await app.until(/to fire/);
	const now = performance.now.bind(performance);
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + wait);
	onTestFinished(() => clock.mockRestore());
	await bobFires(bob);
	await app.until(/Your turn/);
	const count = (text) => app.written().split(text).length - 1;
	expect(['\x1b]2;Your turn against Bob', 'Your turn against Bob\x07\x07', '\x1b[23;2t'].map(count)).toEqual([
		calls,
		calls,
		0,
	]);
	await app.press(':c2', 'enter');
	expect(count('\x1b[23;2t')).toBe(calls);
});

test('the score against a friend whose name ends in a number does not run into that number', async () => {
	await afterGameWithBob();
	const [file] = filesIn('network');
	writeFileSync(file, readFileSync(file, 'utf8').replace('Bob (friend)', 'Ann 2 (friend)'));
	expect(listSeries()[0].what).toBe('You won 1, Ann 2 won 0');
});

test.each([
	[false, 'The host was not found on this network.'],
	[true, 'Nothing is sent until the host is back.'],
])('a guest on a local network is told why the link is down (the host has closed: %s)', (hasPeerClosed, sentence) => {
	const [route, link] = [
		{ relays: [], usesLan: true },
		{ isSettled: true, hasRelay: false, hasLan: false, fault: null },
	];
	expect(linkWarning({ role: 'guest', phase: 'battle', isSaved: true, route, link, hasPeerClosed }, true)).toBe(
		sentence,
	);
});

test('a friend stays a friend, with the score, and the next game may have other rules', async () => {
	const { app, bob } = await afterGameWithBob();
	const record = readFileSync(filesIn('games')[0], 'utf8');
	expect(app.text()).not.toContain('Continue');
	await expect(open({ type: 'saved-game' })).rejects.toThrow(/no game to resume/);
	expect(await app.choose('Play a friend')).toContain('▶ Bob  You 1, Bob 0');
	await app.choose('Bob', 'Quick');
	await eventually(() => expect(bob.status.offer).toEqual(ruleSets.quick));
	bob.peer.askForRematch();
	expect(await app.until(/dealt to you/)).toMatch(/Quick.*series: You 1, Bob 0/);
	expect(filesIn('games').map((file) => readFileSync(file, 'utf8'))).toEqual([record]);
});

test('an offer of other rules waits for a yes', async () => {
	const { app, bob } = await afterGameWithBob();
	bob.peer.askForRematch(ruleSets.salvo);
	await app.choose('Play a friend', 'Bob', 'The same');
	await app.until(/y play/);
	await app.press('escape');
	await app.idle();
	expect(await app.press('escape')).toContain('▶ Bob  Wants to play again');
	expect(await app.press('escape')).toContain('Bob is waiting for you');
	await app.press('enter', 'enter');
	await app.until(/y play/);
	await app.press('y');
	expect(await app.until(/place your ships/)).toContain('Salvo against Bob');
});

test('an offer of other rules can be declined, and the screen says why the rules stay', async () => {
	const { app, bob } = await afterGameWithBob();
	bob.peer.askForRematch(ruleSets.salvo);
	await app.choose('Play a friend', 'Bob', 'Quick');
	await app.until(/k keep/);
	await app.press('k');
	await app.until(/dealt to you/);
	expect(await app.press('enter')).toContain('so they stay as they were. Tactics against Bob');
});

test('a pasted invitation is taken whole, but its relay is dialled only after a yes', async () => {
	changeSettings({ name: 'Bob' });
	await friendWithCode('host', 'mass-squirrel-before-repeat', ruleSets.classic);
	const app = await openFriendForm('Join');
	await app.paste('Ann: run `battleship-tui join mass-squirrel-before-repeat --relay ws://127.0.0.1:1` now\n');
	await app.press('enter', 'enter');
	expect([app.screen().named, network.routes]).toEqual([['ws://127.0.0.1:1'], []]);
	await app.press('y');
	await app.until(/place your ships/);
	expect(network.routes).toEqual([{ relays: ['ws://127.0.0.1:1'], usesLan: false }]);
	expect(readSettings().settings).toEqual(expect.not.objectContaining({ connection: expect.anything() }));
});

test('Tab completes a word, lists those that could be meant, and otherwise goes to the next row', async () => {
	const app = await openFriendForm('Join');
	expect(await app.press('mass squ', 'tab')).toContain('square  squeeze  squirrel');
	await app.press('i', 'tab', 'befo', 'tab', 'repe', 'tab', 'tab');
	expect(app.screen()).toMatchObject({ code: 'mass squirrel before repeat ', row: 1 });
});
