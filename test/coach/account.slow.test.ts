import { expect, test } from 'vitest';
import { adviceFor } from '../../source/coach/advice.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { reviewRecord } from '../../source/library/review.js';
import { accountSentence } from '../../source/text/account.js';
import { playouts } from '../bench/coach-trials.js';
import { lessLuck } from '../bench/trials.js';
import { isLong, sized } from '../support/fuzz.js';
import { act, classicGame, fire, labGame, playOut, randomGame } from '../support/games.js';
import { judgedGame } from '../support/judged.js';
import { shooters } from '../support/shooters.js';

const { classic } = ruleSets;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function gamesOf(shoot, count, hider) {
	const random = createRandom('account');
	return Array.from({ length: count }, () =>
		judgedGame(classic, randomFleet(classic, random), (view) => shoot(view, random), hider),
	);
}

// The true means are those of 20,000 games in docs/strength.md.
test.each([
	['density', 44.62, 1],
	['hunter', 50.03, sized(2.5, 1)],
	['random', 95.37, 9.5],
])('the strength of %s is close to its true mean, in games won and lost', (name, truth, margin) => {
	const games = gamesOf(shooters[name], sized(6, 100));
	expect(Math.abs(mean(games.map(({ account }) => account.strength)) - truth)).toBeLessThan(margin);
	const stopped = games.map(({ accountAfter }) => accountAfter(44).strength);
	expect(Math.abs(mean(stopped) - truth)).toBeLessThan(sized(2, 1) * margin);
});

test('leaving hits until shot 12 costs next to nothing, and is no mistake', () => {
	const games = gamesOf(shooters['hits left until shot 12'], sized(6, 60));
	expect(mean(games.map(({ shots }) => shots.filter(({ grade }) => grade === 'mistake').length))).toBeLessThan(0.5);
	expect(mean(games.map(({ account }) => account.strength))).toBeLessThan(46);
});

test.each(['random', 'people', 'balanced'])('whoever follows the hints loses nothing, if the hider is %s', (hider) => {
	const hint = (view) => adviceFor({ knowledge: view, target: 1, hider, effort: 'fast' }).best;
	const [{ shots, account }] = gamesOf((view) => ({ type: 'shoot', target: 1, cell: hint(view) }), 1, hider);
	expect(new Set(shots.map(({ grade }) => grade))).toEqual(new Set(['best']));
	expect(Math.round(account.strength)).toBe(44);
	expect(account.expected - account.luck).toBeCloseTo(shots.length, 9);
});

test.runIf(isLong)('the costs are what is lost when positions are played out', () => {
	const samples = playouts({ seed: 'costs', games: 1200 });
	const [really] = lessLuck({ runs: [samples.map(({ figures }) => figures)] });
	for (const isPoor of [false, true]) {
		const errors = samples.flatMap(({ cost }, at) => (cost >= 0.2 === isPoor ? [really[at] - cost] : []));
		expect(Math.abs(mean(errors))).toBeLessThan(0.1);
	}
});

const reviewOfGame = (rules) => reviewRecord(recordOf(playOut(randomGame(rules, 2), ['hunter'], 2).at(-1)));

test.each(['classic', 'quick', 'russian'])('a review of %s keeps the account of the winner and the loser', (name) => {
	const { seats, winner } = reviewOfGame(ruleSets[name]);
	for (const { strength, luckInShots, shotsLost, shots } of seats) {
		expect([strength, luckInShots]).toEqual([expect.any(Number), expect.any(Number)]);
		expect(shotsLost).toBeCloseTo(mean(shots.map((shot) => shot.shotsLost)) * shots.length, 9);
	}
	expect(seats[winner].strength - seats[winner].luckInShots).toBeCloseTo(seats[winner].shots.length, 9);
});

test.each([ruleSets.salvo, ruleSets.tactics, ruleSets.melee, { ...classic, size: 7, ships: [3, 2] }])(
	'there are grades but no figures in shots where those cannot be true (%#)',
	(rules) => {
		const [seat] = reviewOfGame(rules).seats;
		expect(seat).toMatchObject({ strength: null, shotsLost: null, luckInShots: null, accuracy: expect.any(Number) });
		expect(new Set(seat.shots.map(({ shotsLost }) => shotsLost))).toEqual(new Set([null]));
	},
);

test('a few shots give no strength, even if the opponent then resigns', () => {
	const resigned = act(fire(classicGame(), 'E5'), { type: 'resign', seat: 1 });
	expect(reviewRecord(recordOf(resigned)).seats.map(({ strength }) => strength)).toEqual([null, null]);
	expect(reviewRecord(recordOf(fire(classicGame(), 'E5'))).seats[0]).toMatchObject({ strength: null, shotsLost: 0 });
});

test.each([
	[{ luck: 6.2 }, 'Your play needs 47 on average; luck saved you 6.'],
	[{ luck: -0.3 }, 'Your play needs 47 on average; luck was even.'],
	[{ luck: -4, hasSunkFleet: false }, 'Your play needs 47 on average; luck put you 4 behind.'],
	[{ luck: 7, expected: 48 }, 'Your play needs 47 on average, and 48 against this opponent; luck saved you 7.'],
])('the account in a sentence (%#)', (figures, sentence) => {
	expect(accountSentence({ strength: 47.2, expected: 47.2, hasSunkFleet: true, ...figures })).toBe(sentence);
});

test('no strength is more than the board has cells, or less than an unfinished game has already lost', () => {
	for (const { account, accountAfter } of gamesOf(shooters.random, 4))
		expect(Math.max(account.strength, accountAfter(45).strength)).toBeLessThanOrEqual(100);
	const stuck = fire(labGame(), ...new Array(40).fill(['0,5', '5,5']).flat());
	const [{ strength, shotsLost }] = reviewRecord(recordOf(stuck)).seats;
	expect(strength).toBeGreaterThan(shotsLost + 12);
});

test.each([20, 26])('an inland opening on a board of %i is no mistake', (size) => {
	const [{ shots }] = reviewRecord(recordOf(fire(classicGame({ ...classic, size }), 'D7'))).seats;
	expect(shots[0].cost).toBeLessThan(0.2);
});
