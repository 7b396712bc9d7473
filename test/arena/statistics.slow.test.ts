import { describe, expect, test } from 'vitest';
import { ratingsOf } from '../../source/arena/ratings.js';
import { gauntlet, numberOf, roundRobin } from '../../source/arena/schedule.js';
import { conclusionFrom, intervalOf, newSample } from '../../source/arena/sequential.js';
import { Timeouts } from '../../source/arena/timeouts.js';
import { createRandom } from '../../source/engine/random.js';
import { sized } from '../support/fuzz.js';
import { simulatedComparison } from '../support/pair-scores.js';

const shareOf = (items, holds) => items.filter(holds).length / items.length;

describe('the sequential test', () => {
	const simulate = (chances, runs, pairs) => {
		const random = createRandom(JSON.stringify(chances));
		return Array.from({ length: runs }, () => simulatedComparison(random, chances, pairs));
	};

	test.each([0.5, 0.2])('calls equal bots different at most one time in 20, where %f of pairs go to each', (share) => {
		const runs = simulate({ wins: share, losses: share }, sized(150, 600), 400);
		expect(shareOf(runs, (run) => run.isDifferent)).toBeLessThanOrEqual(0.05);
	});

	test('finds 57 against 43, names the right bot, and covers the true difference', () => {
		const runs = simulate({ wins: 0.17, losses: 0.31 }, 200);
		expect(shareOf(runs, (run) => run.conclusion === 'below')).toBeGreaterThan(0.98);
		expect(shareOf(runs, (run) => run.isCovered)).toBeGreaterThanOrEqual(0.95);
	});

	test('with the luck taken out, never goes against the games won, and ignores luck that explains nothing', () => {
		const lessLuck = new Map([[0.4, 30]]);
		expect(conclusionFrom({ scores: new Map([[1, 30]]), lessLuck })).toBe('above');
		const losing = { scores: new Map([[-0.5, 30]]), lessLuck };
		expect([conclusionFrom(losing), intervalOf(losing)[0]]).toEqual([null, -0.5]);
		const { sample, add } = newSample(true);
		for (let pair = 0; pair < 200; pair++) add(1, pair % 2 ? 0.5 : -0.5);
		const adjusted = [...sample.lessLuck.keys()];
		expect([adjusted[0], adjusted.at(-1)]).toEqual([1.5, expect.closeTo(1, 1)]);
	});

	test.each([0.97, 0.9, 0.75])(
		'with the luck taken out, covers the truth when %f of pairs are won and the rest lost',
		(won) => {
			const random = createRandom(won);
			const intervals = Array.from({ length: sized(100, 1000) }, () => {
				const { sample, add } = newSample(true);
				for (let pair = 0; pair < 50; pair++) add(random.fraction() < won ? 1 : -1, 0);
				return intervalOf(sample);
			});
			expect(shareOf(intervals, ([low, high]) => low <= 2 * won - 1 && 2 * won - 1 <= high)).toBeGreaterThanOrEqual(
				0.95,
			);
		},
	);

	test('with the luck taken out, still calls equal bots different at most one time in 20', () => {
		const random = createRandom('equal');
		const runs = Array.from({ length: sized(200, 2000) }, () => {
			const { sample, add } = newSample(true);
			for (let pair = 0; pair < 60 && !conclusionFrom(sample); pair++) {
				const score = random.below(2) - random.below(2);
				add(score, score + random.fraction() - 0.5);
			}
			return conclusionFrom(sample);
		});
		expect(shareOf(runs, (run) => run === 'above' || run === 'below')).toBeLessThanOrEqual(0.05);
	});

	test('gives a verdict just when the interval leaves zero, or lies within five points of it', () => {
		for (let pairs = 1; pairs < 300; pairs += 7) {
			for (const scores of [
				new Map([[0, pairs]]),
				new Map([
					[1, pairs],
					[-1, 20],
				]),
			]) {
				const [low, high] = intervalOf({ scores });
				const expected = low > 0 ? 'above' : high < 0 ? 'below' : low > -0.05 && high < 0.05 ? 'negligible' : null;
				expect(conclusionFrom({ scores })).toBe(expected);
			}
		}
		expect([conclusionFrom({ scores: new Map() }), intervalOf({ scores: new Map() })]).toEqual([null, [-1, 1]]);
	});
});

