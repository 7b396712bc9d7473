import { expect, test } from 'vitest';
import { ruleSetNames } from '../../source/engine/rules.js';
import { openBattle } from '../support/app.js';
import { sized } from '../support/fuzz.js';
import { frameOf } from '../support/screen.js';
import { twinsIn } from '../support/twins.js';

test.each(ruleSetNames)(
	'in %s, a ship that a seat has not observed changes neither the model nor the screen',
	async (name) => {
		const open = (game) => openBattle(name, { game, colours: 256 });
		for (const [game, twin] of twinsIn(name).slice(-sized(1, 4))) {
			const [one, other] = [await open(game), await open(twin)];
			expect(one.screen()).toMatchObject({ type: 'battle', game: { view: { outcome: null } } });
			expect(other.state()).toEqual(one.state());
			expect(frameOf(other)).toBe(frameOf(one));
		}
	},
);
