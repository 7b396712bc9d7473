import type { Move } from '../engine/action.js';
import { append, emptyLog, type Log } from '../engine/log.js';
import { hiddenMoveBy, observationsFor, type Reply } from '../engine/resolve.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { advance } from '../engine/turns.js';
import { initialKnowledge, initialProgress, makeView, type View } from '../engine/view.js';
import type { Question } from './findings.js';

/** One action and its reply. The action is null for the peer's move, which stays secret until the end. */
type ResolvedAction = { readonly action: Question | Move | null; readonly reply: Reply };

/** A battle as one machine knows it, with only its own fleet. */
export type Battle = {
	readonly own: View;
	/** The peer's view without its fleet. That is enough to tell whether a shot or a scan is legal. */
	readonly theirs: View;
	readonly startingFleet: Fleet;
	readonly history: Log<ResolvedAction>;
	/** The shot or scan that is waiting for its answer. */
	readonly question: Question | null;
};

export function startBattle(rules: Rules, seat: number, fleet: Fleet): Battle {
	return {
		own: makeView(initialKnowledge(rules, seat, fleet), initialProgress(rules)),
		theirs: makeView(initialKnowledge(rules, 1 - seat, []), initialProgress(rules)),
		startingFleet: fleet,
		history: emptyLog,
		question: null,
	};
}

export function afterAction(battle: Battle, { action, reply }: ResolvedAction): Battle {
	const by = battle.own.turn;
	const next = (view: View): View =>
		advance(view, action ? observationsFor(view, by, action, reply) : hiddenMoveBy(by), []);
	return {
		...battle,
		own: next(battle.own),
		theirs: next(battle.theirs),
		history: append(battle.history, { action, reply }),
		question: null,
	};
}
