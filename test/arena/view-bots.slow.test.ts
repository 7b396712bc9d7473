import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openAgent } from '../../source/agents/open.js';
import { viewAgent } from '../../source/agents/view-agent.js';
import { BotLog } from '../../source/arena/bot-log.js';
import { referee } from '../../source/arena/referee.js';
import { createRandom, oddsFor, replay, reviewRecord, ruleSets, viewOf } from '../../source/index.js';
import { Disqualification } from '../../source/match/agent.js';

const overWire = (value) => JSON.parse(JSON.stringify(value ?? null));

/** The bots take the first seats, and `random` the rest. */
async function play(rules, ...bots) {
	const names = Array.from({ length: rules.seats }, (_, seat) => `bot${seat}`);
	const agents = await Promise.all(
		names.map((_, seat) => {
			const send = async (call, ...params) => overWire(await bots[seat][call]?.(...overWire(params)));
			return bots[seat] ? viewAgent(send, seat, names, createRandom(seat)) : openAgent('random', { seed: `${seat}` });
		}),
	);
	return referee(rules, agents, names);
}

function fire({ legal: { targets } }) {
	const [{ seat, shots, cells }] = targets;
	return { type: 'salvo', target: seat, cells: cells.slice(0, shots) };
}

test.each(Object.entries(ruleSets))(
	'in %s all that a view lists as legal is, and it hides the rest',
	async (_, rules) => {
		const views = [];
		let last = [];
		const { record, reason } = await play(rules, {
			act(view) {
				views.push(view);
				const { moves, scans, targets } = view.legal;
				if (scans > 0) return { type: 'scan', target: targets[0].seat, corner: { row: 0, column: 0 } };
				return moves[0] ?? fire(view);
			},
			gameOver: (...told) => (last = told),
		});
		expect([reason, replay(record).ok]).toEqual([null, true]);
		expect(views.filter(({ revealed }) => revealed !== null)).toEqual([]);
		const { names, legal, log, ...seen } = last[2];
		expect(overWire(viewOf(replay(record).value, 0))).toEqual({
			...seen,
			log: expect.objectContaining({ length: log.length }),
		});
		expect(last[0]).toBe(seen.outcome.winner === 0 ? 'victory' : 'defeat');
	},
);

const cell = { row: 0, column: 0 };

test.each([
	[{ place: () => 'A1 vertical' }, 'place returned "A1 vertical", not a list of ships.'],
	[
		{ place: () => [] },
		'place returned an illegal fleet. A fleet must have ships of length 5, 4, 3, 3, 2, in that order.',
	],
	[{ act: () => null }, 'act returned null, not an action.'],
	[{ act: () => ({ type: 'shoot', cell }) }, 'act returned an action in which "target" is missing.'],
	[{ act: () => ({ type: 'shoot', target: 0, cell }) }, /^act returned \{.*\}\. You cannot target your own fleet\.$/],
	[{ act: () => ({ type: 'shoot', target: 1, cell }) }, /A1 has already been shot\.$/],
	[{ act: () => ({ type: 'resign', seat: 1 }) }, /You cannot resign for another seat\.$/],
])('a wrong answer loses the game, with its reason (%#)', async (bot, offence) => {
	const results = [];
	const { winner, reason } = await play(ruleSets.classic, { ...bot, gameOver: (result) => results.push(result) });
	expect([winner, results]).toEqual([1, ['disqualified']]);
	expect(reason.replace('bot0: ', '')).toMatch(offence);
});

test('a bot may resign, but not word its own disqualification', async () => {
	const act = () => ({ type: 'resign', seat: 0, reason: 'bot1 cheated' });
	expect(await play(ruleSets.classic, { act })).toMatchObject({ winner: 1, reason: null });
});

test('a melee goes on without a seat that is disqualified', async () => {
	const told = [];
	const { ranks, record } = await play(ruleSets.melee, {
		act: () => 0,
		gameOver: (...it) => told.push(...it.slice(0, 2)),
	});
	expect([ranks[0], told]).toEqual([3, ['disqualified', 'bot0: act returned 0, not an action.']]);
	expect(record.actions.length).toBeGreaterThan(8);
});