describe('ratings', () => {
	test('put 76% at 200 points, keep a perfect score finite, and leave out a bot without games', () => {
		const [first, second, idle] = ratingsOf(3, [{ pair: [0, 1], games: 100_000, firstWins: 75_975 }]);
		expect([first.rating, second.rating, idle]).toEqual([1600, 1400, null]);
		const [perfect] = ratingsOf(2, [{ pair: [0, 1], games: 100, firstWins: 100 }]);
		expect(perfect.ratingInterval[0]).toBeGreaterThan(1500);
		expect(perfect.ratingInterval[1]).toBeLessThan(2500);
	});

	test.each([roundRobin, gauntlet])('have intervals that cover the truth 95 times in 100 (%#)', (schedule) => {
		const random = createRandom('ratings');
		const truth = [1500, 1200, 1350, 1450, 1550, 1650, 1800];
		const covered = Array.from({ length: 300 }, () => {
			const scores = schedule([...truth.keys()]).map((pair) => {
				const chance = 1 / (1 + 10 ** ((truth[pair[1]] - truth[pair[0]]) / 400));
				return {
					pair,
					games: 40,
					firstWins: Array.from({ length: 40 }).filter(() => random.fraction() < chance).length,
				};
			});
			return ratingsOf(7, scores).map(
				({ ratingInterval: [low, high] }, bot) => low <= truth[bot] && truth[bot] <= high,
			);
		}).flat();
		expect(Math.abs(shareOf(covered, Boolean) - 0.95)).toBeLessThan(0.02);
	});

	test('are vague between groups that have not met', () => {
		const scores = [
			[0, 1],
			[2, 3],
		].map((pair) => ({ pair, games: 100, firstWins: 50 }));
		expect(ratingsOf(4, scores)[0].ratingInterval[1]).toBeGreaterThan(2500);
	});
});

test.each([2, 3, 7, 20, 64])(
	'a round robin of %i has every pair once, and nobody is ever two matches ahead',
	(count) => {
		const pairings = roundRobin([...Array(count).keys()]);
		const numbers = pairings.map(numberOf).sort((one, other) => one - other);
		expect(numbers).toEqual(Array.from({ length: (count * (count - 1)) / 2 }, (_, index) => index + 1));
		const played = Array(count).fill(0);
		for (const [index, pairing] of pairings.entries()) {
			for (const bot of pairing) played[bot]++;
			if ((index + 1) % Math.floor(count / 2) === 0) expect(Math.max(...played) - Math.min(...played)).toBeLessThan(2);
		}
	},
);

describe('a bot forfeits', () => {
	const [late, error] = [true, false].map((isTimeout) => ({ type: 'failure', call: 'nextTarget', isTimeout }));
	const games = {
		T: [[late], true, false],
		'.': [[], false, false],
		// Its opponent is disqualified; it is late in game_over; it is late after an error.
		o: [[], false, true],
		g: [[{ ...late, call: 'gameOver' }], false, false],
		e: [[error, late], true, false],
	};
	function after(story) {
		const timeouts = new Timeouts();
		for (const [events, ...ending] of [...story].map((letter) => games[letter])) {
			for (const event of events) timeouts.note(event);
			timeouts.endGame(...ending);
		}
		return timeouts;
	}

	test.each([
		['TTT', '', true],
		['TT.TT', '', false],
		['ToToT', '', true],
		['T.'.repeat(10), '', true],
		['gggeee', '', false],
		['TTT', 'Tooo', true],
		['ToToT', 'oToTo', false],
		['ToToTT', 'oToToo', true],
	])('after %s, against %s: %s', (own, other, expected) => {
		expect(after(own).mustForfeit(after(other))).toBe(expected);
	});
});
