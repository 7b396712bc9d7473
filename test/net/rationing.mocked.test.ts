import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { isMyTurn } from '../../source/engine/view.js';
import { Budget } from '../../source/net/relays/budget.js';
import { reasonInWords } from '../../source/net/relays/faults.js';
import { RelayPool } from '../../source/net/relays/pool.js';
import { publicRelays } from '../../source/net/relays/public-relays.js';
import { linkWarning } from '../../source/text/link.js';
import { joinCommand, problemSentence, unsentSentence } from '../../source/text/network.js';
import { limiters, mockRelays } from '../support/fake-sockets.js';
import { Player, stateFor } from '../support/simulation.js';

vi.mock('../../source/net/relays/dial.js', () => import('../support/fake-sockets.js'));
vi.mock('../../source/net/relays/public-relays.js', async (original) => {
	const real = await original();
	return { ...real, isPublicRelay: (url) => url.includes('.public') || real.isPublicRelay(url) };
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sum = (mocks, count) => mocks.reduce((total, it) => total + it[count], 0);
const hour = 3_600_000;

function playerOn(mocks, role, address = role, rules = ruleSets.classic) {
	const route = { relays: mocks.map(({ url }) => `${url}?${address}`), usesLan: false };
	const connect = (listener) => new RelayPool({ role, route }, listener);
	return new Player({ connect }, { ...stateFor(role, rules, 'rations'), route });
}

function meet(mocks, { address, guestsMocks = mocks, rules } = {}) {
	const host = playerOn(mocks, 'host', address, rules).start();
	vi.advanceTimersByTime(5000);
	const guest = playerOn(guestsMocks, 'guest', address).start();
	vi.advanceTimersByTime(5000);
	return [host, guest];
}

/** Each player thinks for `pace` milliseconds. It gives the longest wait for an answer, and whether either was warned. */
function play(players, pace, { shots = Infinity, minutes = 60 } = {}) {
	const since = players.map(() => ({ turn: null, question: null }));
	const seen = { longestWait: 0, warnings: new Set(), shots: 0 };
	const end = Date.now() + minutes * 60_000;
	while (Date.now() < end && seen.shots < shots && !players.every((it) => it.status.isConcluded)) {
		vi.advanceTimersByTime(100);
		for (const [at, player] of players.entries()) {
			const { status, view } = player;
			const times = since[at];
			times.turn = view && isMyTurn(view) ? (times.turn ?? Date.now()) : null;
			times.question = status.question && (times.question ?? Date.now());
			seen.longestWait = Math.max(seen.longestWait, Date.now() - (times.question ?? Date.now()));
			if (linkWarning(status)) seen.warnings.add(linkWarning(status));
			if (status.phase === 'placing') player.play();
			else if (times.turn && Date.now() - times.turn >= pace) {
				player.play();
				seen.shots++;
			}
		}
	}
	return seen;
}

describe.each([
	['six in any minute', 'test'],
	['six whole tokens a minute', 'public'],
])('six relays that take %s, in the domain %s,', (limiter, domain) => {
	test('refuse under one post in fifty, and hold up no shot, at four seconds a shot', () => {
		const mocks = mockRelays(6, limiter, domain);
		const { longestWait, shots } = play(meet(mocks), 4000, { minutes: 4 });
		expect([sum(mocks, 'refusals') / sum(mocks, 'posts') < 0.02, shots > 55, longestWait < 1000]).toEqual([
			true,
			true,
			true,
		]);
		expect(sum(mocks, 'posts')).toBeLessThan(2 * shots + 30);
		expect(Math.max(...mocks.map(({ posts }) => posts)) / sum(mocks, 'posts')).toBeLessThan(0.2);
	});

	test.each([4000, 1000])('let two players at one address finish, at %i ms a shot', (pace) => {
		const mocks = mockRelays(6, limiter, domain);
		const players = meet(mocks, { address: 'home' });
		const { warnings } = play(players, pace);
		expect(players.map(({ status }) => status.audit)).toEqual(['verified', 'verified']);
		expect(sum(mocks, 'refusals') / sum(mocks, 'posts')).toBeLessThan(0.1);
		if (pace < 4000) expect([...warnings]).toEqual([expect.stringMatching(/slowed/)]);
	});
});

test('a public relay never gets more than six posts in a minute, however fast the game', () => {
	const [budget, allows] = [new Budget(true), limiters['six in any minute']()];
	const answers = Array.from({ length: 40 }, () => {
		vi.advanceTimersByTime(Math.ceil(budget.waitFor(performance.now(), false)));
		budget.notePost(performance.now(), true);
		return allows('home');
	});
	expect(answers).not.toContain(false);
});

test('the public relays include four of those that release 3870881 uses', () => {
	const released = ['nos.lol', 'nostr.sathoarder.com', 'nostr.data.haus', 'purplerelay.com'];
	expect(publicRelays).toEqual(expect.arrayContaining(released.map((name) => `wss://${name}`)));
});

test('shots go to the relays that the friend has too', () => {
	const mocks = mockRelays(8);
	const { longestWait } = play(meet(mocks, { guestsMocks: mocks.slice(6) }), 500, { shots: 20 });
	expect(longestWait).toBeLessThan(1000);
});

test.each([
	[2, 1, ruleSets.russian],
	[10, 8, ruleSets.classic],
])('a game goes on when, of %i relays, the friend loses %i', (count, lost, rules) => {
	const mocks = mockRelays(count);
	const players = meet(mocks, { rules });
	play(players, 500, { shots: 20 });
	for (const mock of mocks.slice(0, lost)) mock.shun('guest');
	const early = play(players, 500, { shots: 40 });
	const late = play(players, 500, { shots: 10 });
	expect([early.shots, early.longestWait < 5000, late.shots, late.longestWait < 1000]).toEqual([40, true, 10, true]);
});

test.each([
	['banned: too many rate-limit violations', 'barred'],
	['ERROR: auth-required: log in', 'barred'],
	['pow: 28 bits needed', 'barred'],
	['restricted: members only', 'barred'],
	['rate limited', 'rate-limited'],
	['invalid: created_at too late', 'wrong-clock'],
	['blocked: event too much in the future', 'wrong-clock'],
	['invalid: event creation date is too far off from the current time', 'wrong-clock'],
	['event is expired', 'wrong-clock'],
	['error: the disk is full', 'refused'],
])('%j means %s', (words, kind) => expect(reasonInWords(words).kind).toBe(kind));

describe('a relay is left alone', () => {
	test.each([
		['banned: go away', 6 * 24, false],
		['pow: 28 bits needed', 20, false],
		['blocked: pay first', 20, true],
	])('after %j, in later games too', (refusal, hours, usesNotices) => {
		const mocks = mockRelays(3);
		const [strict] = mocks;
		Object.assign(strict, { refusal, usesNotices });
		const postsInGame = () => {
			const [before, players] = [strict.posts, meet(mocks, { address: 'home' })];
			expect(play(players, 500, { shots: 10 }).shots).toBe(10);
			for (const player of players) player.kill();
			vi.advanceTimersByTime(1000);
			for (const mock of mocks) mock.forget();
			return strict.posts - before;
		};
		expect(postsInGame()).toBe(1);
		vi.setSystemTime(Date.now() + hours * hour);
		expect(postsInGame()).toBe(0);
		vi.setSystemTime(Date.now() + 25 * hour);
		expect(postsInGame()).toBe(1);
	});

	test.each([
		['seconds', () => '600'],
		['a date', () => new Date(Date.now() + 601_000).toUTCString()],
	])('for as long as Retry-After says in %s, across a restart', (_, header) => {
		const mocks = mockRelays(2);
		mocks[0].response = { statusCode: 429, headers: { 'retry-after': header() } };
		const host = playerOn(mocks, 'host').start();
		vi.advanceTimersByTime(300_000);
		host.kill();
		host.start();
		vi.advanceTimersByTime(299_000);
		expect([mocks[0].dials, host.status.phase]).toEqual([1, 'inviting']);
		vi.advanceTimersByTime(5000);
		expect(mocks[0].dials).toBe(2);
	});

	test.each([
		['rate-limited: too many requests', 4],
		['auth-required: log in', 1],
	])('after it closes a subscription with %j', (closes, dials) => {
		const mocks = mockRelays(2);
		mocks[0].closes = closes;
		playerOn(mocks, 'host').start();
		vi.advanceTimersByTime(240_000);
		expect(mocks[0].dials).toBe(dials);
	});

	test('for all of a ban, though it asks for a shorter rest meanwhile', () => {
		const mocks = mockRelays(2);
		mocks[0].refusal = 'banned: go away';
		const host = playerOn(mocks, 'host');
		for (const response of [null, { statusCode: 429, headers: { 'retry-after': '60' } }, null]) {
			mocks[0].response = response;
			host.start();
			vi.advanceTimersByTime(50_000);
			host.kill();
			vi.advanceTimersByTime(50_000);
		}
		expect([mocks[0].dials, mocks[0].posts]).toEqual([3, 1]);
	});

	test('for longer each time that it hangs up on a post', () => {
		const mocks = mockRelays(2);
		mocks[0].hangsUp = true;
		playerOn(mocks, 'host').start();
		vi.advanceTimersByTime(hour);
		expect(mocks[0].posts).toBeGreaterThan(1);
		expect(mocks[0].posts).toBeLessThan(20);
	});

	test('for longer each time, though it takes a post in between', () => {
		const mocks = mockRelays(1);
		const players = meet(mocks);
		let count = 0;
		Object.defineProperty(mocks[0], 'refusal', { get: () => (count++ % 2 ? 'error: busy' : null) });
		play(players, 100, { minutes: 4 });
		expect(mocks[0].refusals).toBeGreaterThan(4);
		expect(mocks[0].refusals).toBeLessThan(25);
	});
});

test.each([
	[{ refusal: 'invalid: created_at too late' }, /clock seems to be wrong.*Set its date/],
	[{ refusal: 'We are closed on Sundays', usesNotices: true }, /refused.*closed on Sundays/],
	[{ refusal: 'banned: go away' }, /go away.*check-relays ws:\/\/relay0\.test/],
])('a host is told the cause when the relay has %j', (behaviour, sentence) => {
	const mocks = mockRelays(1);
	Object.assign(mocks[0], behaviour);
	const host = playerOn(mocks, 'host').start();
	vi.advanceTimersByTime(7000);
	expect(problemSentence(host.status)).toMatch(sentence);
});

test('a shot that no relay has taken is known to be unsent, across a restart, until one does', () => {
	const mocks = mockRelays(2);
	const players = meet(mocks);
	play(players, 500, { shots: 2 });
	vi.advanceTimersByTime(1000);
	const [shooter, target] = isMyTurn(players[0].view) ? players : players.toReversed();
	target.kill();
	for (const mock of mocks) mock.refusal = 'error: the disk is full';
	shooter.play();
	vi.advanceTimersByTime(1000);
	shooter.kill();
	expect(unsentSentence(shooter.start().status)).toMatch(/^Your shot at \w+ has not been sent/);
	mocks[1].refusal = null;
	vi.advanceTimersByTime(1000);
	shooter.kill();
	expect(unsentSentence(shooter.start().status)).toBeNull();
});

test('a copy on a relay that the friend does not use is not a shot sent', () => {
	const mocks = mockRelays(2);
	const [host, guest] = meet(mocks, { guestsMocks: mocks.slice(1) });
	for (const player of [host, guest, guest]) {
		player.play();
		vi.advanceTimersByTime(1000);
	}
	mocks[1].refusal = 'error: the disk is full';
	const before = mocks[0].posts;
	host.play();
	vi.advanceTimersByTime(1000);
	expect([mocks[0].posts > before, host.status.isUnsent]).toEqual([true, true]);
});

test('an answer that the friend cannot go on without is unsent too', () => {
	const mocks = mockRelays(1);
	const players = meet(mocks, { rules: ruleSets.tactics });
	const [scanner, other] = isMyTurn(players[0].view) ? players : players.toReversed();
	scanner.peer.submit({ type: 'scan', target: other.view.seat, corner: { row: 0, column: 0 } });
	vi.advanceTimersByTime(60);
	mocks[0].refusal = 'error: the disk is full';
	vi.advanceTimersByTime(1000);
	expect([other.status.turn, other.status.isUnsent]).toEqual(['theirs', true]);
});

test('a shot that is left for days is on every relay, since the friend may have lost any of them by then', () => {
	const mocks = mockRelays(10);
	const players = meet(mocks);
	play(players, 500, { shots: 14 });
	vi.advanceTimersByTime(1000);
	const [shooter, target] = isMyTurn(players[0].view) ? players : players.toReversed();
	target.kill();
	shooter.play();
	shooter.peer.sayGoodbye();
	vi.advanceTimersByTime(1000);
	shooter.kill();
	for (const mock of mocks.slice(1)) mock.shun(target.status.role);
	target.start();
	vi.advanceTimersByTime(2000);
	expect(isMyTurn(target.view)).toBe(true);
});

test.each([
	[['wss://relay.damus.io', 'wss://nos.lol'], ''],
	[['wss://relay.damus.io'], ' --relay wss://relay.damus.io'],
])('an invitation over %j names its relays only if the usual ones would not do', (relays, flags) =>
	expect(joinCommand({ code: 'zoo', route: { relays, usesLan: true } })).toBe(`battleship-tui join zoo${flags}`),
);
