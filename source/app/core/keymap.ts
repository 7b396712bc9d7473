import { command } from './commands.js';
import { commandKeyOf, latinOf } from './keyboard-layouts.js';
import type { Key } from './keys.js';
import { type Effect, type Next, pop } from './screen.js';

/** A shortcut is left out of a list while its wording there is false. */
type Wording<State> = string | ((state: State) => string | false);

export type Run<State> = (state: State, key: Key) => Next<State>;

/** Keys of a screen: what they do, and what the key bar and the help say of them. */
export type Shortcut<State> = {
	readonly keys: readonly Key[];
	/** Without it, the shortcut is only listed, and the screen's `update` sees to its keys. */
	readonly run?: Run<State>;
	readonly bar?: Wording<State>;
	readonly help?: Wording<State>;
	/** This follows the help's wording where the mouse works. */
	readonly mouse?: string;
	/** What the keys are called, if not by the first of them. */
	readonly name?: string;
	/** It is the first to give way in a narrow key bar. */
	readonly isMinor?: true;
	/** If it is pressed during an opponent's reply, it is kept for the player's turn. */
	readonly waits?: true;
};

/** The first shortcut that has a key gets it. */
export type Keymap<State> = readonly Shortcut<State>[];

/** A shortcut as the key bar or the help lists it. */
export type Binding = Pick<Shortcut<unknown>, 'isMinor' | 'mouse'> & {
	readonly name: string;
	readonly meaning: string;
};

export const upDown = ['up', 'down', 'k', 'j', 'pageup', 'pagedown'];
export const leftRight = ['left', 'right', 'h', 'l'];
export const arrows = [...upDown, ...leftRight, 'home', 'end'];
export const tabs = ['tab', 'backtab'];
export const enterOrSpace = ['enter', ' '];

/** Makes a shortcut's `run` that leaves the screen as it is, and has these effects. */
export function does(...effects: readonly Effect[]): <State>(state: State) => Next<State> {
	return (state) => [state, ...effects];
}

export const quit = { keys: ['q'], run: does(command('quit')), bar: 'quit', help: 'quit' } as const;
export const back = { keys: ['escape'], run: does(pop), bar: 'back', help: 'go back' } as const;

/** A capital letter does what the small one does, unless it has a shortcut of its own. */
export function shortcutFor<State>(keymap: Keymap<State>, key: Key): Shortcut<State> | undefined {
	const boundTo = (meant: Key): Shortcut<State> | undefined => keymap.find(({ keys }) => keys.includes(meant));
	return boundTo(latinOf(key)) ?? boundTo(commandKeyOf(key));
}

export function runKey<State>(keymap: Keymap<State>, state: State, key: Key): Next<State> | undefined {
	return shortcutFor(keymap, key)?.run?.(state, commandKeyOf(key));
}

/** The shortcut still works, but the key bar doesn't list it. */
export function unlisted<State>(shortcut: Shortcut<State>): Shortcut<State> {
	return { ...shortcut, bar: undefined };
}

const keyNames: Readonly<Record<Key, string>> = {
	enter: 'Enter',
	' ': 'Space',
	escape: 'Esc',
	tab: 'Tab',
	up: '↑↓',
	left: '←→',
};

export function bindingsIn<State>(keymap: Keymap<State>, list: 'bar' | 'help', state: State): Binding[] {
	function nameOf(keys: readonly Key[]): string {
		if (keys === arrows) return list === 'bar' ? '←↑↓→' : '←↑↓→ hjkl';
		return keys === enterOrSpace && list === 'help' ? 'Enter Space' : (keyNames[keys[0]] ?? keys[0]);
	}
	return keymap.flatMap(({ keys, name = nameOf(keys), isMinor, mouse, [list]: wording }) => {
		const meaning = typeof wording === 'function' ? wording(state) : wording;
		return meaning ? [{ name, meaning, isMinor, mouse }] : [];
	});
}
