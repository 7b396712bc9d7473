import { scryptSync } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { completeCode, freshCode, parseInvitation } from '../../source/net/code.js';
import { channelOf, encrypt, keyOfCode } from '../../source/net/crypto.js';
import { identityOf } from '../../source/net/lobby.js';
import { parseEntry, parseLobbyMessage, parseLogMessage } from '../../source/net/messages.js';
import { problemSentence } from '../../source/text/network.js';
import { runs } from '../support/fuzz.js';
import { FakeRelay, hexOf, Player, pair, playUntil, stateFor } from '../support/simulation.js';

describe('a code', () => {
	test.each([
		'mass-squirrel-before-repeat',
		'  Mass SQUIRREL  before\trepeat\n',
		'mass – squirrel — before, repeat.',
		'"ｍａｓｓ_squirrel_before_repeat"',
		'Code: mass-squirrel-before-repeat',
		'npx battleship-tui join mass-squirrel-before-repeat',
		'mass squi befo repe',
		'[21:04] Ann: hey! `battleship-tui join mass-squirrel-before-repeat` see you there',
		'Ann, 21:04\n> mass-squirrel-before-repeat\nready when you are',
		'the code is mass squirrel before repeat, have fun',
	])('may be typed as %j', (text) => expect(parseInvitation(text).value.code).toBe('mass-squirrel-before-repeat'));

	test.each([
		['mass squirel before repeat', /"squirel"\. Did you mean "squirrel"\?/],
		['mass squirrel befroe repeat', /Did you mean "before"\?/],
		['mass squirrel before qqqqqqq', /Ask the host to spell it/],
		['mass squirrel before', /four words, and that is 3 words/],
		['', /that is 0 words/],
		['mass squ before repeat', /No code has the word "squ"/],
		['mass squirrel before repeat zoo', /that is 5 words/],
		['code: mass squirrel before repeat zoo', /that is 6 words/],
		['zoo-zoo-zoo-zoo or mass-squirrel-before-repeat', /more than one code/],
	])('%j is refused', (text, message) => expect(parseInvitation(text).message).toMatch(message));

	test.each([
		['--relay ws://10.0.0.2:4717', ['ws://10.0.0.2:4717'], false],
		['—relay <wss://a.example/Game>, ok?', ['wss://a.example/Game'], false],
		['--relay=ws://[::1]:1 --relay "wss://b.example".', ['ws://[::1]:1', 'wss://b.example'], false],
		['--relay [wss://a.example](wss://a.example)', ['wss://a.example'], false],
		['--lan', [], true],
		['—lan`', [], true],
	])('keeps the flags in %j', (flags, relays, lan) =>
		expect(parseInvitation(`run battleship-tui join zoo-zoo-zoo-zoo ${flags}`).value).toEqual({
			code: 'zoo-zoo-zoo-zoo',
			relays,
			lan,
		}),
	);

	test.each([
		['mass squi', { text: 'mass squirrel ', words: ['squirrel'] }],
		['Squ', { text: 'Squ', words: ['square', 'squeeze', 'squirrel'] }],
		['zoo zoo zoo zebr', { text: 'zoo zoo zoo zebra ', words: ['zebra'] }],
		['zoo zoo zoo act', null],
		['zoo qq', null],
		['', null],
	])('%j is completed as far as it can be', (text, completion) => expect(completeCode(text)).toEqual(completion));

	test('is new each time, and may begin with the word "code"', () => {
		const codes = [...Array.from({ length: 50 }, freshCode), 'code-join-zoo-zoo'];
		expect(new Set(codes).size).toBe(51);
		expect(codes.map((code) => parseInvitation(code).value.code)).toEqual(codes);
	});

	test('gives the key that the protocol says', async () => {
		const expected = scryptSync('zoo-zoo-zoo-zoo', 'battleship-tui', 32, { N: 131072, r: 8, p: 1, maxmem: 2 ** 28 });
		expect(await keyOfCode('zoo-zoo-zoo-zoo')).toBe(expected.toString('hex'));
	});
});

