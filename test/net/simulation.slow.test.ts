import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createRandom, pick } from '../../source/engine/random.js';
import { replay } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { isMyTurn } from '../../source/engine/view.js';
import { summaryOf } from '../../source/storage/game-file.js';
import { fuzzSeed, scale, sized } from '../support/fuzz.js';
import { FakeRelay, pair, playUntil } from '../support/simulation.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const small = { ...ruleSets.classic, size: 4, ships: [3, 2] };
const allRules = {
	...Object.fromEntries(Object.entries(ruleSets).map(([name, rules]) => [name, { ...rules, seats: 2 }])),
	'named hits and scans': { ...small, size: 6, nameHits: true, scans: 2, scanSize: 3 },
	'salvo with scans': { ...small, size: 6, salvo: true, noTouch: true, scans: 2 },
	'a full board': { ...ruleSets.tactics, size: 3, ships: [3, 2, 2, 1], moves: 9 },
};
const sampledRules = sized(['tactics', 'named hits and scans', 'salvo with scans'], Object.keys(allRules));
const seeds = (count) => Array.from({ length: count * scale }, (_, seed) => `${fuzzSeed}/${seed}`);
const bad = (seed) => new FakeRelay({ seed, loss: 0.2, repeats: 0.2, longestDelay: 5000 });

function recordOn(relay, rules, seed, prepare = () => {}, eachStep = () => {}) {
	const players = pair(relay, rules, seed);
	prepare(players);
	playUntil(players, undefined, (step) => {
		eachStep(players, step);
		expect(players.map((it) => it.status.offence)).toEqual([null, null]);
	});
	const [host, guest] = players;
	const { record } = host;
	for (const player of players) player.peer.leave();
	vi.advanceTimersByTime(100);
	for (const player of players) player.kill();
	expect([host.record, guest.record]).toEqual([record, record]);
	expect(replay(host.record).value.progress.outcome).toEqual(host.view.outcome);
	return host.record;
}

test.each(sampledRules.flatMap((name) => seeds(1).map((seed) => [name, seed])))(
	'%s (%s) comes out the same through loss, repeats, delays, deaths and a relay that forgets',
	(name, seed) => {
		const [relay, random] = [bad(seed), createRandom(seed)];
		const mishap = (players) => {
			if (random.below(60) === 0) pick(random, players).kill();
			// An invitation that is lost is posted again by the transport, which is not simulated.
			if (random.below(100) === 0 || !players[1].status.rules) players[0].kill();
			if (random.below(100) === 0) relay.stored.clear();
		};
		expect(recordOn(relay, allRules[name], seed, undefined, mishap)).toEqual(
			recordOn(new FakeRelay(), allRules[name], seed),
		);
	},
);

test.each([
	['placed fleets and a rematch', { ...small, size: 2, ships: [2] }, 2],
	['dealt fleets, moves and scans', { ...ruleSets.tactics, size: 3, ships: [2, 1], scanSize: 1 }, 1],
])('with %s, either side may die before or after any save', (_, rules, games) => {
	let saves = [];
	const prepare = (players) => players.map((it) => Object.assign(it, { games }));
	const expected = recordOn(new FakeRelay(), rules, 'deaths', prepare, (players) => {
		saves = players.map((it) => it.saves);
	});
	expect(Math.min(...saves)).toBeGreaterThan(12);
	expect(new Set(expected.actions.map(({ type }) => type)).size).toBe(rules.moves ? 3 : 1);
	for (const side of [0, 1]) {
		for (let at = sized(1 + 4 * side, 0); at <= saves[side]; at += sized(9, 1)) {
			for (const isSaved of [false, true]) {
				const doomed = (players) => Object.assign(prepare(players)[side], { death: { at, isSaved } });
				expect(recordOn(new FakeRelay(), rules, 'deaths', doomed)).toEqual(expected);
			}
		}
	}
});

test.each(seeds(10))('resignations that cross other entries leave one record (%s)', (seed) => {
	const random = createRandom(seed);
	const rules = pick(random, [small, { ...ruleSets.tactics, size: 3, ships: [2] }, { ...small, shootAgain: true }]);
	const from = random.below(12);
	recordOn(new FakeRelay({ seed, repeats: 0.2, longestDelay: 50 }), rules, seed, undefined, (players) => {
		for (const { view, peer } of players)
			if (view && !view.outcome && view.log.length >= from && random.below(3) === 0)
				expect(peer.submit({ type: 'resign', seat: view.seat })).toBeNull();
	});
});

test('two who are never there together play a whole game', () => {
	const players = pair(new FakeRelay(), ruleSets.tactics, 'days');
	const [host, guest] = players;
	for (let visit = 0; !(host.record && guest.record); visit++) {
		expect(visit).toBeLessThan(200);
		const player = players[visit % 2].start();
		for (let step = 0; step < 5; step++) {
			vi.advanceTimersByTime(600);
			player.play();
		}
		vi.advanceTimersByTime(10);
		player.kill();
	}
	expect(host.record).toEqual(guest.record);
	expect(host.record).toEqual(recordOn(new FakeRelay(), ruleSets.tactics, 'days'));
});

