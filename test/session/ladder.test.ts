import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { ladderOf } from '../../source/progress/ladder.js';

const game = (opponent, result, rest) => ({
	ruleSet: 'classic',
	people: 1,
	opponents: [opponent],
	result,
	assisted: false,
	...rest,
});
const nextAfter = (...games) => ladderOf(games, 'classic', ruleSets.classic).next;

test('the next opponent is the one above the strongest that was beaten without hints', () => {
	expect(nextAfter()).toBe('hunter');
	expect(nextAfter(game('Random', 'win'))).toBe('alpha');
	expect(nextAfter(game('Density', 'win'), game('Random', 'win'), game('Admiral', 'loss'))).toBe('admiral');
	expect(nextAfter(game('Admiral', 'win'))).toBe(null);
});

test.each([
	['with hints', game('Density', 'win', { assisted: true })],
	['by other rules', game('Density', 'win', { ruleSet: 'salvo' })],
	['against a friend of that name', game('Density (friend)', 'win')],
	['at one keyboard', game('Density', 'win', { people: 2 })],
])('a win %s is no step up', (_, won) => {
	expect(nextAfter(won)).toBe('hunter');
});

test('someone who keeps losing, and has beaten nobody, is sent a level down', () => {
	const losses = [game('Hunter', 'loss'), game('Hunter', 'loss')];
	expect([nextAfter(losses[0]), nextAfter(...losses), nextAfter(...losses, game('Alpha', 'win'))]).toEqual([
		'hunter',
		'alpha',
		'hunter',
	]);
});

test('a melee counts for a bot that filled every other seat', () => {
	const melee = (result, ...opponents) => game('', result, { ruleSet: 'melee', opponents });
	const games = [
		melee('win', 'Hunter 1', 'Hunter 2'),
		melee('loss', 'Hunter 1', 'Hunter 2'),
		melee('win', 'Hunter', 'Admiral'),
	];
	const { records, next } = ladderOf(games, 'melee', ruleSets.melee);
	expect([records.map(({ bot, wins, losses }) => `${bot} ${wins}-${losses}`), next]).toEqual([
		['random 0-0', 'hunter 1-1', 'density 0-0', 'admiral 0-0'],
		'density',
	]);
});

test('custom games make no ladder, since their rules differ', () => {
	const { records, next } = ladderOf([game('Density', 'win', { ruleSet: 'custom' })], 'custom', ruleSets.salvo);
	expect([records.some(({ wins }) => wins > 0), next]).toEqual([false, null]);
});