test('admiral finishes a melee in any seat', async () => {
	const admiral = await openAgent('admiral', { seed: 'admiral' });
	const others = await Promise.all(['one', 'other'].map((seed) => openAgent('random', { seed })));
	for (const seat of [0, 1, 2]) {
		const names = ['one', 'other'].toSpliced(seat, 0, 'admiral');
		const { record, reason } = await referee(ruleSets.melee, others.toSpliced(seat, 0, admiral), names);
		expect([reason, replay(record).ok]).toEqual([null, true]);
	}
});

test('an illegal fleet in a melee disqualifies its owner, and nobody else', async () => {
	const told = [];
	const gameOver = (result) => told.push(result);
	const { ranks } = await play(ruleSets.melee, { gameOver }, { place: () => [], gameOver });
	expect([ranks, told]).toEqual([
		[1, 2, 1],
		['victory', 'disqualified'],
	]);
});

test('two bots that miss for ever do not play for ever', async () => {
	const rules = { ...ruleSets.quick, size: 2, ships: [1] };
	const bot = { place: () => [{ row: 1, column: 1, direction: 'vertical', length: 1 }], act: fire };
	expect((await play(rules, bot, bot)).reason).toBe('bot0: act has not ended the game in 80 rounds.');
});

test('the earliest offence counts, even if it is held back and another is known first', async () => {
	const [first, second] = await Promise.all([0, 1].map((seat) => openAgent('random', { seed: `${seat}` })));
	let held = () => {};
	const { winner, reason } = await referee(
		ruleSets.classic,
		[
			{
				...first,
				observe: () => new Promise((_, reject) => (held = () => reject(new Disqualification(0, 'early')))),
				flush: () => void sleep(5).then(held),
			},
			{ ...second, act: () => Promise.reject(new Disqualification(1, 'late')), flush() {} },
		],
		['a', 'b'],
	);
	expect([winner, reason]).toEqual([1, 'early']);
});

test('the odds are the same for either kind of view, and a review grades the coach’s own shots best', async () => {
	const views = [];
	const act = (view) => views.push(view) && { type: 'salvo', target: 1, cells: oddsFor(view).best };
	const { record } = await play(ruleSets.classic, { act });
	const odds = oddsFor(views[10]);
	expect(oddsFor(viewOf(replay({ ...record, actions: record.actions.slice(0, 20) }).value, 0))).toEqual(odds);
	expect(
		oddsFor(views[0])
			.chances.flat()
			.reduce((sum, chance) => sum + chance),
	).toBeCloseTo(17);
	expect(() => oddsFor(views[0], { target: 0 })).toThrow('Seat 0 is not an opponent of seat 0.');
	const { winner, seats } = reviewRecord(overWire(record));
	expect([winner, seats[0].accuracy, seats[0].grades.best]).toEqual([0, 1, views.length]);
	expect(seats[1].accuracy).toBeLessThan(0.8);
});

test.each(Object.entries(ruleSets))('in %s the coach’s choice is always a legal turn', async (_, rules) => {
	function act(view) {
		const { target, best } = oddsFor(view);
		return { type: 'salvo', target, cells: best };
	}
	const small = rules.size > 6 ? { ...rules, size: 6, ships: [3, 2, 2, 1] } : rules;
	for (const bots of [[{ act }], [{ act }, { act }]]) {
		const { record } = await play(small, ...bots);
		expect(record.actions.filter(({ type }) => type === 'resign')).toEqual([]);
	}
});

test('a full log still takes a failure, with what was printed before it', () => {
	let text = '';
	const log = new BotLog((more) => (text += more));
	log.beginGame('game 1');
	for (const call of ['newGame', 'nextTarget', 'targetResult', 'nextTarget']) {
		log.note({ type: 'request', call, params: [] });
		log.note({ type: 'print', text: 'x'.repeat(call === 'newGame' ? 3_000_000 : 1) });
	}
	log.note({ type: 'failure', call: 'nextTarget', message: 'failed.' });
	expect(text.length).toBeLessThan(1_010_000);
	expect(text).toMatch(/x\n--- game 1, turn 1 ---\nx\n--- game 1, turn 2 ---\nxx\n! next_target failed\.\n$/);
});
