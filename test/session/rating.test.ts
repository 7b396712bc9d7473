import { expect, test } from 'vitest';
import { golfGradeOf, shareNeedingMore } from '../../source/progress/golf.js';
import { ratedGames, ratingChangeOf, ratingOver } from '../../source/progress/rating.js';
import { changeText } from '../../source/text/rating.js';
import { classicGame } from '../support/careers.js';

const formAfter = (...games) => ratingOver(ratedGames(games));
const three = [48, 50, 52].map((strength) => classicGame(strength));
const ratingWith = (...games) => formAfter(...three, ...games).rating.shots;

test('the rating is the mean strength, from the third game on, and grows surer', () => {
	expect(formAfter(...three.slice(1))).toMatchObject({ rating: null, gamesNeeded: 1, series: [] });
	expect(ratingWith()).toBe(50);
	expect(formAfter(...three, ...three, ...three).rating.margin).toBeLessThan(0.6 * formAfter(...three).rating.margin);
});

test.each([
	['with hints', { assisted: true }],
	['with a chosen seed', { seeded: true }],
	['against an outside bot', { occupants: ['outside'] }],
	['at one keyboard', { people: 2 }],
	['by other rules', { ruleSet: 'quick' }],
	['that is given up before its first shot', { result: 'loss', byForfeit: true, shots: 0 }],
	['against a friend', { audit: 'verified' }],
])('a game %s does not count', (_, rest) => {
	expect(ratingWith(classicGame(44, rest), classicGame(50))).toBe(50);
});

test('a daily fleet counts once, even if two machines have played it', () => {
	const daily = (strength) => classicGame(strength, { ruleSet: 'daily', daily: { date: '2027-03-01' } });
	expect(ratingWith(daily(54), daily(44))).toBe(51);
});

test.each([44, 60, undefined])('resigning at a strength of %s makes the rating worse', (strength) => {
	expect(ratingWith(classicGame(strength, { result: 'loss', byForfeit: true }))).toBeGreaterThan(50);
});

test('a false start costs little, and resigning again and again costs five shots at most', () => {
	const resigned = (shots) => classicGame(undefined, { result: 'loss', byForfeit: true, shots });
	expect(ratingWith(resigned(1))).toBeCloseTo(50.125);
	expect(ratingWith(...Array.from({ length: 50 }, () => resigned(30)))).toBeCloseTo(55);
});

test('an unfinished game costs nothing until a later one has ended', () => {
	const left = classicGame(44, { result: 'unfinished' });
	expect(formAfter(...three, left)).toMatchObject({ rating: { shots: 50 }, left: 0 });
	expect(formAfter(...three, left, classicGame(50)).left).toBe(1);
	expect(ratingWith(left, classicGame(50))).toBeGreaterThan(50);
});

test('a result card says what its game did', () => {
	const said = (...games) => changeText(ratingChangeOf(games.at(-1), games));
	expect([said(three[0]), said(...three), said(...three, classicGame(46)), said(...three, classicGame(52))]).toEqual([
		'none yet, 2 games to go',
		'50.0, brand new',
		'49.0, 1.0 better',
		'50.5, 0.5 worse',
	]);
});

test('the card of a good game owns up to a game that was left before it', () => {
	const games = [...three, classicGame(60, { result: 'unfinished' }), classicGame(48)];
	const change = ratingChangeOf(games[4], games);
	expect([change.before, change.left, changeText(change)]).toEqual([50, 1, expect.stringContaining('worse')]);
});

test('the costliest fault is that of the latest ten games', () => {
	const losing = (count, losses) => Array.from({ length: count }, () => classicGame(50, { losses }));
	const games = [
		...losing(20, { 'wrong-side': 9, 'tight-gaps': 0 }),
		...losing(10, { 'wrong-side': 1, 'tight-gaps': 2 }),
	];
	expect(formAfter(...games).costliest).toEqual({ weakness: 'tight-gaps', shots: 2 });
});

test('a daily fleet is graded in steps of seven shots from par', () => {
	expect([17, 35, 36, 42, 43, 49, 50, 51, 57, 58, 65, 100].map((shots) => golfGradeOf({ shots, par: 50 })).join()).toBe(
		'albatross,albatross,eagle,eagle,birdie,birdie,par,bogey,bogey,double bogey,triple bogey,triple bogey',
	);
});

test('the share of people’s games that took more falls from all to none', () => {
	expect([17, 45, 47, 50, 100].map((shots) => Math.round(100 * shareNeedingMore(shots)))).toEqual([100, 65, 57, 45, 0]);
});
