import { ruleSets } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import type { LastSave } from '../../history/game-list.js';
import type { Option } from '../../layout/lists.js';
import { type Calendar, isTodayDone } from '../../progress/streaks.js';
import { aboutDaily } from '../../text/daily.js';
import { type Notice, warning } from '../../text/notice.js';
import { aboutPuzzles } from '../../text/puzzles.js';
import { command, read, task } from '../core/commands.js';
import { newForm } from '../core/form.js';
import { type Details, type List, listLogic, newList } from '../core/list.js';
import { type Effect, type Logic, type Next, push } from '../core/screen.js';
import { newDays } from './days.js';
import { aboutFriends } from './friend.js';
import { gameDetails, gameOptions } from './game-options.js';
import { newGames } from './games.js';
import { opponentsFor } from './opponents.js';
import { rulesFormFor } from './rules-form.js';
import { newStats } from './stats.js';

export type Menu = List & {
	readonly type: 'menu';
	readonly save: LastSave | null;
	readonly lastRuleSet?: string;
	/** Reading a save and drawing a board would hold up the first frame, so they wait until it has been drawn. */
	readonly isDrawn: boolean;
	readonly preview: View | null;
	readonly reminder: Notice | null;
	/** The player has left to start a game. If that leaves a save, the cursor goes to it. */
	readonly expectsSave: boolean;
};

export const newMenu: Menu = {
	...newList,
	type: 'menu',
	save: null,
	isDrawn: false,
	preview: null,
	reminder: null,
	expectsSave: false,
};

const tools: readonly (Option & Pick<Details, 'paragraphs'>)[] = [
	{ value: 'daily', name: 'Daily fleet', summary: 'One a day, the same for everyone', paragraphs: aboutDaily },
	{ value: 'puzzles', name: 'Puzzles', summary: 'Find the best shot', paragraphs: aboutPuzzles },
	{ value: 'friend', name: 'Play a friend', summary: 'On another machine, by a code', paragraphs: aboutFriends },
	{
		value: 'games',
		name: 'Your games',
		summary: 'Saves and replays',
		paragraphs: ['Every game is saved as you play it.', 'Continue one, or watch it again with the coach.'],
	},
	{
		value: 'stats',
		name: 'Statistics',
		summary: 'Results, form, and where you hide',
		paragraphs: ['Your record against each opponent, your recent form and your skill.', 'A map shows where you hide.'],
	},
	{
		value: 'adviser',
		name: 'Adviser',
		summary: 'The best shot, for a game on a real board',
		paragraphs: [
			'Playing on paper or with pegs? Tell it what each shot found.',
			'It shows the odds and the best shot.',
		],
	},
	{
		value: 'settings',
		name: 'Settings',
		summary: 'Theme, art, pace and more',
		paragraphs: ['Choose how the game looks, how fast it goes, and whether it rings.', 'A preview shows each change.'],
	},
];

function choose(state: Menu, value: string): Next<Menu> {
	const ruleSet = gameOptions.find((it) => it.value === value)?.value;
	if (ruleSet === 'melee' || ruleSet === 'custom')
		return [{ ...state, expectsSave: true }, push(rulesFormFor({ type: 'game', ruleSet }))];
	if (ruleSet) return [{ ...state, expectsSave: true }, push(opponentsFor(ruleSet, ruleSets[ruleSet]))];
	const effects: Readonly<Record<string, Effect>> = {
		continue: command('open', { type: 'saved-game', expected: state.save?.file }),
		daily: push(newDays),
		puzzles: command('open', { type: 'puzzles' }),
		friend: push({ ...newList, type: 'friend' }),
		games: push(newGames),
		stats: push(newStats),
		adviser: push({ ...newList, type: 'adviser-rules' }),
		settings: push({ ...newForm, type: 'settings' }),
	};
	return [state, effects[value]];
}

function describe({ save, isDrawn, preview }: Menu, value: string): Details {
	const tool = tools.find((it) => it.value === value);
	if (tool) return { title: tool.name, paragraphs: tool.paragraphs, preview: { rules: ruleSets.classic } };
	if (!save || value !== 'continue') return gameDetails(value, isDrawn);
	return {
		title: 'Continue',
		paragraphs: [`${save.what}.`, 'Go on where you left off.'],
		preview: preview && { view: preview },
	};
}

/** The reminder speaks only to someone who has a streak to keep. */
function reminderOf(calendar: Calendar): Notice | null {
	const { streak } = calendar;
	if (streak.current === 0 || isTodayDone(calendar)) return null;
	return { text: `Today's fleet is waiting. Your streak is ${counted(streak.current, 'day')}.`, tone: 'accent' };
}

/** The first screen. Enter alone continues the last game, or else leads to another of its kind, or to a classic one. */
export const menu: Logic<Menu> = listLogic<Menu>({
	isFirst: true,
	list: (state, { settingsFault }) => ({
		title: '',
		groups: [
			{
				title: 'Choose a game',
				options: [
					...(state.save ? [{ value: 'continue', name: 'Continue', summary: state.save.what }] : []),
					...gameOptions,
				],
			},
			{ title: 'More', options: tools },
		],
		initial: state.lastRuleSet,
		notice: settingsFault ? warning(settingsFault) : state.reminder,
		describe: (value) => describe(state, value),
	}),
	choose,
	needs: ({ isDrawn, save }) => [
		read('readMenu'),
		isDrawn ? read('readAttempts') : task('wait', { milliseconds: 0 }),
		isDrawn && save && read('readPreview', save.file),
	],
	reply(state, reply) {
		if (reply.type === 'wait') return { ...state, isDrawn: true };
		if (reply.type === 'readAttempts') return { ...state, reminder: reminderOf(reply.value) };
		if (reply.type === 'readPreview') return { ...state, preview: reply.value };
		if (reply.type !== 'readMenu') return state;
		const { save, lastRuleSet } = reply.value;
		const hasNewSave = state.expectsSave && save !== null && save.file !== state.save?.file;
		return { ...state, save, lastRuleSet, selected: hasNewSave ? 'continue' : state.selected, expectsSave: false };
	},
});
