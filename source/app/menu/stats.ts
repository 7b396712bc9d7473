import type { Cell } from '../../engine/cell.js';
import { forScreen, ruleSets } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import type { Statistics } from '../../history/statistics.js';
import { clamp } from '../../layout/clamp.js';
import { layOutStats, type StatsLayout, type StatsPanel } from '../../layout/stats.js';
import { type Size, spaceOf } from '../../layout/viewport.js';
import { memoryLines } from '../../text/learned.js';
import { muted, type Notice, warning } from '../../text/notice.js';
import { aboutRating, leftSentence } from '../../text/rating.js';
import { command, read, task } from '../core/commands.js';
import { helpKey } from '../core/help.js';
import { arrows, back, type Keymap, quit, tabs } from '../core/keymap.js';
import { cycled, type Key, stepOf } from '../core/keys.js';
import type { Logic, Next } from '../core/screen.js';

export type StatsScreen = {
	readonly type: 'stats';
	/** Null until they have been read. */
	readonly statistics: Statistics | null;
	/** What admiral has learned, in sentences. */
	readonly learned: readonly string[];
	readonly chosen: StatsPanel;
	/** How many rows of opponents, and how many of admiral's sentences, have scrolled away. */
	readonly top: { readonly opponents: number; readonly learned: number };
	readonly focus: Cell;
};

export const newStats: StatsScreen = {
	type: 'stats',
	statistics: null,
	learned: [],
	chosen: 'rating',
	top: { opponents: 0, learned: 0 },
	focus: { row: 0, column: 0 },
};

const sentences = [
	...aboutRating,
	'The best bots are Admiral and Density, which are level on a random fleet. People are visitors to a website, over 54,652 games.',
	'The bars under Daily count your grades: albatross, eagle, birdie, par, bogey, double bogey and triple bogey.',
	'The opponents count finished games, but not those at one keyboard. Fewest is your best win without hints or a chosen seed.',
	'The map gives the share of games in which each cell held one of your ships, on the board that you play most.',
	'Admiral names a habit only if random play would seldom show it.',
];

/** Tab goes through the `stops`: each panel that scrolls, and the first panel of any page that has none. */
type Arrangement = StatsLayout & {
	readonly size: number;
	readonly stops: readonly StatsPanel[];
	readonly active: StatsPanel;
	/** The number of the page that is on show, from 0. */
	readonly page: number;
};

export function arrangeStats({ statistics, learned, chosen }: StatsScreen, space: Size): Arrangement {
	const size = statistics?.stats.hiding?.shares.length ?? ruleSets.classic.size;
	const layout = layOutStats(size, statistics?.stats.results.length ?? 0, learned, space);
	const stops = layout.pages.flatMap((page) => {
		const scrolling = page.map(({ panel }) => panel).filter((panel) => layout.hidden[panel] > 0);
		return scrolling.length > 0 ? scrolling : [page[0].panel];
	});
	const active = stops.includes(chosen) ? chosen : stops[0];
	const page = layout.pages.findIndex((it) => it.some(({ panel }) => panel === active));
	return { ...layout, size, stops, active, page };
}

function scroll(state: StatsScreen, key: Key, { active, size, map, hidden }: Arrangement): StatsScreen {
	const { row = 0, column = 0 } = stepOf(key) ?? {};
	const { focus, top } = state;
	if (active === 'map') {
		// The map jumps by a page, since it has no cursor to follow.
		const jumped = (from: number, by: number, shown: number): number =>
			clamp(from + Math.sign(by) * (shown - 1), 0, size - 1);
		return {
			...state,
			focus: { row: jumped(focus.row, row, map.rows), column: jumped(focus.column, column, map.columns) },
		};
	}
	if (active !== 'opponents' && active !== 'learned') return state;
	const most = hidden[active];
	return {
		...state,
		top: { ...top, [active]: clamp({ home: 0, end: most }[key] ?? Math.min(top[active], most) + row, 0, most) },
	};
}

function practise(state: StatsScreen): Next<StatsScreen> {
	const weakness = state.statistics?.ratingHistory.costliest?.weakness;
	return [state, weakness !== undefined && command('open', { type: 'puzzles', weakness })];
}

function noticeOf({ statistics }: StatsScreen): Notice | null {
	if (!statistics) return null;
	const { faults, ratingHistory } = statistics;
	if (faults.length > 0)
		return warning(`Left out ${counted(faults.length, 'damaged file')}. "battleship-tui stats" says which.`);
	const left = leftSentence(ratingHistory);
	return left === null ? null : muted(left);
}

export const statsScreen: Logic<StatsScreen> = {
	captions(state, context) {
		const notice = noticeOf(state);
		const { pages, page } = arrangeStats(state, spaceOf(context, notice));
		return { title: 'Statistics', status: pages.length > 1 ? `${page + 1} of ${pages.length}` : '', notice };
	},
	keymap(state, context) {
		const arrangement = arrangeStats(state, spaceOf(context, noticeOf(state)));
		const { stops, active, hidden } = arrangement;
		const keymap: Keymap<StatsScreen> = [
			{
				keys: ['p'],
				run: practise,
				bar: ({ statistics }) => !!statistics?.ratingHistory.costliest && 'practise',
				help: 'solve puzzles on the fault that costs you most',
			},
			{
				keys: tabs,
				run: (it, key) => ({ ...it, chosen: cycled(stops, active, key) ?? active }),
				bar: () => stops.length > 1 && 'more',
				help: 'go to the next panel',
			},
			{
				keys: arrows,
				name: active === 'map' ? '←↑↓→' : '↑↓',
				run: (it, key) => scroll(it, key, arrangement),
				bar: () => hidden[active] > 0 && 'scroll',
			},
			{ keys: [], name: '←↑↓→', help: 'scroll what does not fit' },
			back,
			helpKey(() => ({ keymap, topic: 'Statistics', sentences })),
			{ ...quit, help: undefined },
		];
		return keymap;
	},
	update(state, event) {
		if (event.type !== 'readStatistics' && event.type !== 'completeStatistics') return undefined;
		const learned = memoryLines(event.value.memories.map((it) => ({ ...it, rules: forScreen(it.rules) })));
		// A damaged game can never be appraised, so it is not waited for.
		const isComplete = event.value.isComplete || event.type === 'completeStatistics';
		return { ...state, statistics: { ...event.value, isComplete }, learned };
	},
	needs: ({ statistics }) => [read('readStatistics'), statistics?.isComplete === false && task('completeStatistics')],
	scrolling(state, space) {
		const { size, map } = arrangeStats(state, space);
		return { size, layout: map, focus: state.focus };
	},
};
