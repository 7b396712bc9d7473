import { strategies } from '../../source/bots/strategies.js';
import { createRandom } from '../../source/engine/random.js';
import { BattleshipModel } from '../../source/match/model.js';
import { resume as resumeLast } from '../../source/runtime/resume.js';
import { Autosaver } from '../../source/session/autosaver.js';
import { Session } from '../../source/session/session.js';
import { openAgents, startSession } from '../../source/session/start.js';
import { filesIn } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { inProcess } from '../../source/worker/client.js';

export const start = (setup) => startSession(setup, inProcess);
export const resume = () => resumeLast(inProcess);

/** A session at a given position, and the model that holds it. */
export async function sessionAt(setup, game, agents = openAgents(setup, { runTask: inProcess })) {
	const model = BattleshipModel.of(game);
	const saver = new Autosaver(setup, model);
	return {
		model,
		session: new Session({ setup, authority: model, agents: await agents, saver, runTask: inProcess }),
	};
}

/**
 * Plays on with hunter in the person's seat, whose choices follow from the position alone, and leaves after so many of
 * its actions. If the game ends, it gives the record that was saved.
 */
export async function playOn(session, actions = Infinity, beforeEach = () => {}, act = strategies.hunter.act) {
	let count = 0;
	async function ask() {
		if (count++ === actions) return session.close();
		await beforeEach(session);
		const { view } = session.snapshot();
		return act(view, createRandom(view.log.length));
	}
	await session.run({ ask });
	await session.close();
	return session.snapshot().view.outcome && session.snapshot().isSaved && lastFinished();
}

export const lastFinished = () => readGame(filesIn('games').at(-1)).record;
