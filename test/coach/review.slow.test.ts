import { expect, test } from 'vitest';
import { createPlayer } from '../../source/agents/create-player.js';
import { builtInNames } from '../../source/agents/spec.js';
import { judge } from '../../source/coach/judge.js';
import { Playback } from '../../source/coach/playback.js';
import { reviewedShots, reviewOf } from '../../source/coach/review.js';
import { viewOf } from '../../source/engine/game.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { playGame } from '../../source/library/play-game.js';
import { reviewRecord } from '../../source/library/review.js';
import { sized } from '../support/fuzz.js';
import { classicGame, fire, playOut, randomGame, stackedCells, stackedFleet } from '../support/games.js';

function reviewed(record) {
	const playback = new Playback(record);
	const shots = playback.turns.flatMap((turn) => reviewedShots(playback, turn, judge(playback.decisionAt(turn)).shots));
	return reviewOf(playback, shots);
}

const gradesIn = (record) => reviewed(record).scorecards.map(({ shots }) => shots.map(({ grade }) => grade));
const isPoor = (grade) => grade === 'doubtful' || grade === 'mistake';

test.each(ruleSetNames)('in %s the coach’s own odds bear out nine in ten of admiral’s shots', (name) => {
	const grades = sized([0], [0, 1, 2]).flatMap((seed) =>
		gradesIn(recordOf(playOut(randomGame(ruleSets[name], seed), ['admiral'], seed).at(-1))).flat(),
	);
	expect(grades.filter(isPoor).length / grades.length).toBeLessThan(0.1);
});

test('admiral is graded like anyone else', async () => {
	const seats = ['random', 'admiral'].map((name) => ({ name, player: createPlayer(name, { seed: 1 }) }));
	const { record } = await playGame(seats);
	expect(record.ownOdds).toEqual([1]);
	const costsIn = (game) => reviewed(game).scorecards[1].shots.map(({ cost }) => cost);
	expect(costsIn(record)).toEqual(costsIn({ ...record, ownOdds: undefined }));
});

test('a shot’s chance rests on who hid the fleet, and never on the fleet', () => {
	const record = recordOf(fire(classicGame(), 'A1', 'J10', 'A2', 'J9'));
	const opening = (labels) => reviewed({ ...record, ...labels }).scorecards[0].shots[0].chance.toFixed(2);
	expect([{}, { ownOdds: [1] }, { hiders: ['random', 'people'] }].map(opening)).toEqual(['0.08', '0.12', '0.18']);
	expect(opening({ audit: 'verified' })).toBe('0.18');
	const elsewhere = {
		hiders: ['random', 'people'],
		fleets: [stackedFleet, randomFleet(ruleSets.classic, createRandom(1))],
	};
	expect(opening(elsewhere)).toBe('0.18');
});

test('the coach judges a shot on the names of the hits before it', () => {
	const judgedWith = (nameHits) => {
		const game = fire(classicGame({ ...ruleSets.classic, nameHits }), 'A1', 'J1', 'B1', 'J2', 'C1');
		return reviewed(recordOf(game)).scorecards[0].shots[2];
	};
	const [unnamed, named] = [false, true].map(judgedWith);
	expect([unnamed.grade, named.grade]).toEqual(['best', 'good']);
	expect([unnamed.chance > 0.9, named.chance < 0.6]).toEqual([true, true]);
});

test('a lucky bad shot is still poor, and a good one that misses is not', () => {
	const [lucky, unlucky] = ['A1', 'E5'].map((cell) => reviewRecord(recordOf(fire(classicGame(), cell))).seats[0]);
	expect(lucky.shots[0]).toMatchObject({ answer: 'hit', grade: 'doubtful' });
	expect(lucky.luck).toBeCloseTo(0.92, 1);
	expect(unlucky.shots[0].answer).toBe('miss');
	expect(unlucky.accuracy).toBeGreaterThan(0.9);
	expect(unlucky.luck).toBeCloseTo(-0.21, 1);
});

// Admiral strays from the coach's odds on purpose, so it need not come above density.
test('accuracy puts the levels in their true order', async () => {
	const accuracies = [];
	for (const name of builtInNames) {
		const cards = [];
		for (const seed of sized([1], [1, 2, 3])) {
			const { record } = await playGame(
				[0, 1].map((seat) => ({ name, player: createPlayer(name, { seed: `${seed}/${seat}` }) })),
			);
			cards.push(...reviewed(record).scorecards);
		}
		accuracies.push(cards.reduce((sum, { accuracy }) => sum + accuracy / cards.length, 0));
	}
	const [random, alpha, hunter, density, admiral] = accuracies;
	expect(alpha).toBeGreaterThan(random);
	expect(hunter).toBeGreaterThan(alpha);
	expect(Math.min(density, admiral)).toBeGreaterThan(hunter);
});

test('the race counts each side’s hits, and the costliest shots come worst first, one for each fault', () => {
	const game = fire(
		classicGame(),
		...stackedCells
			.flatMap((cell, turn) => [cell, turn < 2 ? cell : `${'HIJ'[turn % 3]}${Math.ceil(turn / 3) + 3}`])
			.slice(0, -1),
	);
	const { race, scorecards } = reviewed(recordOf(game));
	expect(race).toEqual([stackedCells.map((_, turn) => turn + 1), stackedCells.map((_, turn) => Math.min(2, turn + 1))]);
	const { shots, costliest } = scorecards[1];
	const poor = shots.filter(({ grade }) => isPoor(grade)).sort((one, other) => other.cost - one.cost);
	const firsts = poor.filter((shot) => shot === poor.find(({ fault }) => fault.kind === shot.fault.kind));
	expect(firsts.length).toBeLessThan(poor.length);
	expect(costliest).toMatchObject(firsts);
	expect(costliest.reduce((count, { repeats }) => count + 1 + repeats, 0)).toBe(poor.length);
});

test('a playback reaches every position, in any order', () => {
	const states = playOut(randomGame({ ...ruleSets.melee, size: 12, seats: 5 }, 1), ['random'], 1);
	const playback = new Playback(recordOf(states.at(-1)));
	expect(playback.end).toBeGreaterThan(400);
	for (const step of [playback.end, 0, 301, 302, 300, 7, playback.end - 1])
		expect(playback.viewAt(step, 3)).toEqual(viewOf(states[step], 3));
});

test('an unfinished game shows only the player’s own view', () => {
	const playback = new Playback(recordOf(fire(classicGame(), 'A1', 'B2', 'C3')));
	expect([playback.seats, playback.turns.map(({ step }) => step)]).toEqual([[0], [0, 2]]);
	expect(() => playback.viewAt(1, 1)).toThrow(/hidden/);
	expect(() => playback.everythingAt(1, 0)).toThrow(/hidden/);
});
