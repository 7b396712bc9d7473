import { expect, test } from 'vitest';
import { botViewOf, createPlayer, oddsFor, playGame, replay, ruleSets, unwrap, viewOf } from '../../source/index.js';
import { randomGame } from '../support/games.js';

const sweeper = {
	act({ legal }) {
		const [{ seat, cells, shots }] = legal.targets;
		return { type: 'salvo', target: seat, cells: cells.slice(0, shots) };
	},
};

function against(player, rules, options) {
	const others = Array.from({ length: rules.seats - 1 }, (_, seed) => createPlayer('hunter', { seed }));
	return playGame(
		[player, ...others].map((it, seat) => ({ name: `p${seat}`, player: it })),
		{ rules, seed: 1, ...options },
	);
}

test.each(Object.keys(ruleSets))('a ViewPlayer and built-in bots play %s, and a seed repeats it', async (name) => {
	const verdict = await against(sweeper, ruleSets[name]);
	expect([verdict.reason, verdict.record.rules]).toEqual([null, ruleSets[name]]);
	expect(unwrap(replay(verdict.record)).progress.outcome).toEqual({ winner: verdict.winner });
	expect(await against(sweeper, ruleSets[name])).toEqual(verdict);
});

test('a ViewPlayer hears every call, gets what botViewOf gives, and cannot change the game', async () => {
	const heard = [];
	const player = {
		newGame: (name) => heard.push(name),
		act(view) {
			if (view.round === 1) heard.push(structuredClone(view));
			view.fleet.length = 0;
			view.sides[0].marks[0].fill({ sight: 'hit' });
			return sweeper.act(view);
		},
		gameOver: (result, _, view) => heard.push(result, view.revealed.length),
	};
	const { record } = await against(player, ruleSets.classic);
	const start = unwrap(replay({ ...record, actions: [] }));
	expect(heard).toEqual(['p1', botViewOf(viewOf(start, 0), ['p0', 'p1']), 'defeat', 2]);
	expect(record).toEqual((await against(sweeper, ruleSets.classic)).record);
});

test.each([
	[{ act: () => null.x }, /^p0: act threw TypeError/],
	[{ act: () => 'A1' }, /^p0: act returned "A1", not an action/],
	[{ act: () => new Promise(() => {}) }, /^p0: act took more than 0.3 s/],
	[{ ...sweeper, place: () => [] }, /^p0: place returned an illegal fleet/],
	[{ ...sweeper, newGame: () => null.x }, /^p0: new_game threw TypeError/],
])('a ViewPlayer that breaks its contract is disqualified (%#)', async (player, reason) => {
	expect(await against(player, ruleSets.salvo, { timeout: 0.3 })).toMatchObject({
		winner: 1,
		reason: expect.stringMatching(reason),
	});
});

test('what cannot be played is refused', async () => {
	await expect(against(createPlayer('alpha'), ruleSets.quick)).rejects.toThrow(/"p0" plays classic rules only/);
	await expect(against(sweeper, { ...ruleSets.quick, size: 2 })).rejects.toThrow(/does not fit/);
	await expect(playGame([], { rules: ruleSets.melee })).rejects.toThrow(/needs 3 seats, not 0/);
});

test('a view that a test has built serves the solver too', () => {
	const view = viewOf(randomGame(ruleSets.quick, 'seed'), 0);
	expect([botViewOf(view).names, oddsFor(botViewOf(view))]).toEqual([['Player 1', 'Player 2'], oddsFor(view)]);
});
