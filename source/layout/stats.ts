import { type BoardLayout, layOutFramed } from './board.js';
import { clamp } from './clamp.js';
import { wholeBlocks, wrapped } from './lines.js';
import type { Size } from './viewport.js';

export type StatsLayout = {
	/** All the panels are on show at once. A small window shows one page of them at a time. */
	readonly isWhole: boolean;
	readonly map: BoardLayout;
	readonly right: number;
	readonly heights: Readonly<Record<'record' | 'form' | 'opponents' | 'accuracy' | 'learned', number>>;
	/** How many rows of opponents, and how many of admiral's sentences, are out of sight. */
	readonly hidden: { readonly opponents: number; readonly learned: number };
};

/** Takes the size of the map, the number of opponents and admiral's sentences. */
export function layOutStats(
	size: number,
	rows: number,
	sentences: readonly string[],
	{ width, height }: Size,
): StatsLayout {
	const isWhole = width >= 76 && height >= 19;
	const fit = isWhole ? layOutFramed(size, Math.floor(width * 0.48), height - 7) : layOutFramed(size, width, height);
	const left = isWhole ? Math.max(36, fit.width, Math.floor(width * 0.36)) : width;
	const right = isWhole ? width - left : width;
	const record = clamp(isWhole ? height - fit.height : height >> 1, 7, 9);
	const form = isWhole ? clamp(Math.floor(height * 0.27), 5, 12) : height - record;
	const learned = isWhole ? heightFor(sentences, right, height) : height;
	const shared = height - form - learned;
	const opponents = isWhole
		? Math.min(Math.max(rows + 3, Math.floor(height / 4)), (shared + 3) >> 1, shared - 5)
		: height;
	return {
		isWhole,
		map: { ...fit, width: left, height: isWhole ? height - record : height },
		right,
		heights: { record, form, opponents, learned, accuracy: isWhole ? shared - opponents : height },
		hidden: {
			opponents: Math.max(0, rows - (opponents - 3)),
			learned: sentences.length - sentencesShown(sentences.toReversed(), right - 4, learned - 2).length,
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

/** The lines that the other panels of the right column need. */
const leastForOthers = 14;

/** The panel of admiral's sentences takes a quarter of the window, or what its longest needs, and scrolls beyond that. */
function heightFor(learned: readonly string[], width: number, lines: number): number {
	if (learned.length === 0) return 0;
	const blocks = learned.map((sentence) => wrapped(sentence, width - 4));
	const longest = Math.max(...blocks.map(({ length }) => length));
	return Math.min(blocks.flat().length + 2, Math.max(longest + 2, lines >> 2), lines - leastForOthers);
}
