import type { Cell } from '../../engine/cell.js';
import { forScreen, ruleSets } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { clamp } from '../../layout/clamp.js';
import { layOutStats, type StatsLayout } from '../../layout/stats.js';
import { type Size, spaceOf } from '../../layout/viewport.js';
import { type Stats, statsOf } from '../../progress/stats.js';
import { dailyRecord } from '../../text/daily.js';
import { memoryLines } from '../../text/learned.js';
import { type Notice, strong, warning } from '../../text/notice.js';
import { read } from '../core/commands.js';
import { helpKey } from '../core/help.js';
import { arrows, back, type Keymap, quit, tabs } from '../core/keymap.js';
import { cycled, type Key, stepOf } from '../core/keys.js';
import type { Logic } from '../core/screen.js';

/** A small window shows one of these at a time. In a larger one, the arrows scroll those that don't fit. */
export type StatsPage = 'record' | 'opponents' | 'accuracy' | 'map' | 'learned';

export type StatsScreen = {
	readonly type: 'stats';
	readonly stats: Stats;
	/** What admiral has learned, in sentences. */
	readonly learned: readonly string[];
	readonly notice: Notice | null;
	readonly chosen: StatsPage;
	/** How many rows of opponents, and how many of admiral's sentences, have scrolled away. */
	readonly top: { readonly opponents: number; readonly learned: number };
	readonly focus: Cell;
};

export const newStats: StatsScreen = {
	type: 'stats',
	stats: statsOf([]),
	learned: [],
	notice: null,
	chosen: 'record',
	top: { opponents: 0, learned: 0 },
	focus: { row: 0, column: 0 },
};

const sentences = [
	'Finished games count, but not daily fleets, or games at one keyboard.',
	'Recent form has a letter for each game, and a bar for the shots that you fired in it.',
	'Fewest is your best win without hints or a chosen seed.',
	'Skill is the share of your shooting that was not wasted, in games without hints.',
	'The map gives the share of games in which each cell held one of your ships, on the board that you play most.',
	'Admiral names a habit only if random play would seldom show it.',
];

/** `page` is the one that the arrows scroll, and `scrolls` says whether it has anything out of sight. */
type Arrangement = StatsLayout & {
	readonly size: number;
	readonly pages: readonly StatsPage[];
	readonly page?: StatsPage;
	readonly scrolls: boolean;
};

export function arrangeStats({ stats, learned, chosen }: StatsScreen, space: Size): Arrangement {
	const size = stats.hiding?.shares.length ?? ruleSets.classic.size;
	const layout = layOutStats(size, stats.results.length, learned, space);
	const hidden = { ...layout.hidden, map: size - Math.min(layout.map.rows, layout.map.columns) };
	const scrolling: StatsPage[] = (['opponents', 'map', 'learned'] as const).filter((it) => hidden[it] > 0);
	const all: StatsPage[] = ['record', 'opponents', 'accuracy', 'map', 'learned'];
	const pages = layout.isWhole ? scrolling : all.slice(0, learned.length > 0 ? 5 : 4);
	const page = pages.includes(chosen) ? chosen : pages[0];
	return { ...layout, size, pages, page, scrolls: scrolling.includes(page) };
}

function scroll(state: StatsScreen, key: Key, { page, size, map, hidden }: Arrangement): StatsScreen {
	const { row = 0, column = 0 } = stepOf(key) ?? {};
	const { focus, top } = state;
	if (page === 'map') {
		// The map jumps by a page, since it has no cursor to follow.
		const jumped = (from: number, by: number, shown: number): number =>
			clamp(from + Math.sign(by) * (shown - 1), 0, size - 1);
		return {
			...state,
			focus: { row: jumped(focus.row, row, map.rows), column: jumped(focus.column, column, map.columns) },
		};
	}
	if (page !== 'opponents' && page !== 'learned') return state;
	const most = hidden[page];
	return {
		...state,
		top: { ...top, [page]: clamp({ home: 0, end: most }[key] ?? Math.min(top[page], most) + row, 0, most) },
	};
}

export const statsScreen: Logic<StatsScreen> = {
	captions(state, context) {
		const { isWhole, pages, page = 'record' } = arrangeStats(state, spaceOf(context, state.notice));
		return {
			title: 'Statistics',
			status: isWhole ? '' : `${pages.indexOf(page) + 1} of ${pages.length}`,
			notice: state.notice,
		};
	},
	keymap(state, context) {
		const arrangement = arrangeStats(state, spaceOf(context, state.notice));
		const { pages, page = 'record', scrolls } = arrangement;
		const keymap: Keymap<StatsScreen> = [
			{
				keys: tabs,
				run: (it, key) => ({ ...it, chosen: cycled(pages, page, key) ?? page }),
				bar: () => pages.length > 1 && 'next',
				help: 'go to the next panel',
			},
			{
				keys: arrows,
				name: page === 'map' ? '←↑↓→' : '↑↓',
				run: (it, key) => scroll(it, key, arrangement),
				bar: () => scrolls && 'scroll',
			},
			{ keys: [], name: '←↑↓→', help: 'scroll what does not fit' },
			back,
			helpKey(() => ({ keymap, topic: 'Statistics', sentences })),
			{ ...quit, help: undefined },
		];
		return keymap;
	},
	update(state, event) {
		if (event.type !== 'readStatistics') return undefined;
		const { stats, memories, daily, faults } = event.value;
		const learned = memoryLines(memories.map((it) => ({ ...it, rules: forScreen(it.rules) })));
		const damage = warning(`Left out ${counted(faults.length, 'damaged file')}. "battleship-tui stats" says which.`);
		const record = daily.played > 0 ? strong(dailyRecord(daily.played, daily.streak)) : null;
		return { ...state, stats, learned, notice: faults.length > 0 ? damage : record };
	},
	needs: () => [read('readStatistics')],
	scrolling(state, space) {
		const { size, map } = arrangeStats(state, space);
		return { size, layout: map, focus: state.focus };
	},
};