describe('the lobby', () => {
	beforeEach(() => void vi.useFakeTimers());
	afterEach(() => void vi.useRealTimers());

	function joined(relay, name = 'Cy', changes = {}) {
		const player = new Player(relay, { ...stateFor('guest', null, 'lobby', name), ...changes }).start();
		vi.advanceTimersByTime(5000);
		return player;
	}
	function hosted(rules = ruleSets.quick) {
		const relay = new FakeRelay();
		const host = new Player(relay, stateFor('host', rules, 'lobby')).start();
		vi.advanceTimersByTime(10);
		return { relay, host };
	}

	test('a third person is told that the game is full, even while the host is away', () => {
		const { relay, host } = hosted();
		const guest = joined(relay, 'Bob');
		expect(problemSentence(joined(relay).status)).toMatch(/game is full/);
		host.kill();
		expect(joined(relay).status.problem).toBe('full');
		playUntil([host, guest]);
		expect(host.status.peerName).toBe('Bob');
	});

	test('of two who join while the host is away, one gets the seat and the other is told', () => {
		const { relay, host } = hosted();
		host.kill();
		const guests = [joined(relay, 'Bob'), joined(relay)];
		host.start();
		vi.advanceTimersByTime(5000);
		expect(guests.map(({ status }) => status.problem ?? status.phase).sort()).toEqual(['battle', 'full']);
	});

	test('a wrong code, and one that was withdrawn', () => {
		const { relay, host } = hosted();
		expect(problemSentence(joined(relay, 'Cy', { codeKey: hexOf('other') }).status)).toMatch(/No game has that code/);
		host.peer.leave();
		vi.advanceTimersByTime(10);
		expect([host.peer.canDeleteSave, problemSentence(joined(relay).status)]).toEqual([
			true,
			expect.stringMatching(/no longer in use/),
		]);
	});

	test.each([
		[{ protocol: 2, anything: [] }, 'newer'],
		[{ rules: { ...ruleSets.quick, mines: true } }, 'newer'],
		[{ rules: ruleSets.melee }, 'bad-rules'],
		[{ rules: { ...ruleSets.quick, size: 1e9 } }, 'bad-rules'],
		[{ host: { name: 'Eve', signingKey: hexOf(''), exchangeKey: '0'.repeat(64) } }, 'no-game'],
	])('an offer with %j is not taken', (changes, problem) => {
		const relay = new FakeRelay();
		const lobby = channelOf(hexOf('code'), 'lobby');
		const offer = { protocol: 1, type: 'offer', host: identityOf(stateFor('host', null, '')), rules: ruleSets.quick };
		relay.stored.set(lobby.topic, [encrypt(lobby, { ...offer, ...changes })]);
		expect(joined(relay).status.problem).toBe(problem);
	});

	test('a code that leaks in mid-game changes nothing', () => {
		const relay = new FakeRelay();
		const players = pair(relay, ruleSets.quick, 'leak');
		playUntil(players, () => players[1].view?.round === 2);
		const lobby = channelOf(hexOf('code'), 'lobby');
		const stranger = relay.connect({});
		for (const message of [{ type: 'closed' }, { type: 'taken', guest: hexOf('') }, { protocol: 2 }])
			stranger.post(lobby.topic, encrypt(lobby, { protocol: 1, ...message }));
		playUntil(players);
		expect(players.map(({ status }) => status.problem)).toEqual([null, null]);
	});

	test('whoever asks for a rematch is told when the other leaves', () => {
		const players = pair(new FakeRelay(), ruleSets.quick, 'again');
		const [host, guest] = players;
		playUntil(players);
		host.peer.askForRematch();
		vi.advanceTimersByTime(10);
		expect([host.status.phase, guest.status.offer]).toEqual(['rematch', ruleSets.quick]);
		guest.peer.leave();
		vi.advanceTimersByTime(10);
		expect([host.status.problem, guest.status.audit, guest.peer.canDeleteSave]).toEqual(['left', 'verified', true]);
	});

	test('a copy of a save that was played on elsewhere says so, and the other side does not count it as honest', () => {
		const relay = new FakeRelay();
		const players = pair(relay, ruleSets.classic, 'fork');
		const [host, guest] = players;
		playUntil(players, () => guest.view?.round === 2 && guest.view.turn === guest.view.seat);
		const copy = guest.disk;
		playUntil(players, () => guest.view.round === 4);
		guest.kill();
		host.kill();
		vi.advanceTimersByTime(10);
		relay.stored.clear();
		Object.assign(guest, { disk: copy, strategy: 'random' }).start();
		vi.advanceTimersByTime(10);
		guest.play();
		host.start();
		vi.advanceTimersByTime(10_000);
		expect([host.status.offence, guest.status.problem]).toEqual([{ kind: 'rollback' }, 'old-save']);
	});
});

test('the parsers give a value or nothing for any text', () => {
	const samples = [
		'{"protocol":1,"holds":{"host":1,"guest":2},"entries":[],"wantsAnswer":true}',
		JSON.stringify({ protocol: 1, type: 'offer', host: identityOf(stateFor('host', null, '')), rules: ruleSets.quick }),
		'{"type":"reply","findings":[["sunk",1]]}',
	];
	const parsers = [parseLogMessage, parseLobbyMessage, parseEntry];
	expect(parsers.map((parse, at) => parse(samples[at]))).not.toContain(null);
	const edited = fc
		.tuple(fc.constantFrom(...samples), fc.nat(250), fc.nat(8), fc.oneof(fc.json(), fc.string({ unit: 'binary' })))
		.map(([text, at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length));
	const property = fc.property(fc.oneof(edited, fc.json()), (text) => {
		for (const parse of parsers) expect(parse(text)).toSatisfy((it) => typeof it === 'object' || it === 'newer');
		expect(parseInvitation(text).ok).toBeTypeOf('boolean');
	});
	fc.assert(property, { ...runs(250), examples: [['['.repeat(50_000)]] });
});
