import stringWidth from 'string-width';
import type { Notice } from '../text/notice.js';
import { clamp } from './clamp.js';
import type { Size } from './viewport.js';

export type Option<Value extends string = string> = {
	readonly value: Value;
	readonly name: string;
	/** A word in colour, between the name and the summary. */
	readonly tag?: Notice;
	readonly summary: string;
};

export type Group = { readonly title: string; readonly options: readonly Option[] };

export type ListLayout = {
	/** This is 0 if the title scene has no room. */
	readonly sceneLines: number;
	readonly lists: readonly (Group & Size)[];
	/** Whether the lists stand next to each other. */
	readonly isRow: boolean;
	readonly details: (Size & { readonly isBeside: boolean }) | null;
};

const least = { scene: 4, fullScene: 8, list: 60, secondList: 19, details: 36, detailLines: 6 } as const;

/** A narrower panel shows only the names. */
export const leastWidthForSummaries = 34;

export function nameWidthOf(options: readonly Option[]): number {
	return Math.max(...options.map(({ name }) => name.length)) + 2;
}

/** The width of a panel that cuts nothing off. */
function fullWidthOf(options: readonly Option[]): number {
	const rests = options.map(({ tag, summary }) => (tag ? tag.text.length + 2 : 0) + stringWidth(summary));
	return nameWidthOf(options) + Math.max(...rests) + 6;
}

/** Shares a page out. The lists come first, then the title scene, and then the details. */
export function layOutLists(groups: readonly Group[], page: Size, hasScene: boolean): ListLayout {
	const { width, height } = page;
	const heights = groups.map(({ options }) => options.length + 2);
	const stacked = heights.reduce((sum, lines) => sum + lines);
	const isRow = groups.length === 2 && height - stacked < least.fullScene && width >= least.list + least.secondList;
	const needed = isRow ? Math.max(...heights) : stacked;
	// Most lists get half the page, so that the scene holds still from one question to the next.
	const wanted = Math.min(height - needed, clamp(Math.floor(height / 2), least.fullScene, Math.floor(width / 4)));
	const sceneLines = hasScene && wanted >= (width > 51 ? least.scene : least.fullScene) ? wanted : 0;
	const lines = height - sceneLines;

	const full = Math.max(least.list, ...groups.map(({ options }) => fullWidthOf(options)), Math.floor(width * 0.36));
	const listsWidth = Math.min(full, Math.max(74, width >> 1)) + (isRow ? least.secondList : 0);
	const isBeside = width - listsWidth >= least.details;
	const isUnder = !isBeside && lines - needed >= least.detailLines;
	const room = { width: isBeside ? listsWidth : width, height: isUnder ? needed : lines };
	const details = isBeside
		? { width: width - listsWidth, height: lines, isBeside }
		: { width, height: lines - needed, isBeside };
	return { sceneLines, isRow, lists: sized(groups, room, isRow), details: isBeside || isUnder ? details : null };
}

/** Groups that have no room for a panel each become one list. */
function sized(groups: readonly Group[], room: Size, isRow: boolean): (Group & Size)[] {
	const { width, height } = room;
	if (isRow)
		return groups.map((group, place) => ({
			...group,
			height,
			width: place ? least.secondList : width - least.secondList,
		}));
	const options = groups.flatMap((group) => group.options);
	if (options.length + 2 * groups.length > height) return [{ title: groups[0].title, options, ...room }];
	const spare = height - options.length - 2 * groups.length;
	const rest = groups.slice(1).map((group) => {
		const count = group.options.length;
		return { ...group, width, height: count + 2 + (spare > options.length + 1 ? count + 1 : 0) };
	});
	return [{ ...groups[0], width, height: rest.reduce((left, list) => left - list.height, height) }, ...rest];
}

/** Says which entries a panel shows. It starts as near to `top` as keeps the selected entry in sight. */
export function inSight(
	{ options, height }: Group & Size,
	top: number,
	selected: Option,
): { top: number; shown: number } {
	const [current, shown] = [options.indexOf(selected), clamp(height - 2, 1, options.length)];
	return { top: clamp(clamp(top, current + 1 - shown, current), 0, options.length - shown), shown };
}
