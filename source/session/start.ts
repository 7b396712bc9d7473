import type { Habits } from '../bots/admiral/habits.js';
import { startGame } from '../engine/game.js';
import { unwrap } from '../engine/result.js';
import type { Fleet } from '../engine/ship.js';
import { Disqualification } from '../match/agent.js';
import { endMatch, placeFleets } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';
import { agentNames, openAgents } from './agents.js';
import { Autosaver } from './autosaver.js';
import { loadHabits } from './habits.js';
import { Session } from './session.js';
import { humanSeats, learnerSeat, type Setup } from './setup.js';
import type { RunTask } from './worker-client.js';

/** Starts a game. People who `placed` no fleet get a random one. */
export async function startSession(
	setup: Setup,
	runTask: RunTask,
	placed: readonly (Fleet | undefined)[] = [],
): Promise<Session> {
	let habits: Habits | undefined;
	let warning: string | undefined;
	try {
		if (learnerSeat(setup) !== null) habits = await loadHabits(setup.rules);
	} catch (error) {
		warning = `Admiral plays without its memory. ${(error as Error).message}`;
	}
	const agents = await openAgents(setup, { runTask, habits, placed });
	const fleets = await placeFleets(setup.rules, agents, agentNames(setup)).catch(async (error) => {
		if (!(error instanceof Disqualification)) throw error;
		await endMatch(agents, { winner: null, reason: error.message });
		await Promise.all(agents.map((agent) => agent.close?.()));
		throw new Error(`Your opponent was disqualified before the first shot. ${error.message}`);
	});
	const model = BattleshipModel.of(unwrap(startGame(setup.rules, fleets, humanSeats(setup))));
	const session = new Session({ setup, model, agents, autosaver: new Autosaver(setup, habits), runTask, warning });
	// Until the player has done something there is nothing to lose, and a save would only hide an older one.
	if (placed.some(Boolean)) session.save();
	return session;
}
