import { expect, test } from 'vitest';
import { createPlayer } from '../../source/agents/create-player.js';
import { builtInNames } from '../../source/agents/spec.js';
import { playGame } from '../../source/arena/referee.js';
import { judge } from '../../source/coach/judge.js';
import { Playback } from '../../source/coach/playback.js';
import { reviewedShots, reviewOf } from '../../source/coach/review.js';
import { viewOf } from '../../source/engine/game.js';
import { classicShipNames } from '../../source/engine/notation.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { sized } from '../support/fuzz.js';
import { classicGame, fire, playOut, randomGame, stackedCells } from '../support/games.js';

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

test('admiral’s shots at a fleet that it has learned are not called poor, and nobody else is spared', async () => {
	const [admiral, stubborn] = ['admiral', 'random'].map((name) => createPlayer(name, { seed: 1 }));
	for (const [row, ship] of classicShipNames.entries())
		stubborn[`${ship}Placement`] = () => `${'ACEGJ'[row]}1 horizontal`;
	const seats = [stubborn, admiral].map((player, seat) => ({ name: `bot ${seat}`, player }));
	for (let game = 0; game < 3; game++) await playGame(seats);
	const { record } = await playGame(seats);
	expect(record.ownOdds).toEqual([1]);
	expect(gradesIn(record).map((grades) => grades.some(isPoor))).toEqual([true, false]);
	expect(gradesIn({ ...record, ownOdds: undefined }).map((grades) => grades.some(isPoor))).toEqual([true, true]);
});

test('the coach judges a shot on the names of the hits before it', () => {
	const gradeOf = (nameHits) => {
		const game = fire(classicGame({ ...ruleSets.classic, nameHits }), 'A1', 'J1', 'B1', 'J2', 'C1');
		return reviewed(recordOf(game)).scorecards[0].shots[2].grade;
	};
	expect([false, true].map(gradeOf)).toEqual(['best', 'mistake']);
});

test('a lucky bad shot is still a mistake, and a good one that misses is not', () => {
	const [lucky, unlucky] = ['A1', 'E5'].map((cell) => reviewed(recordOf(fire(classicGame(), cell))).scorecards[0]);
	expect(lucky.shots[0]).toMatchObject({ answer: 'hit', grade: 'mistake' });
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

test('the race counts each side’s hits, and the costliest shots come worst first', () => {
	const game = fire(
		classicGame(),
		...stackedCells
			.flatMap((cell, turn) => [cell, turn < 2 ? cell : `${'HIJ'[turn % 3]}${Math.ceil(turn / 3) + 3}`])
			.slice(0, -1),
	);
	const { race, scorecards } = reviewed(recordOf(game));
	expect(race).toEqual([stackedCells.map((_, turn) => turn + 1), stackedCells.map((_, turn) => Math.min(2, turn + 1))]);
	const costs = scorecards[1].shots.map(({ cost }) => cost).sort((one, other) => other - one);
	expect(scorecards[1].costliest.map(({ cost }) => cost)).toEqual(costs.slice(0, 9));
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
