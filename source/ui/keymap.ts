import type { Binding } from './components/key-bar.js';
import type { Key } from './keys.js';
import { commandKeyOf, latinOf } from './layouts.js';
import type { Glyphs } from './theme/glyphs.js';

/** Left out of its list while this is false. */
type Wording<State> = string | ((state: State) => string | false);

export type Run<State> = (state: State, key: Key) => State;

/** A key of a screen: what it does, and what the key bar and the help say of it. */
export type Command<State> = {
	readonly keys: readonly Key[];
	readonly run: Run<State>;
	readonly bar?: Wording<State>;
	readonly help?: Wording<State>;
	/** What the keys are called, if not by the first of them. */
	readonly name?: string;
	/** The first to give way in a narrow key bar. */
	readonly isMinor?: true;
	/** Pressed during an opponent's reply, it is kept for the player's turn. */
	readonly waits?: true;
};

/** The first command that has a key gets it. */
export type Keymap<State> = readonly Command<State>[];

export const upDown = ['up', 'down', 'k', 'j', 'pageup', 'pagedown'];
export const leftRight = ['left', 'right', 'h', 'l'];
export const arrows = [...upDown, ...leftRight, 'home', 'end'];
export const tabs = ['tab', 'backtab'];
export const enterOrSpace = ['enter', ' '];

/** A capital letter does what the small one does, unless it has a command of its own. */
export function commandFor<State>(keymap: Keymap<State>, key: Key): Command<State> | undefined {
	const boundTo = (meant: Key): Command<State> | undefined => keymap.find(({ keys }) => keys.includes(meant));
	return boundTo(latinOf(key)) ?? boundTo(commandKeyOf(key));
}

export function runKey<State>(keymap: Keymap<State>, state: State, key: Key): State {
	return commandFor(keymap, key)?.run(state, commandKeyOf(key)) ?? state;
}

/** It still works, but the key bar doesn't say so. */
export function unlisted<State>(command: Command<State>): Command<State> {
	return { ...command, bar: undefined };
}

const keyNames: Readonly<Record<Key, string>> = { enter: 'Enter', ' ': 'Space', escape: 'Esc', tab: 'Tab' };

export function bindingsIn<S>(keymap: Keymap<S>, list: 'bar' | 'help', state: S, glyphs: Glyphs): Binding[] {
	function nameOf(keys: readonly Key[]): string {
		if (keys === arrows) return list === 'bar' ? glyphs.arrows : `${glyphs.arrows} hjkl`;
		if (keys === enterOrSpace && list === 'help') return 'Enter Space';
		return { ...keyNames, up: glyphs.upDown, left: glyphs.leftRight }[keys[0]] ?? keys[0];
	}
	return keymap.flatMap(({ keys, name = nameOf(keys), isMinor, [list]: wording }): Binding[] => {
		const meaning = typeof wording === 'function' ? wording(state) : wording;
		return meaning ? [[name, meaning, isMinor && 'minor']] : [];
	});
}
