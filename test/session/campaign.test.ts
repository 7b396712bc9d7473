import { describe, expect, test } from 'vitest';
import { checkRules } from '../../source/engine/check-rules.js';
import { campaignOf } from '../../source/progress/campaign.js';
import { missions } from '../../source/progress/missions.js';
import { classicGame } from '../support/careers.js';
import { missionGame, winsUpTo } from '../support/missions.js';

const progressOf = (id, ...games) => campaignOf(games).missions.find(({ mission }) => mission.id === id);
const openAfter = (...games) => campaignOf(games).missions.filter(({ isOpen }) => isOpen).length;
const lost = { result: 'loss' };
const resigned = { result: 'loss', byForfeit: true };

test('records name the missions by these ids', () => {
	expect(missions.map(({ id }) => id).join(' ')).toBe(
		'harbour fog powder anchors sonar strait pirates open-sea hunter radio broadside ice night escort admiral',
	);
});

test.each(missions)(
	'$id has rules that can be played, and sentences that each fit a line',
	({ rules, opponents, story, lesson }) => {
		expect([checkRules(rules).ok, opponents.length]).toEqual([true, rules.solo ? 0 : rules.seats - 1]);
		expect(Math.max(story.length, lesson.length)).toBeLessThanOrEqual(76);
	},
);

test.each([
	['the goal alone', 'harbour', { shots: 20 }, [true, false, false]],
	['a hunt that ran over, well shot', 'harbour', { shots: 21, accuracy: 0.88 }, [false, true, false]],
	['a skill that is shown as the threshold', 'harbour', { accuracy: 0.9551 }, [true, true, true]],
	['a strength that is shown as the threshold', 'hunter', { strength: 47.49 }, [true, true, false]],
	['a loss with perfect shooting', 'hunter', { ...lost, strength: 44 }, [false, true, true]],
	['a loss too short to tell', 'pirates', { ...lost, shots: 4, accuracy: 1 }, [false, false, false]],
	['a resignation', 'hunter', { ...resigned, strength: 44 }, [false, false, false]],
	['a lucky sweep', 'ice', { isInOrder: true, accuracy: 0.97 }, [false, false, false]],
	['an unfinished game', 'hunter', { result: 'unfinished', strength: 44 }, [false, false, false]],
])('the stars for %s', (_, id, game, stars) => {
	expect(progressOf(id, missionGame(id, game)).stars).toEqual(stars);
});

test('stars add up over several tries, and are never lost', () => {
	const tries = [{ ...lost, strength: 46 }, {}, resigned].map((it) => missionGame('hunter', it));
	expect(progressOf('hunter', ...tries)).toMatchObject({
		stars: [true, true, false],
		last: { stars: [false, false, false] },
	});
});

test('any star opens the next mission, which is then the one to play', () => {
	expect([openAfter(), openAfter(missionGame('harbour', resigned))]).toEqual([1, 1]);
	const games = [missionGame('harbour', { shots: 25, accuracy: 0.9 })];
	expect([openAfter(...games), campaignOf(games).next]).toEqual([2, 1]);
	expect(campaignOf([...winsUpTo(5), missionGame('fog')]).next).toBe(5);
});

test.each([
	['quick', 'hunter', {}, 4],
	['classic', 'random', {}, 1],
	['classic', 'hunter', {}, 10],
	['classic', 'density', {}, 15],
	['classic', 'admiral', {}, 15],
	['classic', 'admiral', { assisted: true }, 1],
	['classic', 'admiral', lost, 1],
])('%s against %s with %o opens %i missions', (ruleSet, bot, rest, count) => {
	expect(openAfter(classicGame(50, { ruleSet, occupants: [bot], ...rest }))).toBe(count);
});

describe('the match', () => {
	const outcomes = { W: {}, L: lost, R: resigned };
	const after = (results, rest) =>
		progressOf('admiral', ...[...results].map((it) => missionGame('admiral', { ...outcomes[it], ...rest })));

	test.each([
		['WLW', [2, 1], false],
		['WLWLW', [0, 0], true],
		['LWLL', [1, 0], false],
		['LLL'.repeat(3), [2, 0], false],
		['LLLWW', [0, 0], true],
		['LLR', [0, 0], false],
		['WWWLLL', [0, 0], true],
	])('after %s stands at %j', (results, score, isWon) => {
		expect([after(results).score, after(results).stars[0]]).toEqual([score, isWon]);
	});

	test('is judged by the mean strength of its games, once it has ended', () => {
		const games = [44, 44, 51].map((strength) => missionGame('admiral', { strength }));
		expect(progressOf('admiral', ...games.slice(0, 2)).stars).toEqual([false, false, false]);
		expect(progressOf('admiral', ...games).last).toMatchObject({ figure: 46, stars: [true, true, false] });
	});
});
