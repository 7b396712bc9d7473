import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../engine/action.js';
import { type Game, startGame } from '../engine/game.js';
import { entriesOf } from '../engine/log.js';
import { answer } from '../engine/resolve.js';
import { applyAction } from '../engine/turns.js';
import type { Battle } from './battle.js';
import { cellsAskedBy, findingsIn } from './findings.js';
import type { EntryOf } from './messages.js';
import type { Offence } from './offence.js';

/** `game` is the true game, up to the first lie if there was one. It is null if the fleet itself was false. */
export type Audit = { readonly game: Game | null; readonly offence: Offence | null };

/** Plays the battle again through the engine, now with both fleets, and compares every answer. */
export function audit({ own, startingFleet, history }: Battle, { fleet, moves }: EntryOf<'reveal'>): Audit {
	const { rules, seat } = own;
	const start = startGame(rules, seat === 0 ? [startingFleet, fleet] : [fleet, startingFleet], [seat]);
	if (!start.ok) return { game: null, offence: { kind: 'illegal-fleet', refusal: start.message } };
	let game = start.value;
	const hiddenMoves = moves.map(({ ship, step }): Action => ({ type: 'move', ship, step }));
	for (const resolved of entriesOf(history)) {
		const { turn: by, round } = game.progress;
		const action = resolved.action ?? (hiddenMoves.shift() as Action);
		if ('target' in action) {
			const [said, truth] = [resolved.reply, answer(game.seats[action.target], by, action)].map(findingsIn);
			const at = said.findIndex((finding, place) => !isDeepStrictEqual(finding, truth[place]));
			const cell = cellsAskedBy(rules, action)[at];
			if (cell) return { game, offence: { kind: 'false-answer', round, cell, said: said[at], truth: truth[at] } };
		}
		const next = applyAction(game, action);
		if (!next.ok) return { game, offence: { kind: 'illegal-action', round, refusal: next.message } };
		game = next.value;
	}
	return { game, offence: null };
}
