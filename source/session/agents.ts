import { nameOfBot } from '../agents/spec.js';
import type { Habits } from '../bots/admiral/habits.js';
import { isStrategyName, strategies } from '../bots/strategies.js';
import type { Strategy } from '../bots/strategy.js';
import { createRandom, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import type { Fleet } from '../engine/ship.js';
import type { Agent } from '../match/agent.js';
import { type Setup, seedOf, streamOf } from './setup.js';
import type { RunTask } from './worker-client.js';

type Options = {
	readonly runTask: RunTask;
	readonly habits?: Habits;
	/** By seat. A person who placed no fleet gets a random one. */
	readonly placed?: readonly (Fleet | undefined)[];
};

/** One for each seat. A person's has no `act`, which is for a front end to supply. */
export function openAgents(setup: Setup, { runTask, habits, placed = [] }: Options): Promise<Agent[]> {
	return Promise.all(
		setup.seats.map(async (spec, seat): Promise<Agent> => {
			const random = (): Random => streamOf(setup, 'placement', seat);
			if (spec === 'human') return { place: (rules) => placed[seat] ?? randomFleet(rules, random()) };
			if (!isStrategyName(spec))
				return (await import('../agents/open.js')).openAgent(spec, { seed: seedOf(setup, 'bot', seat) });
			const strategy: Strategy = strategies[spec];
			return {
				place: (rules) => strategy.place(rules, random(), habits),
				// A stream for each decision, so that a resumed game needs only the seed to go on as it would have.
				act(view) {
					const seed = seedOf(setup, 'bot', seat, view.log.length);
					return strategy.isSlow || view.rules.salvo
						? runTask('botAction', { name: spec, view, seed, habits })
						: strategy.act(view, createRandom(seed), habits);
				},
			};
		}),
	);
}

/** What the agents are told that the seats are called. */
export function agentNames({ seats }: Setup): string[] {
	return seats.map(nameOfBot);
}
