import type { Entrant } from '../arena/entrant.js';
import type { Habits } from '../bots/admiral/habits.js';
import { isStrategyName, type StrategyName, strategies } from '../bots/strategies.js';
import type { Strategy } from '../bots/strategy.js';
import type { Action } from '../engine/action.js';
import { createRandom } from '../engine/random.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { type Setup, seedOf, streamOf } from './setup.js';
import { think } from './thinker.js';

/** A seat that a program plays. */
export type Opponent = {
	place(): Promise<Fleet>;
	act(view: View): Promise<Action>;
	/** Brings a bot that keeps state of its own to where a saved game stands. It is given each view that it acted on. */
	relive?(view: View): Promise<unknown>;
	/** The game has ended, or has been left. */
	leave?(view: View): Promise<void>;
};

/** One for each seat, and null where a person sits. */
export function openOpponents(setup: Setup, habits?: Habits): Promise<(Opponent | null)[]> {
	return Promise.all(
		setup.occupants.map((occupant, seat) =>
			occupant === 'human' ? null : openOpponent(occupant, setup, seat, habits),
		),
	);
}

async function openOpponent(entrant: Entrant, setup: Setup, seat: number, habits?: Habits): Promise<Opponent> {
	if (typeof entrant === 'string' && isStrategyName(entrant)) return botOpponent(entrant, setup, seat, habits);
	return (await import('./player-opponent.js')).playerOpponent(entrant, `${setup.seed}/bot/${seat}`, seat);
}

function botOpponent(name: StrategyName, setup: Setup, seat: number, habits?: Habits): Opponent {
	const bot: Strategy = strategies[name];
	return {
		place: async () => bot.place(setup.rules, streamOf(setup, 'placement', seat), habits),
		// A stream for each decision: asking again, as after an interruption, gives the same answer.
		async act(view: View): Promise<Action> {
			const seed = seedOf(setup, 'bot', seat, view.log.length);
			return bot.isSlow || view.rules.salvo
				? think('botAction', { name, view, seed, habits })
				: bot.act(view, createRandom(seed));
		},
	};
}
