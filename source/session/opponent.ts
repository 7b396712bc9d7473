import { type BotName, roster } from '../bots/roster.js';
import type { Action } from '../engine/action.js';
import { lengthOf } from '../engine/log.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { type Setup, streamOf } from './setup.js';

/** A seat that a program plays. */
export type Opponent = {
	place(): Promise<Fleet>;
	act(view: View): Promise<Action>;
};

export function builtInOpponent(name: BotName, setup: Setup, seat: number): Opponent {
	const { bot } = roster[name];
	return {
		place: async () => bot.place(setup.rules, streamOf(setup, 'placement', seat)),
		// A stream for each decision: asking again, as after an interruption, gives the same answer.
		act: async (view) => bot.act(view, streamOf(setup, 'bot', seat, lengthOf(view.log))),
	};
}
