import { type Scroll, unscrolled } from '../layout/scroll.js';
import type { Viewport } from '../layout/viewport.js';
import type { Settings } from '../storage/formats.js';
import type { KeptSettings } from '../storage/settings.js';
import type { Notice } from '../text/notice.js';
import type { Arrival, Command } from './core/commands.js';
import { type Binding, bindingsIn } from './core/keymap.js';
import type { Input } from './core/keys.js';
import type { Captions, Context } from './core/screen.js';
import { type Display, lookOf } from './look.js';
import { newMenu } from './menu/menu.js';
import { logicOf, type Screen } from './screens.js';

/** A command on its way to the runtime. Its reply goes to the screen with this id. */
export type Sent = Command & { readonly id: number };

/** A screen on the stack. */
export type Layer = {
	readonly id: number;
	readonly screen: Screen;
	/** The runtime has something open for this screen, which must be closed when the screen goes. */
	readonly hasHolding: boolean;
	/** What was last sent for each of the screen's needs. */
	readonly asked: readonly { readonly command: Sent; readonly isAnswered: boolean }[];
	readonly scroll: Scroll;
};

/** The whole app at one moment. Only `update` makes the next. */
export type Model = {
	/** The last screen is the one on show, and the first is always the menu. */
	readonly stack: readonly Layer[];
	readonly nextId: number;
	readonly settings: Settings;
	/** Why the settings on disk are not the ones in use. */
	readonly settingsFault: string | null;
	readonly display: Display;
	readonly viewport: Viewport;
	/** What has just gone wrong, or right. It covers the screen's own notice until the next input. */
	readonly notice: Notice | null;
	/** How many commands, other than tasks, have yet to be answered. Inputs wait for them in `typedAhead`. */
	readonly pendingReplies: number;
	readonly typedAhead: readonly Input[];
	/** No input takes effect after the player has quit. */
	readonly hasQuit: boolean;
	readonly now: number;
};

export type Message =
	| Input
	| { readonly type: 'resize'; readonly columns: number; readonly rows: number }
	/** The player's files, or the date, may have changed. */
	| { readonly type: 'stale' }
	| { readonly type: 'reply'; readonly command: Sent; readonly value: unknown }
	| { readonly type: 'failure'; readonly command: Sent; readonly text: string }
	/** `isNew` tells something that has just been opened from a change to what was open. */
	| { readonly type: 'arrival'; readonly id: number; readonly arrival: Arrival; readonly isNew: boolean };

/** This id is kept for whatever the command line opens. */
export const firstOpened = 1;

export function layerOf(id: number, screen: Screen, hasHolding = false): Layer {
	return { id, screen, hasHolding, asked: [], scroll: unscrolled };
}

export function initialModel({ settings, fault }: KeptSettings, display: Display, viewport: Viewport): Model {
	const idle = { notice: null, pendingReplies: 0, typedAhead: [], hasQuit: false, now: 0 };
	return {
		stack: [layerOf(0, newMenu)],
		nextId: firstOpened + 1,
		settings,
		settingsFault: fault,
		display,
		viewport,
		...idle,
	};
}

export function topOf({ stack }: Model): Layer {
	return stack[stack.length - 1];
}

export function contextOf({ viewport, settings, settingsFault, display, now, typedAhead }: Model): Context {
	const { hasOnlyKeys = false } = display;
	return { ...lookOf(settings, display), hasOnlyKeys, viewport, settings, settingsFault, now, typedAhead };
}

/** Gives all the words around the screen that is on show. */
export function captionsOf(model: Model): Captions & { readonly keys: readonly Binding[] } {
	const [{ screen }, context] = [topOf(model), contextOf(model)];
	const logic = logicOf(screen);
	const { title, status, notice } = logic.captions(screen, context);
	return {
		title,
		status,
		notice: model.notice ?? notice,
		keys: bindingsIn(logic.keymap(screen, context), 'bar', screen),
	};
}

export function hasMouse(model: Model): boolean {
	const { settings, display } = model;
	return settings.mouse === 'on' && !display.noMouse && !display.hasOnlyKeys && topOf(model).screen.type !== 'copy';
}
