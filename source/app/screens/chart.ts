import type { Chart } from '../../history/chart.js';
import { clamp } from '../../layout/clamp.js';
import { missions } from '../../progress/missions.js';
import { aboutCampaign, aboutStars, closedSentence, matchText, starsText } from '../../text/campaign.js';
import { muted, type Notice, strong, warning } from '../../text/notice.js';
import { command, read, task } from '../core/commands.js';
import { helpKey } from '../core/help.js';
import { arrows, back, enterOrSpace, type Keymap, quit, tabs } from '../core/keymap.js';
import { type Key, stepOf } from '../core/keys.js';
import type { Logic, Next } from '../core/screen.js';

export type ChartScreen = {
	readonly type: 'campaign';
	/** Null until it has been read. */
	readonly chart: Chart | null;
	/** The mission to play next is selected until the player moves. */
	readonly chosen: number | null;
	readonly isEnding: boolean;
};

export function newChart(isEnding = false): ChartScreen {
	return { type: 'campaign', chart: null, chosen: null, isEnding };
}

export function placeIn({ chart, chosen }: ChartScreen): number {
	return chosen ?? chart?.next ?? 0;
}

function move(state: ChartScreen, key: Key): ChartScreen {
	const { row = 0, column = 0 } = stepOf(key) ?? {};
	const by = { tab: 1, backtab: -1, home: -Infinity, end: Infinity }[key] ?? row + column;
	return { ...state, chosen: clamp(placeIn(state) + by, 0, missions.length - 1) };
}

function canSail(state: ChartScreen): boolean {
	return state.chart?.missions[placeIn(state)].isOpen ?? false;
}

function sail(state: ChartScreen): Next<ChartScreen> {
	return state.chart && canSail(state) ? [state, command('open', state.chart.starts[placeIn(state)])] : state;
}

const isSaved = (state: ChartScreen): boolean => state.chart?.starts[placeIn(state)].type === 'saved-game';

const onChart: Keymap<ChartScreen> = [
	{
		keys: [...arrows, ...tabs],
		name: '←→',
		run: move,
		bar: 'choose',
		isMinor: true,
		help: 'choose a mission',
		mouse: '; so does a click',
	},
	{
		keys: enterOrSpace,
		run: sail,
		bar: (it) => canSail(it) && (isSaved(it) ? 'continue' : 'set sail'),
		help: 'play it',
	},
	{
		keys: ['e'],
		run: (it) => ({ ...it, isEnding: it.chart?.isWon ?? false }),
		bar: (it) => !!it.chart?.isWon && 'ending',
	},
	back,
	helpKey(() => ({ keymap: onChart, topic: 'The campaign', sentences: [...aboutCampaign, ...aboutStars] })),
	quit,
];

const atEnding: Keymap<ChartScreen> = [
	{ keys: [...enterOrSpace, 'escape'], run: (it) => ({ ...it, isEnding: false }), bar: 'chart' },
	quit,
];

function noticeOf(state: ChartScreen): Notice | null {
	const { chart, isEnding } = state;
	if (!chart || isEnding) return null;
	if (chart.warning) return warning(chart.warning);
	if (!canSail(state)) return warning(closedSentence(chart));
	const match = matchText(chart.missions[placeIn(state)]);
	if (match) return strong(match);
	if (placeIn(state) === missions.length - 1) return muted('Only winning this match ends the campaign.');
	const { furthest } = chart;
	const hasSkipped = furthest > 0 && !chart.missions.slice(furthest - 1).some(({ games }) => games > 0);
	if (hasSkipped) return muted(`Your other wins let you skip ahead, as far as mission ${furthest + 1}.`);
	return muted('Any star opens the next mission. Good shooting counts even if you lose.');
}

/** The campaign's sea chart, and its ending. */
export const chartScreen: Logic<ChartScreen> = {
	isPreamble: true,
	captions: (state) => ({
		title: 'Campaign',
		status: state.chart ? starsText(state.chart) : '',
		notice: noticeOf(state),
	}),
	keymap: ({ isEnding }) => (isEnding ? atEnding : onChart),
	needs: ({ chart }) => [read('readChart'), chart?.isComplete === false && task('completeChart')],
	update(state, event) {
		if (event.type === 'readChart' || event.type === 'completeChart')
			return { ...state, chart: event.value, isEnding: state.isEnding && event.value.isWon };
		if (event.type !== 'row' || event.row >= missions.length || state.isEnding) return undefined;
		return event.row === placeIn(state) ? sail(state) : { ...state, chosen: event.row };
	},
};
