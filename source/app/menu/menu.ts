import { ruleSets } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import type { LastSave } from '../../history/game-list.js';
import type { ListedSeries } from '../../history/series-list.js';
import type { Goals } from '../../history/statistics.js';
import type { Option } from '../../layout/lists.js';
import { aboutCampaign, campaignText } from '../../text/campaign.js';
import { aboutDaily, todayText } from '../../text/daily.js';
import { type Notice, strong, warning } from '../../text/notice.js';
import { aboutPuzzles } from '../../text/puzzles.js';
import { command, read, task } from '../core/commands.js';
import { newForm } from '../core/form.js';
import { type Details, type List, listLogic, newList } from '../core/list.js';
import { type Effect, type Logic, type Next, push } from '../core/screen.js';
import { newChart } from '../screens/chart.js';
import { aboutFriends, newFriend } from './friend.js';
import { gameDetails, gameOptions } from './game-options.js';
import { newGames } from './games.js';
import { chooseGame, rarerGames } from './more-games.js';
import { newStats } from './stats.js';

export type Menu = List & {
	readonly type: 'menu';
	readonly save: LastSave | null;
	readonly lastRuleSet?: string;
	/** Reading the goals or a save, and drawing a board, would hold up the first frame, so they wait until it has been drawn. */
	readonly isDrawn: boolean;
	readonly preview: View | null;
	readonly goals: Goals | null;
	readonly series: readonly ListedSeries[];
	/** The player has left to start a game. If that leaves a save, the cursor goes to it. */
	readonly expectsSave: boolean;
};

export const newMenu: Menu = {
	...newList,
	type: 'menu',
	save: null,
	isDrawn: false,
	preview: null,
	goals: null,
	series: [],
	expectsSave: false,
};

type MenuRow = Option & Pick<Details, 'paragraphs'>;

function goalRows(goals: Goals | null): MenuRow[] {
	const best = goals?.puzzles.bestScore ? `Your best run is ${goals.puzzles.bestScore}` : 'You have three lives';
	return [
		{ value: 'daily', name: 'Daily fleet', summary: goals ? todayText(goals.calendar) : '', paragraphs: aboutDaily },
		{
			value: 'campaign',
			name: 'Campaign',
			summary: goals ? campaignText(goals.campaign) : '',
			paragraphs: aboutCampaign,
		},
		{
			value: 'puzzles',
			name: 'Puzzles',
			summary: goals ? `Find the best shot. ${best}` : '',
			paragraphs: aboutPuzzles,
		},
	];
}

const more: MenuRow = {
	value: 'more',
	name: 'More games',
	summary: 'Tactics, melee, salvo, Russian, your own',
	paragraphs: [
		'Moving ships, scans, several opponents, salvos and rules of your own.',
		'Past daily fleets are here too.',
	],
};

const tools: readonly MenuRow[] = [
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
		summary: 'Your rating, results and habits',
		paragraphs: [
			'Your rating, the fault that costs you most, and your record against each opponent.',
			'A map shows where you hide.',
		],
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

/** The game under "Continue" says whose turn it is by itself. */
function callFromFriends({ series, save }: Menu): Notice | null {
	const names = series.filter(({ needsYou, file }) => needsYou && file !== save?.file).map(({ name }) => name);
	const who = names.length > 1 ? `${names.length} friends are` : `${names[0]} is`;
	return names.length > 0 ? strong(`${who} waiting for you, under "Play a friend".`) : null;
}

function choose(state: Menu, value: string): Next<Menu> {
	const effects: Readonly<Record<string, Effect>> = {
		continue: command('open', { type: 'saved-game', expected: state.save?.file }),
		daily: command('open', { type: 'daily' }),
		campaign: push(newChart()),
		more: push({ ...newList, type: 'more-games' }),
		puzzles: command('open', { type: 'puzzles' }),
		friend: push(newFriend),
		games: push(newGames),
		stats: push(newStats),
		adviser: push({ ...newList, type: 'adviser-rules' }),
		settings: push({ ...newForm, type: 'settings' }),
	};
	const isGame = !effects[value] || ['campaign', 'more'].includes(value);
	return [{ ...state, expectsSave: isGame }, effects[value] ?? chooseGame(value)];
}

function describe({ save, isDrawn, preview, goals }: Menu, value: string): Details {
	const tool = [...goalRows(goals), more, ...tools].find((it) => it.value === value);
	if (tool)
		return { title: tool.name, paragraphs: tool.paragraphs, preview: isDrawn ? { rules: ruleSets.classic } : null };
	if (!save || value !== 'continue') return gameDetails(value, isDrawn);
	return {
		title: 'Continue',
		paragraphs: [`${save.what}.`, 'Go on where you left off.'],
		preview: preview && { view: preview },
	};
}

/** A rarer game has a row for as long as it is the one that was played last, so that Enter alone plays it again. */
function gamesIn({ save, lastRuleSet, goals }: Menu): Option[] {
	const [classic, ...others] = gameOptions.filter((it) => !rarerGames.includes(it) || it.value === lastRuleSet);
	const saved = save ? [{ value: 'continue', name: 'Continue', summary: save.what }] : [];
	return [...saved, classic, ...goalRows(goals), ...others, more];
}

/** The first screen. Enter alone continues the last game, or else leads to another of its kind, or to a classic one. */
export const menu: Logic<Menu> = listLogic<Menu>({
	isFirst: true,
	list: (state, { settingsFault }) => ({
		title: '',
		groups: [
			{ title: 'Choose a game', options: gamesIn(state) },
			{ title: 'Also', options: tools },
		],
		initial: state.lastRuleSet,
		notice: settingsFault ? warning(settingsFault) : callFromFriends(state),
		describe: (value) => describe(state, value),
	}),
	choose,
	needs: ({ isDrawn, save }) => [
		read('readMenu'),
		isDrawn ? read('readGoals') : task('wait', { milliseconds: 0 }),
		isDrawn && read('readSeries'),
		isDrawn && save && read('readPreview', save.file),
	],
	reply(state, reply) {
		if (reply.type === 'wait') return { ...state, isDrawn: true };
		if (reply.type === 'readGoals') return { ...state, goals: reply.value };
		if (reply.type === 'readSeries') return { ...state, series: reply.value };
		if (reply.type === 'readPreview') return { ...state, preview: reply.value };
		if (reply.type !== 'readMenu') return state;
		const { save, lastRuleSet } = reply.value;
		const hasNewSave = state.expectsSave && save !== null && save.file !== state.save?.file;
		return { ...state, save, lastRuleSet, selected: hasNewSave ? 'continue' : state.selected, expectsSave: false };
	},
});
