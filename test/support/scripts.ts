// Turns the person's actions in a record into what they would type, in either front end.

import { cellsFiredAt } from '../../source/engine/action.js';
import { viewOf } from '../../source/engine/game.js';
import { isRepeat, legalMoves } from '../../source/engine/legality.js';
import { letterOf, makeCell, makeLabel, shipTitle, stepName } from '../../source/engine/notation.js';
import { replayWatched } from '../../source/engine/record.js';
import { forScreen } from '../../source/engine/rules.js';
import { scansLeft, targetsOf } from '../../source/engine/view.js';
import { runPlain } from '../../source/plain/run.js';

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
		while (!app.text().includes(`Move ${shipTitle(forScreen(view.rules), action.ship)}`)) await app.press('tab');
		return app.press(stepName(view.fleet[action.ship], action.step), 'enter');
	}
	while (app.screen().target !== action.target) await app.press('tab');
	if (action.type === 'scan') return app.press('s', `:${makeCell(view.rules, action.corner)}`, 'enter');
	for (const cell of cellsFiredAt(action)) {
		await app.press(`:${makeCell(view.rules, cell)}`, 'enter');
		if (isRepeat(view, action.target, cell)) await app.press('enter');
	}
}
