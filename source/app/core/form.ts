import type { CommandReply } from './commands.js';
import { commandKeyOf } from './keyboard-layouts.js';
import { leftRight, runKey, upDown } from './keymap.js';
import { isCharacter, type Key, placeAfter, stepOf } from './keys.js';
import type { Details, Preview } from './list.js';
import type { Captions, Context, Logic, Next } from './screen.js';

export type Row = {
	readonly label: string;
	readonly value: string;
	/** It is shown in a muted colour, where there is room for it. */
	readonly hint: string;
	/** The value is typed, and not changed with the arrows. */
	readonly isText?: boolean;
};

export type FormPage = Captions & {
	readonly heading: string;
	readonly rows: readonly Row[];
	readonly notes: Pick<Details, 'title' | 'paragraphs'>;
	/** A form without a preview fills the window's width. */
	readonly preview?: Preview;
};

/** While `isTyping`, a character adds to the row's value. Otherwise a form may take it to replace the value. */
export type Form = { readonly row: number; readonly isTyping: boolean };

export const newForm: Form = { row: 0, isTyping: false };

export function atRow<State extends Form>(state: State, row: number): State {
	return { ...state, row, isTyping: false };
}

/** These two are only listed, since `formLogic` sees to their keys. */
export const chooseRow = { keys: upDown, bar: 'choose', isMinor: true } as const;
export const changeRow = { keys: leftRight, bar: 'change', help: 'change it', mouse: '; so does a click' } as const;

export function changesChoice(key: Key): boolean {
	return key === ' ' || Boolean(stepOf(key)?.column);
}

type FormParts<State> = Pick<Logic<State>, 'keymap' | 'needs' | 'isPreamble' | 'takesText'> & {
	form(state: State, context: Context): FormPage;
	/** Takes a key that neither selects a row nor has a shortcut. */
	change(state: State, key: Key, context: Context): Next<State>;
	paste?(state: State, text: string): Next<State>;
	reply?(state: State, reply: CommandReply): Next<State> | undefined;
};

/** Gives a form its keys and its clicks. */
export function formLogic<State extends Form>({ change, paste, reply, ...logic }: FormParts<State>): Logic<State> {
	function press(state: State, typed: Key, context: Context): Next<State> {
		if (logic.takesText?.(state) && isCharacter(typed)) return change(state, typed, context);
		const key = commandKeyOf(typed);
		const next = runKey(logic.keymap(state, context), state, key);
		if (next) return next;
		const row = placeAfter(
			{ tab: 'down', backtab: 'up' }[key] ?? key,
			state.row,
			logic.form(state, context).rows.length,
		);
		return row === null ? change(state, key, context) : atRow(state, row);
	}
	return {
		...logic,
		captions: logic.form,
		update(state, event, context) {
			if (event.type === 'row')
				return event.row < logic.form(state, context).rows.length ? atRow(state, event.row) : state;
			if (event.type === 'paste') return paste?.(state, event.text);
			// A sideways wheel changes nothing, since a touchpad drifts that way by accident.
			if (event.type === 'wheel' && !stepOf(event.key)?.row) return state;
			if ('key' in event) return press(state, event.key, context);
			return 'value' in event ? reply?.(state, event) : undefined;
		},
	};
}
