import { type List, listLogic } from '../core/list.js';
import type { Logic } from '../core/screen.js';
import { gameDetails, gameOptions } from './game-options.js';
import { chooseRules } from './rules-form.js';

export type AdviserRules = List & { readonly type: 'adviser-rules' };

/** Asks by which rules the game on the real board is played. */
export const adviserRules: Logic<AdviserRules> = listLogic<AdviserRules>({
	list: () => ({
		title: 'Adviser',
		groups: [{ title: 'Which game is on your board?', options: gameOptions }],
		describe: gameDetails,
	}),
	choose: (state, name) => [state, chooseRules(name, { type: 'adviser' })],
});
