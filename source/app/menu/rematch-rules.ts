import { summaryForTwo } from '../../text/descriptions.js';
import { command } from '../core/commands.js';
import { type List, listLogic } from '../core/list.js';
import type { Logic } from '../core/screen.js';
import { gameDetails, gameOptions } from './game-options.js';
import { chooseRules } from './rules-form.js';

export type RematchRules = List & { readonly type: 'rematch-rules'; readonly file: string; readonly name: string };

const same = { value: 'same', name: 'The same', summary: 'The rules of your last game' };

const options = [
	same,
	...gameOptions.map((it) => (it.value === 'custom' ? it : { ...it, summary: summaryForTwo(it.value) })),
];

/** Asks by which rules the next game against a friend is to be played. */
export const rematchRules: Logic<RematchRules> = listLogic<RematchRules>({
	isPreamble: true,
	list: ({ name }) => ({
		title: 'Play a friend',
		groups: [{ title: `Play ${name} again`, options }],
		describe: (value) =>
			value === same.value
				? {
						title: same.name,
						paragraphs: [`${name} sees your offer on next opening the series, and need not be there now.`],
					}
				: gameDetails(value),
	}),
	choose(state, value) {
		if (value === same.value) return [state, command('open', { type: 'saved-game', file: state.file })];
		return [state, chooseRules(value, { type: 'rematch', file: state.file })];
	},
});
