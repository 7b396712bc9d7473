import type { Rules } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { clamp } from '../../layout/clamp.js';
import { type Group, inSight, layOutLists, leastWidthForSummaries, type Option } from '../../layout/lists.js';
import { spaceOf } from '../../layout/viewport.js';
import type { Attempt } from '../../progress/streaks.js';
import { muted, type Notice } from '../../text/notice.js';
import type { CommandReply } from './commands.js';
import { helpKey } from './help.js';
import { back, type Keymap, quit, type Run, tabs, upDown } from './keymap.js';
import { cycled, type Key, placeAfter, stepOf } from './keys.js';
import type { Context, Logic, Next } from './screen.js';

/** The board beside a menu: a made-up game by these rules, an empty board, the sample of the settings, or a real game. */
export type Preview = { readonly rules: Rules; readonly isEmpty?: true } | { readonly view: View } | 'sample';

/** What a menu says about the selected entry. */
export type Details = {
	readonly title: string;
	readonly paragraphs: readonly string[];
	/** Figures to compare. The one that is labelled as the title stands out. */
	readonly bars?: readonly { readonly label: string; readonly value: number }[];
	readonly calendar?: { readonly date: string; readonly attempts: readonly Attempt[] };
	readonly preview?: Preview | null;
};

/** One question of the menu, with its answers. */
export type ListPage = {
	readonly title: string;
	/** The first group's title is the question. */
	readonly groups: readonly Group[];
	/** This entry is selected until the player moves, and whenever the entry that they chose is no longer listed. */
	readonly initial?: string | null;
	readonly notice?: Notice | null;
	/** A list that can grow long has the whole height. */
	readonly isLong?: boolean;
	describe(value: string): Details;
};

export type List = {
	readonly selected: string | null;
	/** How many entries have scrolled away. */
	readonly top: number;
	/** ink-select-input keeps a selection of its own, so the view starts it afresh after each move. */
	readonly moves: number;
};

export const newList: List = { selected: null, top: 0, moves: 0 };

export function optionsIn({ groups }: ListPage): Option[] {
	return groups.flatMap((group) => group.options);
}

export function selectedIn(page: ListPage, { selected }: List): Option {
	const options = optionsIn(page);
	return (
		options.find(({ value }) => value === selected) ?? options.find(({ value }) => value === page.initial) ?? options[0]
	);
}

type ListParts<State> = Pick<Logic<State>, 'needs' | 'isPreamble'> & {
	list(state: State, context: Context): ListPage;
	choose(state: State, value: string): Next<State>;
	/** Gives any further keys that the selected entry has. */
	keys?(state: State, value: string): Keymap<State>;
	reply?(state: State, reply: CommandReply): Next<State> | undefined;
	/** The first screen has nothing to go back to. */
	readonly isFirst?: true;
};

/** Gives a list its keys, its clicks and its help. */
export function listLogic<State extends List>({
	list,
	choose,
	keys,
	reply,
	isFirst,
	...rest
}: ListParts<State>): Logic<State> {
	const pick = (state: State, { value }: Option): Next<State> => choose({ ...state, selected: value }, value);

	function moved(
		state: State,
		context: Context,
		to: (place: number, count: number, lines: number) => number | null,
	): State {
		const page = list(state, context);
		const options = optionsIn(page);
		const lines = spaceOf(context, page.notice).height - 2;
		const from = options.indexOf(selectedIn(page, state));
		const place = clamp(to(from, options.length, lines) ?? from, 0, options.length - 1);
		const top = [from, place].reduce((first, shown) => clamp(first, shown + 1 - lines, shown), state.top);
		return { ...state, selected: options[place].value, top, moves: state.moves + 1 };
	}

	function keymap(state: State, context: Context): Keymap<State> {
		const page = list(state, context);
		const { groups, describe } = page;
		const option = selectedIn(page, state);
		const move: Run<State> = (it, key) => moved(it, context, (...where) => placeAfter(key, ...where));
		function nextGroup(it: State, key: Key): State {
			const next = cycled(groups, groups.find(({ options }) => options.includes(option)) ?? groups[0], key);
			return moved(it, context, () => optionsIn(page).indexOf(next.options[0]));
		}
		/** A digit picks among the entries that are in sight. It comes here only if it was typed ahead. */
		function pickInSight(it: State, digit: Key): Next<State> {
			const { lists } = layOutLists(groups, spaceOf(context, page.notice), !page.isLong);
			const panel = lists.find(({ options }) => options.includes(option)) ?? lists[0];
			const { top, shown } = inSight(panel, it.top, option);
			return Number(digit) <= shown ? pick(it, panel.options[top + Number(digit) - 1]) : it;
		}
		const shortcuts: Keymap<State> = [
			{ keys: upDown, run: move, bar: 'choose', isMinor: true },
			{ keys: [], name: '↑↓ jk', help: 'choose', mouse: '; so does the wheel' },
			...(groups.length > 1
				? [{ keys: [...tabs, 'left', 'right'], run: nextGroup, help: 'go to the next group' }]
				: []),
			{ keys: ['home', 'end'], name: 'Home End', run: move, help: 'go to the first or last' },
			{ keys: ['enter'], run: (it) => pick(it, option), bar: 'select', help: 'select', mouse: '; so does a click' },
			{ keys: [...'123456789'], run: pickInSight },
			...(keys?.(state, option.value) ?? []),
			...(isFirst ? [] : [back]),
			helpKey(() => ({
				keymap: shortcuts,
				topic: describe(option.value).title,
				sentences: describe(option.value).paragraphs,
			})),
			quit,
		];
		return shortcuts;
	}

	return {
		...rest,
		list,
		keymap,
		captions(state, context) {
			const page = list(state, context);
			const option = selectedIn(page, state);
			const { lists, details } = layOutLists(page.groups, spaceOf(context), !page.isLong);
			const isBare = !details && lists.some((it) => it.width < leastWidthForSummaries && it.options.includes(option));
			return { title: page.title, notice: page.notice ?? (isBare ? muted(option.summary) : null) };
		},
		update(state, event, context) {
			// The wheel stops at the ends of the list, where an arrow key goes round.
			if (event.type === 'wheel') return moved(state, context, (place) => place + (stepOf(event.key)?.row ?? 0));
			const option = event.type === 'row' && optionsIn(list(state, context))[event.row];
			if (option) return pick(state, option);
			return 'value' in event ? reply?.(state, event) : undefined;
		},
	};
}
