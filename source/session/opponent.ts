import type { Entrant } from '../arena/entrant.js';
import { type BotName, isBotName, roster } from '../bots/roster.js';
import type { Action } from '../engine/action.js';
import { lengthOf } from '../engine/log.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { type Setup, streamOf } from './setup.js';

/** A seat that a program plays. */
export type Opponent = {
	place(): Promise<Fleet>;
	act(view: View): Promise<Action>;
	/** The game has ended, or has been left. */
	leave?(view: View): Promise<void>;
};

export async function openOpponent(entrant: Entrant, setup: Setup, seat: number): Promise<Opponent> {
	if (typeof entrant === 'string' && isBotName(entrant)) return botOpponent(entrant, setup, seat);
	return (await import('./player-opponent.js')).playerOpponent(entrant, `${setup.seed}/bot/${seat}`, seat);
}

function botOpponent(name: BotName, setup: Setup, seat: number): Opponent {
	const bot = roster[name];
	return {
		place: async () => bot.place(setup.rules, streamOf(setup, 'placement', seat)),
		// A stream for each decision: asking again, as after an interruption, gives the same answer.
		act: async (view) => bot.act(view, streamOf(setup, 'bot', seat, lengthOf(view.log))),
	};
}
