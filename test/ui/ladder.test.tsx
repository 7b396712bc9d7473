import { expect, test } from 'vitest';
import { classicGame, fire, stackedCells } from '../support/games.js';
import { renderBattle } from '../support/screen.js';

/** One shot from victory. */
const game = fire(classicGame(), ...stackedCells.slice(0, -1).flatMap((cell) => [cell, cell]));

test('a clean win offers the next level, and the list of opponents then has the record', async () => {
	const app = await renderBattle('classic', { game, choices: { autoPlace: true } });
	expect(await app.press(':e2', 'enter')).toMatch(/Next level: Density[\s\S]*n next level/);
	expect(await app.press('n')).toMatch(/turn 1\b[\s\S]*Density/);
	await app.press('escape', 'y');
	expect(await app.choose('Classic')).toMatchSnapshot();
});

test.each([
	['with a hint', 'hunter', ['t', 'y']],
	['against the strongest', 'admiral', []],
])('a win %s offers none', async (_, opponent, keys) => {
	const app = await renderBattle('classic', { game, opponents: [opponent] });
	await app.press(...keys, ':e2', 'enter');
	await app.until(/You win!/);
	expect(await app.press('n')).toContain('You win!');
	expect(app.frame()).not.toMatch(/next level/i);
});