test.each(seeds(2))('an old copy of a save catches up, and is not accused (%s)', (seed) => {
	const random = createRandom(seed);
	const [side, from] = [random.below(2), 1 + random.below(4)];
	const rules = { ...ruleSets.melee, seats: 2 };
	let copy = null;
	let isRestored = false;
	const relay = new FakeRelay();
	const record = recordOn(relay, rules, seed, undefined, (players) => {
		const player = players[side];
		if (player.view?.log.length >= from) copy ??= player.disk;
		if (isRestored || !(player.view?.log.length >= from + 8)) return;
		player.kill();
		player.disk = copy;
		isRestored = true;
		for (const [topic, [newest]] of relay.stored) relay.stored.set(topic, [newest]);
	});
	expect(isRestored).toBe(true);
	expect(record).toEqual(recordOn(new FakeRelay(), rules, seed));
});

test('more entries than one message holds all arrive, and each message fits a common relay', () => {
	const relay = new FakeRelay();
	const players = pair(relay, { ...ruleSets.tactics, size: 26, ships: [2], moves: 99, scanSize: 26 }, 'large');
	for (const player of players) player.start();
	vi.advanceTimersByTime(100);
	const [mover, other] = isMyTurn(players[0].view) ? players : players.toReversed();
	other.kill();
	const step = mover.view.fleet[0].row * mover.view.fleet[0].column > 0 ? -1 : 1;
	for (let move = 0; move < 99; move++)
		expect(mover.peer.submit({ type: 'move', ship: 0, step: move % 2 ? -step : step })).toBeNull();
	mover.peer.submit({ type: 'scan', target: other.view.seat, corner: { row: 0, column: 0 } });
	vi.advanceTimersByTime(100);
	other.start();
	vi.advanceTimersByTime(1000);
	expect(mover.view.sides[other.view.seat].marks.flat().filter(({ sight }) => sight === 'ship')).toHaveLength(2);
	mover.peer.submit({ type: 'resign', seat: mover.view.seat });
	vi.advanceTimersByTime(1000);
	expect(other.record.actions).toHaveLength(101);
	expect(Math.max(...[...relay.stored.values()].flat().map(({ length }) => length))).toBeLessThan(48_000);
});

test('a classic game takes two messages a side for each turn, and none while a player thinks', () => {
	const relay = new FakeRelay();
	const players = pair(relay, ruleSets.classic, 'count');
	playUntil(players, () => players[0].view?.round === 20);
	vi.advanceTimersByTime(5000);
	const sent = relay.posts;
	vi.advanceTimersByTime(3_600_000);
	expect(relay.posts).toBe(sent);
	playUntil(players);
	expect(relay.posts).toBeLessThanOrEqual(2 * players[0].record.actions.length + 16);
});

