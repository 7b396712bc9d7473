import { type List, listLogic } from '../core/list.js';
import { type Logic, push } from '../core/screen.js';
import { gameDetails, gameOptions, rulesNamed } from './game-options.js';
import { goOnWith, rulesFormFor } from './rules-form.js';

export type AdviserRules = List & { readonly type: 'adviser-rules' };

/** Asks by which rules the game on the real board is played. */
export const adviserRules: Logic<AdviserRules> = listLogic<AdviserRules>({
	list: () => ({
		title: 'Adviser',
		groups: [{ title: 'Which game is on your board?', options: gameOptions }],
		describe: gameDetails,
	}),
	choose: (state, name) => [
		state,
		name === 'custom' ? push(rulesFormFor({ type: 'adviser' })) : goOnWith(rulesNamed(name), { type: 'adviser' }),
	],
});
