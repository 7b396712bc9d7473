import { expect, test } from 'vitest';
import { ruleSetNames } from '../../source/engine/rules.js';
import { sized } from '../support/fuzz.js';
import { openBattle } from '../support/screen.js';
import { twinsIn } from '../support/twins.js';

test.each(ruleSetNames)('in %s, a ship that a seat has not observed does not change its screen', async (name) => {
	for (const [game, twin] of twinsIn(name).slice(-sized(1, 4))) {
		const [one, other] = [
			await openBattle(name, { game, colours: 256 }),
			await openBattle(name, { game: twin, colours: 256 }),
		];
		expect(one.frame()).toContain('Aim');
		expect(other.frame()).toBe(one.frame());
	}
});