test('until the end, nothing that a machine keeps or is sent has the other fleet, or its moves', () => {
	const players = pair(new FakeRelay(), { ...ruleSets.melee, seats: 2 }, 'secret');
	playUntil(players, undefined, () => {
		for (const { disk, view, peer } of players.filter((it) => it.view && !it.view.outcome)) {
			expect(disk).not.toMatch(/horizontal|vertical|"step/);
			expect([view.revealed, peer.shownGame.whole]).toEqual([null, null]);
		}
	});
	expect(players[0].disk).toMatch(/horizontal|vertical/);
});

test('nothing is sent that the disk has refused, and the game goes on when it no longer does', () => {
	const relay = new FakeRelay();
	const players = pair(relay, small, 'disk');
	const [host] = players;
	playUntil(players, () => host.view?.round === 2 && isMyTurn(host.view));
	host.isDiskFull = true;
	const sent = relay.posts;
	host.play();
	vi.advanceTimersByTime(60_000);
	expect([relay.posts, host.status.isSaved]).toEqual([sent, false]);
	host.isDiskFull = false;
	playUntil(players);
	expect(host.record).toEqual(recordOn(new FakeRelay(), small, 'disk'));
});

test('a game is not concluded until the other side has the result too, and a battle cannot be left in one’s own turn', () => {
	const relay = new FakeRelay();
	const players = pair(relay, small, 'last');
	const [host, guest] = players;
	playUntil(players, () => host.view?.round === 2 && isMyTurn(host.view));
	host.peer.leave();
	expect(host.peer.canDeleteSave).toBe(false);
	host.kill();
	guest.peer.submit({ type: 'resign', seat: guest.view.seat });
	vi.advanceTimersByTime(10);
	guest.kill();
	host.start();
	vi.advanceTimersByTime(10);
	expect([host.status.audit, host.status.isConcluded, guest.status.isConcluded]).toEqual(['verified', false, false]);
	host.kill();
	relay.stored.clear();
	playUntil(players, () => players.every((it) => it.isAlive && it.status.isConcluded));
	expect([guest.status.audit, guest.record]).toEqual(['verified', host.record]);
});

describe('a save whose own log has lost its last entries', () => {
	function truncated(lost, { forgetsCounts }) {
		const relay = new FakeRelay();
		const players = pair(relay, ruleSets.classic, 'lost');
		const [host, guest] = players;
		playUntil(players, () => host.view?.round === 5 && isMyTurn(host.view));
		for (const player of players) player.kill();
		vi.advanceTimersByTime(10);
		relay.stored.clear();
		const state = JSON.parse(host.disk);
		state.logs.host.length -= lost;
		host.disk = JSON.stringify(forgetsCounts ? { ...state, acknowledged: 0, delivered: 0 } : state);
		host.start();
		vi.advanceTimersByTime(60_000);
		return { host, guest, length: state.logs.host.length };
	}

	test.each([
		[2, false],
		[3, false],
		[2, true],
		[5, true],
	])('accuses nobody, writes nothing, and is mended by the friend (%i, %s)', (lost, forgetsCounts) => {
		const { host, guest, length } = truncated(lost, { forgetsCounts });
		expect(host.status).toMatchObject({ offence: null, isBehind: true, leaving: 'put-away' });
		expect(host.peer.submit({ type: 'resign', seat: host.view.seat })).not.toBeNull();
		host.peer.leave();
		expect([host.peer.state.logs.host.length, host.peer.canDeleteSave]).toEqual([length, false]);
		playUntil([host, guest]);
		expect(host.record).toEqual(recordOn(new FakeRelay(), ruleSets.classic, 'lost'));
	});
});

describe('abandoning', () => {
	test.each([
		['in mid-battle', 4],
		['at the winning shot', 1],
	])('%s has no result for either player', (_, shotsLeft) => {
		const shots = recordOn(new FakeRelay(), small, 'gone').actions.length - shotsLeft;
		const players = pair(new FakeRelay(), small, 'gone');
		playUntil(players, () => players.some(({ view }) => view && isMyTurn(view) && view.log.length === shots));
		const [leaver, other] = isMyTurn(players[0].view) ? players : players.toReversed();
		other.kill();
		leaver.play();
		expect(leaver.status.leaving).toBe('abandon');
		leaver.peer.leave();
		expect([leaver.view.outcome, leaver.peer.canDeleteSave]).toEqual([null, true]);
		vi.advanceTimersByTime(10);
		leaver.kill();
		other.start();
		vi.advanceTimersByTime(1000);
		const record = { rules: small, fleets: [[], []], humans: [other.view.seat], audit: 'unverified' };
		expect([summaryOf(record, other.view).result, other.status.offence]).toEqual(['unfinished', null]);
		expect(other.status.problem).toBe('left');
	});
});

test('each player sees when the other has closed the game, and when they are back, in whatever order messages come', () => {
	const players = pair(new FakeRelay(), small, 'bye');
	const [host, guest] = players;
	playUntil(players, () => host.view?.round === 2);
	const seen = [];
	function look() {
		vi.advanceTimersByTime(1000);
		seen.push(host.status.hasPeerClosed);
		// This relay hands over its newest message first.
		host.kill();
		host.start();
		vi.advanceTimersByTime(1000);
		seen.push(host.status.hasPeerClosed);
	}
	guest.peer.sayGoodbye();
	guest.kill();
	look();
	guest.start();
	look();
	expect(seen).toEqual([true, true, false, false]);
});

describe('a series', () => {
	function afterOneGame() {
		const players = pair(new FakeRelay(), small, 'series');
		playUntil(players, () => players.every((it) => it.isAlive && it.status.isConcluded));
		for (const player of players) player.peer.sayGoodbye();
		vi.advanceTimersByTime(10);
		for (const player of players) {
			expect(player.peer.canDeleteSave).toBe(false);
			player.kill();
			Object.assign(player, { games: 2 }).start();
		}
		vi.advanceTimersByTime(1000);
		expect(players.map(({ status }) => status.phase)).toEqual(['between', 'between']);
		return players;
	}

	test('goes on another day by other rules, which hold after a restart', () => {
		const players = afterOneGame();
		const [host, guest] = players;
		guest.peer.askForRematch(ruleSets.tactics);
		vi.advanceTimersByTime(10);
		expect([host.status.offer, host.status.turn]).toEqual([ruleSets.tactics, 'yours']);
		playUntil(players, undefined, (step) => step === 20 && host.kill());
		expect([host.record.rules, host.record]).toEqual([ruleSets.tactics, guest.record]);
	});

	test('keeps its rules if two different offers cross', () => {
		const players = afterOneGame();
		players[0].peer.askForRematch(ruleSets.salvo);
		players[1].peer.askForRematch(ruleSets.tactics);
		playUntil(players);
		expect(players.map(({ record }) => record.rules)).toEqual([small, small]);
	});

	test('names even the longest rules in an entry that release 3870881 can read', () => {
		const [host] = afterOneGame();
		const switches = { nameHits: true, noTouch: true, shootAgain: true };
		host.peer.askForRematch({
			...small,
			size: 26,
			ships: new Array(26).fill(10),
			scans: 99,
			scanSize: 26,
			...switches,
		});
		const { body } = host.peer.state.logs.host.at(-1);
		const { rules, ...known } = JSON.parse(body);
		expect([rules.length, body.length <= 2 * JSON.stringify(known).length]).toEqual([7, true]);
	});
});
