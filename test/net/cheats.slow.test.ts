import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseCell } from '../../source/engine/notation.js';
import { replay } from '../../source/engine/record.js';
import { forScreen, ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { summaryOf } from '../../source/storage/game-file.js';
import { auditSentence, problemSentence } from '../../source/text/network.js';
import { runs } from '../support/fuzz.js';
import { OtherClient } from '../support/other-client.js';
import { FakeRelay, hexOf, Player, stateFor } from '../support/simulation.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = () => vi.advanceTimersByTime(20);
const small = { ...ruleSets.classic, size: 5, ships: [3, 2] };
const moving = { ...ruleSets.tactics, size: 5, ships: [2, 1] };
const ship = (row, length) => ({ row, column: 0, direction: 'horizontal', length });
/** A1 to A3, and C1 to C2. */
const fleet = [ship(0, 3), ship(2, 2)];
const cell = (text) => parseCell(small, text).value;
const fire = (text) => ({ type: 'fire', cells: [cell(text)] });
const reply = (what, which = null) => ({ type: 'reply', findings: [[what, which]] });

function meet(rules, name) {
	const relay = new FakeRelay();
	const host = new Player(relay, stateFor('host', rules, 'cheats')).start();
	settle();
	const guest = new OtherClient(relay, hexOf('code'), name);
	settle();
	return { host, guest, relay };
}

/** A battle between our host, who is to fire first, and a guest that says whatever it is told to. */
function battle(rules = small, promised = fleet) {
	const { host, guest } = meet(rules);
	const say = (...entries) => {
		guest.say(...entries);
		settle();
	};
	say({ type: 'toss', nonce: guest.nonce }, ...(rules === moving ? [] : [guest.fleetEntry(promised)]));
	host.peer.place(fleet);
	settle();
	expect(host.view.seat).toBe(1 - guest.seat);
	if (guest.seat === 0) return battle(rules, promised);
	const shoot = (at) => {
		expect(host.peer.submit({ type: 'shoot', target: 1, cell: typeof at === 'string' ? cell(at) : at })).toBeNull();
		settle();
	};
	/** The host fires at each cell and is given the answer, and the guest fires back along row E. */
	let column = 1;
	const rounds = (...answers) => {
		for (const [at, ...finding] of answers) {
			shoot(at);
			say(reply(...finding), fire(`E${column++}`));
		}
	};
	const audit = () => auditSentence(host.status, { ...host.view, rules: forScreen(rules) });
	return { host, guest, say, shoot, rounds, audit };
}

const resign = { type: 'resign' };

test('a client that follows the document plays an honest game, and is believed', () => {
	const { host, guest, say, shoot, rounds, audit } = battle();
	rounds(['A1', 'hit'], ['A2', 'hit'], ['A3', 'sunk', 0], ['C1', 'hit']);
	shoot('C2');
	say(reply('sunk', 1), guest.revealEntry(fleet));
	expect([audit(), host.view.outcome, host.view.revealed]).toEqual([
		'Audit: every answer checked out.',
		{ winner: 0 },
		[fleet, fleet],
	]);
	expect(guest.heard.filter(({ type }) => type === 'reply')).toEqual(new Array(4).fill(reply('miss')));
	expect(guest.heard.at(-1)).toMatchObject({ type: 'reveal', fleet, moves: [] });
});

test('that client works out the same deal, time after time', () => {
	for (let game = 0; game < 10; game++) {
		const { host, guest, say } = battle(moving);
		say(resign, guest.revealEntry(guest.dealtFleet));
		expect(host.status.audit).toBe('verified');
	}
});

describe('the audit names the first lie', () => {
	test.each([
		[
			'a false miss',
			[
				['B1', 'miss'],
				['A2', 'miss'],
				['A1', 'miss'],
			],
			'in turn 2: A2 was a hit, not a miss',
			2,
		],
		['a false hit', [['B1', 'hit']], 'in turn 1: B1 was a miss, not a hit', 0],
		[
			'a false sinking',
			[
				['A1', 'hit'],
				['A2', 'sunk', 1],
			],
			'in turn 2: A2 was a hit, not the sinking of ship B',
			2,
		],
		[
			'a sinking that is kept quiet',
			[
				['C1', 'hit'],
				['C2', 'hit'],
			],
			'in turn 2: C2 was the sinking of ship B, not a hit',
			2,
		],
	])('%s', (_, answers, sentence, honestActions) => {
		const { host, guest, say, rounds, audit } = battle();
		rounds(...answers);
		expect(host.status.offence).toBeNull();
		say(resign, guest.revealEntry(fleet));
		// The screen names a ship that the record knows by its letter.
		expect(audit()).toBe(`Audit: Eve lied ${sentence.replace('ship B', 'the patrol boat')}.`);
		expect(host.record.actions.slice(honestActions)).toEqual([
			{ type: 'resign', seat: 1, reason: `Eve lied ${sentence}.` },
		]);
		expect(replay(host.record).value.progress.outcome).toEqual({ winner: 0 });
	});

	test('a liar who sinks every ship still loses', () => {
		const { host, guest, say, shoot, audit } = battle();
		for (const [at, theirs] of ['A1', 'A2', 'A3', 'C1', 'C2'].entries()) {
			shoot(`A${at + 1}`);
			say(reply('miss'), fire(theirs));
		}
		expect([host.view.outcome, host.status.audit]).toEqual([{ winner: 1 }, 'waiting']);
		say(guest.revealEntry(fleet));
		expect([host.view.outcome, audit()]).toEqual([
			{ winner: 0 },
			'Audit: Eve lied in turn 1: A1 was a hit, not a miss.',
		]);
	});

	test('a false scan', () => {
		const { host, guest, say, audit } = battle({ ...small, scans: 1 });
		host.peer.submit({ type: 'scan', target: 1, corner: cell('B1') });
		settle();
		say({ type: 'reply', findings: new Array(4).fill(['water', null]) }, resign, guest.revealEntry(fleet));
		expect(audit()).toBe('Audit: Eve lied in turn 1: C1 was a ship, not water.');
	});
});

describe('a false fleet', () => {
	test.each([
		['overlapping', [ship(0, 3), ship(0, 2)], /illegal\. There is no room/],
		['off the board', [ship(0, 3), ship(7, 2)], /illegal\. .*off the board/],
		['short of a ship', [ship(0, 3)], /illegal\. A fleet must have/],
	])('%s', (_, promised, sentence) => {
		const { host, guest, say, audit } = battle(small, promised);
		say(resign, guest.revealEntry(promised));
		expect([audit(), host.record]).toEqual([expect.stringMatching(sentence), null]);
	});

	test('changed after the start, to fit the answers', () => {
		const { guest, say, rounds, audit } = battle();
		rounds(['A1', 'miss']);
		say(resign, guest.revealEntry([ship(1, 3), ship(2, 2)]));
		expect(audit()).toMatch(/revealed another fleet/);
	});

	test('chosen where it should have been dealt', () => {
		const { guest, say, audit } = battle(moving);
		const [first, second] = guest.dealtFleet;
		say(
			resign,
			guest.revealEntry([first, { ...second, direction: second.direction === 'vertical' ? 'horizontal' : 'vertical' }]),
		);
		expect(audit()).toMatch(/revealed another fleet/);
	});
});

describe('moves', () => {
	/** Until the guest's turn, with its last ship sunk. */
	function afterSinking() {
		const game = battle(moving);
		game.shoot(cellsOf(game.guest.dealtFleet[1])[0]);
		game.say(reply('sunk', 1));
		return game;
	}

	test('a wreck that is moved is an illegal move', () => {
		const { guest, say, audit } = afterSinking();
		say(guest.moveEntry(1, 1), resign, guest.revealEntry(guest.dealtFleet));
		expect(audit()).toBe('Audit: Eve broke the rules in turn 1, which say: "Ship B has sunk and cannot move."');
	});

	test('one too many ends the game at once', () => {
		const { guest, say, audit } = afterSinking();
		say(guest.moveEntry(0, 1), guest.moveEntry(0, -1));
		expect(audit()).toMatch(/no moves left/);
	});

	test('one that dodges a shot which has been fired is too late', () => {
		const { guest, say, shoot, audit } = battle(moving);
		shoot(guest.dealtFleet[0]);
		say(guest.moveEntry(0, 1), reply('miss'));
		expect(audit()).toMatch(/moved a ship after it was too late/);
	});

	test('one that is made up afterwards does not match', () => {
		const { guest, say, audit } = afterSinking();
		say(guest.moveEntry(0, 1));
		guest.moves[0].step = -1;
		say(resign, guest.revealEntry(guest.dealtFleet));
		expect(audit()).toMatch(/revealed other moves/);
	});
});

describe('the game ends at once', () => {
	test.each([
		['firing first', () => [fire('A1')], /out of turn/],
		['answering nothing', () => [reply('miss')], /out of turn/],
		['revealing early', ({ guest }) => [guest.revealEntry(fleet)], /out of turn/],
		['fixing a second fleet', ({ guest }) => [guest.fleetEntry(fleet)], /another fleet/],
		['firing twice', ({ shoot }) => shoot('B1') ?? [reply('miss'), fire('A1'), fire('A2')], /out of turn/],
		['firing before answering', ({ shoot }) => shoot('B1') ?? [fire('A1')], /out of turn/],
		[
			'a salvo where there is none',
			({ shoot }) => shoot('B1') ?? [reply('miss'), { type: 'fire', cells: [cell('A1'), cell('A2')] }],
			/takes 1 shot/,
		],
		[
			'a shot off the board',
			({ shoot }) => shoot('B1') ?? [reply('miss'), { type: 'fire', cells: [{ row: 9, column: -1 }] }],
			/off the board/,
		],
		[
			'a scan where there is none',
			({ shoot }) => shoot('B1') ?? [reply('miss'), { type: 'scan', corner: cell('A1') }],
			/no scans/,
		],
		[
			'sinking a ship with one hit',
			({ shoot }) => shoot('B1') ?? [reply('sunk', 0)],
			/no fleet could give the answers up to turn 1/,
		],
		['sinking a ship that there is not', ({ shoot }) => shoot('B1') ?? [reply('sunk', 9)], /no fleet could/],
		['rubbish', () => ['{"type":"chat"}'], /no part of the game/],
	])('for %s', (_, cheat, sentence) => {
		const game = battle();
		game.say(...cheat(game));
		expect([game.host.view.outcome, game.audit()]).toEqual([{ winner: 0 }, expect.stringMatching(sentence)]);
		expect(game.guest.heard.at(-1)).toEqual({ type: 'leave', accuses: true });
	});

	test('for a rollback, and a restart does not forget it', () => {
		const { host, guest, say, rounds, audit } = battle();
		rounds(['B1', 'miss']);
		guest.log.pop();
		say(fire('A1'));
		host.kill();
		host.start();
		settle();
		expect([host.view.outcome, audit()]).toEqual([
			{ winner: 0 },
			expect.stringMatching(/went back to an earlier position/),
		]);
	});

	test('for a nonce that was not the one promised', () => {
		const { host, guest } = meet(small);
		guest.say({ type: 'toss', nonce: hexOf('better') });
		settle();
		expect(problemSentence(host.status)).toBe('Eve cheated in the toss for the first shot. The game is off.');
	});
});

describe('never revealing', () => {
	test('a resignation does not count yet, and is checked if the fleet comes later', () => {
		const { host, guest, say, audit } = battle();
		say(resign);
		vi.advanceTimersByTime(60_000);
		expect([host.view.outcome, audit()]).toEqual([
			{ winner: 0 },
			'Unverified: Eve has not revealed the fleet yet. The game does not count until then.',
		]);
		say(guest.revealEntry(fleet));
		expect(host.status.audit).toBe('verified');
	});

	test('one who leaves in mid-battle has abandoned the game', () => {
		const { host, say, rounds } = battle();
		rounds(['A1', 'hit']);
		say({ type: 'leave', accuses: false });
		expect([host.view.outcome, problemSentence(host.status)]).toEqual([
			null,
			expect.stringMatching(/abandoned.*no result/),
		]);
	});

	test('a loser who has admitted the last sinking has still lost', () => {
		const { host, say, shoot, rounds, audit } = battle();
		rounds(['A1', 'hit'], ['A2', 'hit'], ['A3', 'sunk', 0], ['C1', 'hit']);
		shoot('C2');
		say(reply('sunk', 1), { type: 'leave', accuses: false });
		expect(audit()).toBe('Unverified: Eve did not reveal the fleet. The result counts.');
		expect(summaryOf({ rules: small, fleets: [fleet, []], humans: [0], audit: 'unverified' }, host.view).result).toBe(
			'win',
		);
	});

	test('a winner has not won', () => {
		const { host, say, shoot, audit } = battle();
		for (const [at, theirs] of ['A1', 'A2', 'A3', 'C1', 'C2'].entries()) {
			shoot(`B${at + 1}`);
			say(reply('miss'), fire(theirs));
		}
		say({ type: 'leave', accuses: false });
		expect(audit()).toBe('Unverified: Eve did not reveal the fleet. The game does not count.');
		const record = { rules: small, fleets: [fleet, []], humans: [0], audit: 'unverified' };
		expect(summaryOf(record, host.view).result).toBe('unfinished');
	});
});

describe('what is not proof accuses nobody', () => {
	test('an entry with a wrong signature, or one that skips ahead', () => {
		const { host, guest } = battle();
		const entry = { ...guest.log.at(-1), body: '{"type":"resign"}' };
		const entries = [entry, { ...entry, index: entry.index + 1 }, { ...entry, index: 99 }];
		guest.post(guest.out, { holds: { host: guest.heard.length, guest: 100 }, entries, wantsAnswer: false });
		settle();
		expect([host.status.offence, host.view.outcome]).toEqual([null, null]);
	});

	test('an accusation in place of the last answer blames nobody, and the save is kept', () => {
		const { host, say, shoot, rounds } = battle();
		rounds(['A1', 'hit'], ['A2', 'hit'], ['A3', 'sunk', 0], ['C1', 'hit']);
		shoot('C2');
		say({ type: 'leave', accuses: true });
		expect([host.view.outcome, host.peer.canDeleteSave, host.status.leaving]).toEqual([null, false, 'put-away']);
		expect(problemSentence(host.status)).toMatch(/the two programs disagree\. Neither can prove which is right/);
	});

	test('a newer protocol asks for an update, and the save is kept', () => {
		const { host, guest } = battle();
		guest.post(guest.out, { protocol: 2 });
		settle();
		expect([problemSentence(host.status), host.peer.canDeleteSave]).toEqual([
			expect.stringMatching(/newer protocol\. Update/),
			false,
		]);
	});

	test('a peer that only repeats its question cannot make us flood a relay', () => {
		const { guest, relay } = meet(small);
		const before = relay.posts;
		for (let ask = 0; ask < 100; ask++) {
			guest.post(guest.out, { holds: { host: 0, guest: 1 }, entries: [], wantsAnswer: true });
			vi.advanceTimersByTime(10);
		}
		expect(relay.posts - before - 100).toBeLessThanOrEqual(3);
	});
});

test.each([
	['\x1b[2J\x07Eve\r\n', '[2J Eve'],
	['\u202eEve\u200b', 'Eve'],
	['x'.repeat(20_000), 'xxxxxxxxxxxxx...'],
	[`q${'\u0301'.repeat(99)}`, 'q\u0301\u0301'],
	[' you ', 'Friend'],
	['', 'Friend'],
	['山田 Zoë', '山田 Zoë'],
])('a name stays short text (%#)', (name, shown) => {
	expect(meet(small, name).host.status.peerName).toBe(shown);
});

test('no message and no entry, however wrong, throws or loses the host a game', () => {
	const number = fc.oneof(fc.integer({ min: -1, max: 5 }), fc.double());
	const place = fc.record({ row: number, column: number });
	const hash = fc.constant(hexOf('any'));
	const word = fc.constantFrom('miss', 'hit', 'sunk', 'wreck', 'water', 'ship');
	const entry = fc.record({
		type: fc.constantFrom(
			'start',
			'toss',
			'fleet',
			'fire',
			'fire',
			'scan',
			'move',
			'reply',
			'reply',
			'resign',
			'reveal',
			'leave',
		),
		cells: fc.array(place, { maxLength: 2 }),
		corner: place,
		findings: fc.array(fc.tuple(word, fc.option(number)), { maxLength: 2 }),
		fleet: fc.array(fc.record({ row: number, column: number, direction: fc.constant('vertical'), length: number }), {
			maxLength: 2,
		}),
		moves: fc.array(fc.record({ ship: number, step: number, salt: hash }), { maxLength: 1 }),
		accuses: fc.boolean(),
		...Object.fromEntries(['hash', 'nonce', 'salt', 'nonceHash', 'saltHash'].map((name) => [name, hash])),
	});
	const fields = {
		start: ['nonceHash', 'saltHash'],
		toss: ['nonce'],
		fire: ['cells'],
		scan: ['corner'],
		reply: ['findings'],
		reveal: ['salt', 'fleet', 'moves'],
		leave: ['accuses'],
	};
	const trimmed = entry.map((it) =>
		Object.fromEntries(['type', ...(fields[it.type] ?? ['hash'])].map((name) => [name, it[name]])),
	);
	const message = fc.oneof(
		fc.string(),
		fc.json(),
		fc.record({
			holds: fc.jsonValue(),
			entries: fc.jsonValue(),
			type: fc.constantFrom('join', 'offer'),
			guest: fc.jsonValue(),
		}),
	);
	const property = fc.property(
		fc.boolean(),
		fc.array(fc.oneof(trimmed, trimmed, fc.json()), { maxLength: 3 }),
		message,
		(isMoving, entries, noise) => {
			const { host, guest, say, shoot } = battle(isMoving ? moving : small);
			shoot('A1');
			for (const channel of [guest.lobby, guest.out]) guest.post(channel, noise);
			guest.transport.post(guest.out.topic, String(JSON.stringify(noise)));
			say(...entries);
			expect(host.view.outcome?.winner).not.toBe(1);
			host.kill();
		},
	);
	fc.assert(property, runs(15));
});
