import { ruleSets } from '../../engine/rules.js';
import { aboutDaily } from '../../text/daily.js';
import { type List, listLogic } from '../core/list.js';
import { type Effect, type Logic, push } from '../core/screen.js';
import { newDays } from './days.js';
import { gameDetails, gameOptions } from './game-options.js';
import { opponentsFor } from './opponents.js';
import { rulesFormFor } from './rules-form.js';

export type MoreGames = List & { readonly type: 'more-games' };

/** These rule sets have no row of their own in the menu. */
export const rarerGames = gameOptions.filter(({ value }) => value !== 'classic' && value !== 'quick');

const pastDays = { value: 'days', name: 'Past days', summary: 'The daily fleets of the last week' };

/** Leads on to a game by these rules. */
export function chooseGame(name: string): Effect | false {
	const ruleSet = gameOptions.find(({ value }) => value === name)?.value;
	if (ruleSet === undefined) return false;
	return push(ruleSet === 'custom' ? rulesFormFor({ type: 'game' }) : opponentsFor(ruleSet, ruleSets[ruleSet]));
}

export const moreGames: Logic<MoreGames> = listLogic<MoreGames>({
	isPreamble: true,
	list: () => ({
		title: 'More games',
		groups: [{ title: 'Choose a game', options: [...rarerGames, pastDays] }],
		describe: (value) =>
			value === pastDays.value
				? { title: pastDays.name, paragraphs: aboutDaily, preview: { rules: ruleSets.classic } }
				: gameDetails(value),
	}),
	choose: (state, value) => [state, chooseGame(value) || push(newDays)],
});
