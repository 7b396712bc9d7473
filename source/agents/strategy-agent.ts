import type { Habits } from '../bots/admiral/habits.js';
import type { Strategy } from '../bots/strategy.js';
import type { Action } from '../engine/action.js';
import type { Random } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import type { Agent } from '../match/agent.js';

/** An agent that always answers at once. */
export type StrategyAgent = { place(rules: Rules): Fleet; act(view: View): Action } & Agent;

/** A built-in bot that draws on one random stream, and remembers each opponent from game to game. */
export function strategyAgent(strategy: Strategy, random: Random): StrategyAgent {
	const memory = new Map<string, Habits>();
	let opponent = '';
	return {
		hasOwnOdds: strategy.hasOwnOdds,
		begin(seat, names) {
			opponent = names[1 - seat];
		},
		place: (rules) => strategy.place(rules, random, memory.get(opponent)),
		act: (view) => strategy.act(view, random, memory.get(opponent)),
		end(_, view) {
			// With more seats, the bot sees too little of any one opponent to learn from.
			if (view?.rules.seats === 2 && strategy.learn) memory.set(opponent, strategy.learn(view, memory.get(opponent)));
		},
	};
}
