import { strategies } from '../../source/bots/strategies.js';
import { startGame } from '../../source/engine/game.js';
import { createRandom } from '../../source/engine/random.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { placeFleets, runMatch } from '../../source/match/match.js';
import { BattleshipModel } from '../../source/match/model.js';
import { makeSetup } from '../../source/modes/setup.js';
import { agentNames, openAgents } from '../../source/session/start.js';
import { inProcess } from '../../source/worker/client.js';
import { linesFor, playPlain, pressKeysFor, scriptedConsole } from '../support/scripts.js';
import { lastFinished, start } from '../support/sessions.js';

/** Has hunter play the person's seat, with no session and so no saves. It resigns after so many actions. */
async function scriptFor(setup, mostActions) {
	const agents = await openAgents(setup, { runTask: inProcess });
	const fleets = await placeFleets(setup.rules, agents, agentNames(setup));
	const model = BattleshipModel.of(unwrap(startGame(setup.rules, fleets, [0])));
	const script = [];
	async function act(view) {
		const action =
			script.length < mostActions
				? strategies.hunter.act(view, createRandom(view.log.length))
				: { type: 'resign', seat: 0 };
		script.push({ view, action });
		return action;
	}
	await runMatch(model, agents.with(0, { act }));
	return script;
}

/** Plays one script through plain mode, and then through the app that `openAt` opens. It gives both records. */
export async function recordsOfBoth(name, openAt, mostActions) {
	const setup = makeSetup(name, ruleSets[name], { opponents: ['hunter'], seed: 'golden', autoPlace: true });
	const script = await scriptFor(setup, mostActions);
	await playPlain(scriptedConsole(script.flatMap(linesFor)), setup);
	const plain = lastFinished();

	const session = await start(setup);
	const app = await openAt({ type: 'battle', session });
	for (const step of script) await pressKeysFor(app, step);
	await app.until(/Game over/);
	await session.close();
	return { plain, fullScreen: lastFinished() };
}
