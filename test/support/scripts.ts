// Turns the person's actions in a record into what they would type, in either front end.

import { strategies } from '../../source/bots/strategies.js';
import { cellsFiredAt } from '../../source/engine/action.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { isRepeat, legalMoves } from '../../source/engine/legality.js';
import { letterOf, makeCell, makeLabel, stepName } from '../../source/engine/notation.js';
import { createRandom } from '../../source/engine/random.js';
import { replayWatched } from '../../source/engine/record.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { scansLeft, targetsOf } from '../../source/engine/view.js';
import { placeFleets, runMatch } from '../../source/match/match.js';
import { BattleshipModel } from '../../source/match/model.js';
import { makeSetup } from '../../source/modes/setup.js';
import { runPlain } from '../../source/plain/run.js';
import { agentNames, openAgents } from '../../source/session/start.js';
import { inProcess } from '../../source/worker/client.js';
import { lastFinished, start } from './sessions.js';

export const playPlain = (io, setup) => runPlain(io, { type: 'new-game', setup });

/** Each of seat 0's actions, with the view that it was chosen on. */
export function scriptOf(record) {
	const script = [];
	replayWatched(record, (game, step) => {
		if (game.progress.turn === 0) script.push({ view: viewOf(game, 0), action: record.actions[step] });
	});
	return script;
}

export function linesFor({ view, action }) {
	if (action.type === 'resign') return ['resign'];
	const hasChoice = legalMoves(view).length > 0 || scansLeft(view) > 0;
	const kind = hasChoice ? [action.type === 'salvo' ? 'shoot' : action.type] : [];
	if (action.type === 'move') return [...kind, letterOf(action.ship), stepName(view.fleet[action.ship], action.step)];
	const cells = action.type === 'scan' ? [action.corner] : cellsFiredAt(action);
	return [
		...kind,
		...(targetsOf(view).length > 1 ? [String(action.target)] : []),
		...cells.flatMap(({ row, column }) => [makeLabel(view.rules, 'row', row), makeLabel(view.rules, 'column', column)]),
	];
}

/** A console that answers from a list, and keeps what was said in `text`. */
export function scriptedConsole(lines) {
	const io = {
		text: '',
		say(line = '') {
			io.text += `${line}\n`;
		},
		warn(message) {
			throw new Error(message);
		},
		async ask(prompt) {
			if (lines.length === 0) throw new Error(`The script has run out after:\n${io.text.slice(-500)}`);
			io.text += `${prompt}${lines[0]}\n`;
			return lines.shift();
		},
	};
	return io;
}

export async function pressKeysFor(app, { view, action }) {
	await app.until(new RegExp(`turn ${view.round}\\b[\\s\\S]*(Your turn|Shoot again|next opponent)`));
	if (action.type === 'resign') return app.press('xyes', 'enter');
	if (action.type === 'move') {
		await app.press('m');
		while (!app.text().includes(`Move ship ${letterOf(action.ship)}`)) await app.press('tab');
		return app.press(stepName(view.fleet[action.ship], action.step), 'enter');
	}
	while (app.screen().target !== action.target) await app.press('tab');
	if (action.type === 'scan') return app.press('s', `:${makeCell(view.rules, action.corner)}`, 'enter');
	for (const cell of cellsFiredAt(action)) {
		await app.press(`:${makeCell(view.rules, cell)}`, 'enter');
		if (isRepeat(view, action.target, cell)) await app.press('enter');
	}
}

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
