import { type BoardLayout, layOutFramed } from './board.js';
import { clamp } from './clamp.js';
import { wholeBlocks, wrapped } from './lines.js';
import type { Area, Size } from './viewport.js';

export type StatsPanel = 'rating' | 'goals' | 'opponents' | 'map' | 'learned';

export type StatsLayout = {
	readonly pages: readonly (readonly (Area & { readonly panel: StatsPanel })[])[];
	readonly map: BoardLayout;
	/** How many rows or sentences of each panel are out of sight. */
	readonly hidden: Readonly<Record<StatsPanel, number>>;
};

/**
 * Takes the size of the map, the number of opponents and admiral's sentences. A tall window has one page, the usual one
 * has the results on one and the habits on another, and a small one has a page for each panel.
 */
export function layOutStats(size: number, rows: number, sentences: readonly string[], space: Size): StatsLayout {
	const { width, height } = space;
	const [isWide, isTall] = [width >= 76 && height >= 19, height >= 34];
	const habits = isTall ? Math.floor(height * 0.4) : height;
	const results = isTall ? height - habits : height;
	const top = clamp(results >> 1, 11, 18);
	const goals = Math.max(32, Math.floor(width * 0.3));
	const fit = isWide ? layOutFramed(size, width >> 1, habits) : layOutFramed(size, width, height);
	const [left, y] = [Math.max(36, fit.width), isTall ? results : 0];
	const whole = { x: 0, y: 0, width, height };
	const areas: Record<StatsPanel, Area> = isWide
		? {
				rating: { ...whole, width: width - goals, height: top },
				goals: { ...whole, x: width - goals, width: goals, height: top },
				opponents: { ...whole, y: top, height: results - top },
				map: { x: 0, y, width: left, height: habits },
				learned: { x: left, y, width: width - left, height: habits },
			}
		: { rating: whole, goals: whole, opponents: whole, map: whole, learned: whole };
	const placed = (Object.keys(areas) as StatsPanel[]).map((panel) => ({ panel, ...areas[panel] }));
	const { opponents, learned, map } = areas;
	return {
		pages: isWide ? (isTall ? [placed] : [placed.slice(0, 3), placed.slice(3)]) : placed.map((it) => [it]),
		map: { ...fit, width: map.width, height: map.height },
		hidden: {
			rating: 0,
			goals: 0,
			opponents: Math.max(0, rows - (opponents.height - 3)),
			map: size - Math.min(fit.rows, fit.columns),
			learned: sentences.length - sentencesShown(sentences.toReversed(), learned.width - 4, learned.height - 2).length,
		},
	};
}

/** Gives the lines of each of the first sentences, for as many as fit. */
export function sentencesShown(sentences: readonly string[], width: number, height: number): string[][] {
	return wholeBlocks(
		sentences.map((sentence) => wrapped(sentence, width)),
		height,
	);
}
