import { expect, test } from 'vitest';
import { entriesOf } from '../../source/engine/log.js';
import { shipName } from '../../source/engine/notation.js';
import { forScreen, limits, ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { runPlain } from '../../source/plain/run.js';
import { typed } from '../plain/keyboard.js';
import { openBattle } from '../support/app.js';
import { classicGame, labGame, playOut, randomGame } from '../support/games.js';
import { lastSave } from './fixtures.js';

const classic = 'carrier, battleship, destroyer, submarine, patrol boat';
const lab = 'battleship, destroyer, patrol boat, gunboat';
const russian = 'battleship, destroyer, submarine, patrol boat, gunboat, minelayer, launch, yacht, junk, raft';
const fleets = { classic, quick: lab, tactics: lab, melee: lab, salvo: classic, russian };

const namesIn = (rules) => rules.ships.map((_, ship) => shipName(rules, ship));
const firstSinking = ({ seats }) => entriesOf(seats[0].log).find(({ answer }) => answer === 'sunk');

test.each(ruleSetNames)('in %s, the screen names every ship, and tells of a sinking by name', async (name) => {
	const start = randomGame(ruleSets[name], 'names');
	const games = playOut({ ...start, opening: { ...start.opening, humans: [0] } }, ['hunter'], 'names');
	const game = games.find((it) => it.progress.turn === 0 && firstSinking(it));
	const app = await openBattle(name, { game });
	const names = fleets[name].split(', ');
	expect(namesIn(app.screen().game.view.rules)).toEqual(names);
	const { ship } = entriesOf(game.seats[0].log).findLast(({ answer }) => answer === 'sunk');
	expect(app.text()).toMatch(new RegExp(`sank \\S+ ${names[ship]}!`));
});

test('no two ships of the largest fleet share a name', () => {
	for (const length of [1, 2, 3, 4, 5, 9]) {
		const rules = forScreen({ ...ruleSets.classic, ships: Array(limits.ships).fill(length) });
		expect(new Set(namesIn(rules)).size).toBe(limits.ships);
	}
});

test.each([
	['classic', classicGame(), ['e1', 'enter', 'e2', 'enter'], 'patrolship'],
	['tactics', labGame(ruleSets.tactics), ['c6', 'enter'], 'ship C'],
])('a game of %s from the screen keeps its old names in its save', async (name, game, keys, stored) => {
	const app = await openBattle(name, { game });
	await app.press(...keys, 'escape', 'y');
	expect(lastSave().rules).toEqual(ruleSets[name]);
	const { text } = await typed(['resign'], (io) => runPlain(io, { type: 'saved-game' }), false);
	expect(text).toContain(stored);
	expect(text).not.toContain('patrol boat');
});
