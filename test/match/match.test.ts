import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { strategyAgent } from '../../source/agents/strategy-agent.js';
import { strategies } from '../../source/bots/strategies.js';
import { entriesOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { Disqualification } from '../../source/match/agent.js';
import { runMatch } from '../../source/match/match.js';
import { BattleshipModel } from '../../source/match/model.js';
import { classicGame, labGame, randomGame } from '../support/games.js';

const bot = (seed) => strategyAgent(strategies.random, createRandom(seed));
const actionsIn = (model) => entriesOf(model.game.actions);
const shotAt = (target, row = 5) => ({ type: 'shoot', target, cell: { row, column: 5 } });

test.each(ruleSetNames)('in %s each agent acts on its own view, having heard all that it saw', async (name) => {
	const model = BattleshipModel.of(randomGame(ruleSets[name], 1));
	const heard = model.game.seats.map(() => []);
	const agents = heard.map((log, seat) => {
		const { act } = bot(seat);
		return {
			observe: async (seen) => log.push(seen),
			act(view) {
				expect([view.seat, view.turn, view.revealed, view.log.length]).toEqual([seat, seat, null, log.length]);
				return act(view);
			},
		};
	});
	await runMatch(model, agents);
	expect(model.progress.outcome).not.toBeNull();
	expect(heard).toEqual(model.game.seats.map(({ log }) => entriesOf(log)));
});

test('agents that answer at once are never awaited', () => {
	const model = BattleshipModel.of(classicGame());
	void runMatch(model, [bot(0), bot(1)]);
	expect(model.progress.outcome).not.toBeNull();
});

test('an agent cannot resign for another', async () => {
	const model = BattleshipModel.of(classicGame());
	await expect(runMatch(model, [{ act: () => ({ type: 'resign', seat: 1 }) }, bot(1)])).rejects.toThrow(/for another/);
	expect(actionsIn(model)).toEqual([]);
});

test('an answer that a resignation has overtaken is dropped, and only then is the seat asked again', async () => {
	const model = BattleshipModel.of(labGame(ruleSets.melee, []));
	const answers = [];
	const leaving = new AbortController();
	const running = runMatch(
		model,
		[{ act: () => new Promise((answer) => answers.push(answer)) }, {}, {}],
		leaving.signal,
	);
	model.submit(1, { type: 'resign', seat: 1 });
	await tick();
	expect(answers).toHaveLength(1);
	answers[0](shotAt(1));
	await tick();
	answers[1](shotAt(2));
	await tick();
	leaving.abort();
	await running;
	expect(actionsIn(model)).toEqual([{ type: 'resign', seat: 1 }, shotAt(2)]);
});

test('an authority whose changes come later is asked once for each action', async () => {
	const model = BattleshipModel.of(classicGame());
	const refusals = [];
	const late = {
		get progress() {
			return model.progress;
		},
		viewOf: (seat) => model.viewOf(seat),
		subscribe: (listener) => model.subscribe(listener),
		submit(by, action) {
			if (refusals.push(undefined) > 200) throw new Error('More actions than the boards have cells.');
			setImmediate(() => refusals.splice(-1, 1, model.submit(by, action)));
			return null;
		},
	};
	await runMatch(late, [bot(0), bot(1)]);
	expect(model.progress.outcome).not.toBeNull();
	expect(refusals).toEqual(actionsIn(model).map(() => null));
});

test('an abort ends the wait for any call, and nothing is submitted after it', async () => {
	const hanging = () => new Promise(() => {});
	for (const [seats, actions] of [
		[() => [{ act: hanging }, {}], 0],
		[() => [bot(0), { observe: hanging }], 1],
		[(leaving) => [{ act: () => leaving.abort() ?? shotAt(1) }, {}], 0],
	]) {
		const [model, leaving] = [BattleshipModel.of(classicGame()), new AbortController()];
		const running = runMatch(model, seats(leaving), leaving.signal);
		leaving.abort();
		await running;
		expect(actionsIn(model)).toHaveLength(actions);
	}
});

test('a seat that submits for itself while another is being told keeps the order of events', async () => {
	const model = BattleshipModel.of(classicGame());
	const calls = [];
	const slow = {
		act: () => calls.push('act') && shotAt(0, calls.length),
		async observe({ by }) {
			calls.push(`hear ${by}`);
			if (by === 1) model.submit(0, calls.length < 4 ? shotAt(1, 9) : { type: 'resign', seat: 0 });
		},
	};
	const running = runMatch(model, [{}, slow]);
	model.submit(0, shotAt(1));
	await running;
	expect(calls).toEqual(['hear 0', 'act', 'hear 1', 'hear 0', 'act', 'hear 1', 'hear 0']);
});

test('a disqualified seat resigns with the reason, and the others play on', async () => {
	const model = BattleshipModel.of(labGame(ruleSets.melee, []));
	await runMatch(model, [{ act: () => Promise.reject(new Disqualification(0, 'too slow')) }, bot(1), bot(2)]);
	expect(actionsIn(model)[0]).toEqual({ type: 'resign', seat: 0, reason: 'too slow' });
	expect([actionsIn(model).length > 5, model.progress.outcome === null]).toEqual([true, false]);
});

test.each(['classic', 'quick', 'salvo'])(
	'a solo game of %s ends when the target has sunk, unanswered',
	async (name) => {
		const solo = BattleshipModel.of(randomGame({ ...ruleSets[name], solo: true }, 1));
		await runMatch(solo, [bot(0)]);
		expect(solo.progress.outcome).toEqual({ winner: 0 });
		expect(entriesOf(solo.viewOf(0).log).filter(({ by }) => by !== 0)).toEqual([]);
	},
);
