import type { Scrolling } from '../../layout/scroll.js';
import type { Space, Viewport } from '../../layout/viewport.js';
import type { Settings } from '../../storage/formats.js';
import type { Notice } from '../../text/notice.js';
import type { Look } from '../look.js';
import type { Screen } from '../screens.js';
import type { Command, CommandReply } from './commands.js';
import type { FormPage } from './form.js';
import type { Keymap } from './keymap.js';
import type { Input } from './keys.js';
import type { ListPage } from './list.js';

/** What a screen may know of the rest of the model. */
export type Context = Look & {
	readonly viewport: Viewport;
	readonly settings: Settings;
	/** Why the settings on disk are not the ones in use. */
	readonly settingsFault: string | null;
	/** The terminal has no mouse to offer. */
	readonly hasOnlyKeys: boolean;
	/** The time of the latest message, in milliseconds. */
	readonly now: number;
	/** The inputs that have been typed ahead, and have yet to take effect. */
	readonly typedAhead: readonly Input[];
};

/** What a screen can ask for: a command for the runtime, or a change to the rest of the model. */
export type Effect =
	| Command
	| { readonly type: 'push' | 'replace'; readonly screen: Screen }
	| { readonly type: 'notify'; readonly notice: Notice }
	| { readonly type: 'pop' | 'defer' | 'interrupt' };

export const push = (screen: Screen): Effect => ({ type: 'push', screen });
export const replace = (screen: Screen): Effect => ({ type: 'replace', screen });
export const pop: Effect = { type: 'pop' };
export const notify = (notice: Notice): Effect => ({ type: 'notify', notice });

/** Keeps the input, with all that follow it, and offers it again after the next message. */
export const defer: Effect = { type: 'defer' };

/** Closes the screens above this one, and forgets what was typed ahead, apart from `q`. */
export const interrupt: Effect = { type: 'interrupt' };

/** A screen's next state, alone or with effects. An effect that is false doesn't apply. */
export type Next<State> = State | readonly [State, ...(Effect | false)[]];

export function partsOf<State>(next: Next<State>): readonly [State, ...(Effect | false)[]] {
	return Array.isArray(next) ? (next as [State]) : [next as State];
}

/** The words around a screen's content: the two ends of the top line, and the line above the key bar. */
export type Captions = { readonly title: string; readonly status?: string; readonly notice?: Notice | null };

/** How one kind of screen behaves. Every function is pure. */
export type Logic<State> = {
	captions(state: State, context: Context): Captions;
	keymap(state: State, context: Context): Keymap<State>;
	/** Sees every input and reply. If it gives nothing for a key, the keymap gets that key. */
	update?(state: State, event: Input | CommandReply, context: Context): Next<State> | undefined;
	/** Each of these is sent when it is first needed, and again once it has been answered and its input differs. */
	needs?(state: State, context: Context): readonly (Command | false | null)[];
	scrolling?(state: State, space: Space): Scrolling;
	/** Any letter is text just now, so none is a sign of the wrong keyboard layout. */
	takesText?(state: State): boolean;
	/** The screen only leads up to a game, and so leaves the stack when that game begins. */
	readonly isPreamble?: true;
	/** A list and a form each describe their page, which one view then draws. */
	list?(state: State, context: Context): ListPage;
	form?(state: State, context: Context): FormPage;
};

/** The milliseconds before a computer's reply is shown. */
export const paces: Readonly<Record<Settings['pace'], number>> = { slow: 1100, normal: 500, fast: 200, instant: 0 };
