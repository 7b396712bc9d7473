import { expect, test } from 'vitest';
import { standingsOf } from '../../source/arena/standings.js';
import { standingsLines } from '../../source/cli/bots/standings-text.js';
import { ruleSets } from '../../source/engine/rules.js';

test('a pairing that a stopped run never began has no score', () => {
	const tally = (wins) => ({ wins, forfeited: 0, offences: {}, moves: 0, milliseconds: 0 });
	const played = { names: ['a', 'b'], games: 2, tallies: [tally(2), tally(0)] };
	const unplayed = { names: ['a', 'c'], games: 0, tallies: [tally(0), tally(0)] };
	const standings = standingsOf(
		['a', 'b', 'c'].map((name) => ({ name, path: null })),
		[played, unplayed],
	);
	const result = { games: 2, seed: 's', interrupted: true, rules: ruleSets.classic, standings, skipped: [] };
	const lines = standingsLines({ result, contests: [played, unplayed], games: 2, champion: null });
	expect(lines.slice(-3).map((line) => line.split(/ +/).slice(1).join(' '))).toEqual([
		'a - 2-0 -',
		'b 0-2 - -',
		'c - - -',
	]);
});
