import { nameOfBot } from '../agents/spec.js';
import type { Habits } from '../bots/admiral/habits.js';
import { isStrategyName, strategies } from '../bots/strategies.js';
import type { Strategy } from '../bots/strategy.js';
import { startGame } from '../engine/game.js';
import { createRandom, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { replay } from '../engine/record.js';
import { unwrap } from '../engine/result.js';
import type { Fleet } from '../engine/ship.js';
import { loadHabits } from '../history/habits.js';
import { type Agent, Disqualification } from '../match/agent.js';
import { endMatch, placeFleets } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';
import { humanSeats, learnerSeat, type Setup, seedOf, streamOf } from '../modes/setup.js';
import type { RunTask } from '../worker/client.js';
import { Autosaver } from './autosaver.js';
import { Session } from './session.js';

/** The list is by seat. A person who placed no fleet gets a random one. */
type PlacedFleets = readonly (Fleet | undefined)[];

export async function startSession(setup: Setup, runTask: RunTask, placed: PlacedFleets = []): Promise<Session> {
	let habits: Habits | undefined;
	let warning: string | undefined;
	try {
		if (learnerSeat(setup) !== null) habits = loadHabits(setup.rules);
	} catch (error) {
		warning = `Admiral plays without its memory. ${(error as Error).message}`;
	}
	const agents = await openAgents(setup, { runTask, habits, placed });
	const fleets = await placeFleets(setup.rules, agents, agentNames(setup)).catch(async (error) => {
		if (!(error instanceof Disqualification)) throw error;
		await endMatch(agents, error.endingAmong(agents.length));
		await Promise.all(agents.map((agent) => agent.close?.()));
		const who = humanSeats(setup).length > 0 ? 'Your opponent' : 'A bot';
		throw new Error(`${who} was disqualified before the first shot. ${error.message}`);
	});
	const authority = BattleshipModel.of(unwrap(startGame(setup.rules, fleets, humanSeats(setup))));
	const saver = new Autosaver(setup, authority, habits);
	const session = new Session({ setup, authority, agents, saver, runTask, warning });
	// Until the player has done something there is nothing to lose, and a save would only hide an older one.
	if (placed.some(Boolean)) session.save();
	return session;
}

/** Has the computers play on in a game that ended because its last person was out. Nothing is saved. */
export async function watchRest(ended: Session, runTask: RunTask): Promise<Session> {
	const setup: Setup = {
		...ended.setup,
		seats: ended.setup.seats.map((spec) => (spec === 'human' ? 'nobody' : spec)),
		names: ended.snapshot().names,
		watchers: humanSeats(ended.setup),
	};
	const authority = BattleshipModel.of(unwrap(replay({ ...ended.finishedRecord(), humans: [] })));
	const agents = await openAgents(setup, { runTask });
	return new Session({ setup, authority, agents, saver: new Autosaver(setup, authority), runTask });
}

type Options = { readonly runTask: RunTask; readonly habits?: Habits; readonly placed?: PlacedFleets };

/** Opens an agent for each seat. A person's agent has no `act`, since a front end supplies that. */
export function openAgents(setup: Setup, { runTask, habits, placed = [] }: Options): Promise<Agent[]> {
	return Promise.all(
		setup.seats.map(async (spec, seat): Promise<Agent> => {
			const random = (): Random => streamOf(setup, 'placement', seat);
			if (spec === 'human' || spec === 'nobody')
				return { place: (rules) => placed[seat] ?? randomFleet(rules, random()) };
			if (spec === 'remote') return { place: () => [] };
			if (!isStrategyName(spec))
				return (await import('../agents/open.js')).openAgent(spec, {
					seed: seedOf(setup, 'bot', seat),
					timeout: setup.timeout,
				});
			const strategy: Strategy = strategies[spec];
			return {
				place: (rules) => strategy.place(rules, random(), habits),
				// Each decision has a stream of its own, so a resumed game needs only the seed to go on as it would have.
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
