import { expect, test } from 'vitest';
import { seriesText } from '../../source/text/result.js';

test.each([
	['You 2, Hunter 1', ['Ann', 'Hunter'], [0], 0],
	['You 1, Ann 2', ['Ann', 'Bob'], [1], 1],
	['Ann 2, Bob 1', ['Ann', 'Bob'], [0, 1], 1],
	['2-1', ['Player 1', 'Player 2'], [0, 1], 1],
	['You won 2, Player 2 won 1', ['Player 1', 'Player 2'], [0], 0],
])('the score of a series reads "%s"', (text, names, people, you) => {
	expect(seriesText({ games: 3, wins: [2, 1] }, { names, you }, people)).toBe(text);
});
