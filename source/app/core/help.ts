import type { Cell } from '../../engine/cell.js';
import type { Square } from '../../engine/grid.js';
import type { Rules } from '../../engine/rules.js';
import { clamp } from '../../layout/clamp.js';
import { layOutHelp } from '../../layout/help.js';
import { spaceOf } from '../../layout/viewport.js';
import { muted } from '../../text/notice.js';
import {
	type Binding,
	back,
	bindingsIn,
	type Keymap,
	quit,
	type Run,
	type Shortcut,
	shortcutFor,
	upDown,
} from './keymap.js';
import { stepOf } from './keys.js';
import { type Context, type Logic, type Next, pop, push } from './screen.js';

/** What a sample cell holds, or how it is pointed at. */
type Sample = Partial<Square> & { readonly cursor?: Cell } & Partial<
		Record<'latest' | 'aimed' | 'better' | 'doubtful', readonly Cell[]>
	>;

export type Legend = readonly [mark: Sample, meaning: string];

/** The one cell of a sample. */
export const here: Cell = { row: 0, column: 0 };

export type Help = {
	readonly type: 'help';
	readonly keys: readonly Binding[];
	readonly legend?: { readonly rules: Rules; readonly marks: readonly Legend[] };
	/** What the sentences are about. */
	readonly topic: string;
	readonly sentences: readonly string[];
	/** How many lines have scrolled away. */
	readonly top: number;
};

type HelpPage<State> = Partial<Pick<Help, 'legend' | 'topic' | 'sentences'>> & { readonly keymap: Keymap<State> };

/** Makes a screen's `?` key. */
export function helpKey<State>(contentsOf: (state: State) => HelpPage<State>): Shortcut<State> & { run: Run<State> } {
	function run(state: State): Next<State> {
		const { keymap, legend, topic = 'Rules', sentences = [] } = contentsOf(state);
		return [state, push({ type: 'help', keys: bindingsIn(keymap, 'help', state), legend, topic, sentences, top: 0 })];
	}
	return { keys: ['?'], run, bar: 'help' };
}

const hiddenLines = (state: Help, context: Context): number => layOutHelp(state, spaceOf(context)).hidden;

/** Up and down scroll the help, and any other key closes it. */
export const help: Logic<Help> = {
	captions: (state, context) => ({
		title: 'Help',
		notice: state.top < hiddenLines(state, context) ? muted('▼ more') : null,
	}),
	keymap(state, context) {
		const hidden = hiddenLines(state, context);
		const run: Run<Help> = (it, key) => ({
			...it,
			top: clamp(Math.min(it.top, hidden) + (stepOf(key)?.row ?? 0), 0, hidden),
		});
		return [{ keys: upDown, run, bar: () => hidden > 0 && 'scroll' }, back, quit];
	},
	update: (state, event, context) =>
		event.type === 'key' && !shortcutFor(help.keymap(state, context), event.key) ? [state, pop] : undefined,
};
