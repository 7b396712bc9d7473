import { expect, test } from 'vitest';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { packGame, unpackGame } from '../../source/page/packed-game.js';
import { playOut, randomGame } from '../support/games.js';

test.each(Object.entries({ ...ruleSets, largest: { ...ruleSets.salvo, size: 26 } }))(
	'a game of %s comes back whole from the page’s short form',
	(name, rules) => {
		const record = { ...recordOf(playOut(randomGame(rules, name), ['hunter'], name).at(-1)), names: ['a', 'b'] };
		expect(unpackGame(rules, JSON.parse(JSON.stringify(packGame(record))))).toEqual(record);
	},
);
