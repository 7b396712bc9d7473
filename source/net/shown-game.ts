import { type Game, viewOf } from '../engine/game.js';
import { unwrap } from '../engine/result.js';
import { applyAction, forfeitedBy, resignedBy, waitingFor } from '../engine/turns.js';
import type { View } from '../engine/view.js';
import type { Battle } from './battle.js';
import type { FairGame } from './fair-game.js';
import { type Offence, offenceSentence } from './offence.js';

/** A game as its player is shown it. `whole` is the finished game with both fleets, where the audit has given one. */
export type ShownGame = { readonly view: View; readonly whole: Game | null };

type Circumstances = { readonly offence: Offence | null; readonly peerName: string; readonly mustWait: boolean };

export function shownGameOf(
	game: FairGame,
	{ own, question }: Battle,
	{ offence, peerName, mustWait }: Circumstances,
): ShownGame {
	const { audit, resigner } = game;
	const peer = 1 - own.seat;
	if (offence) {
		const reason = offenceSentence(own.rules, peerName, offence);
		const whole = audit?.game ? unwrap(applyAction(audit.game, { type: 'resign', seat: peer, reason })) : null;
		return { view: forfeitedBy(own, peer, 'caught cheating'), whole };
	}
	if (audit?.game) {
		const whole = resigner === null ? audit.game : unwrap(applyAction(audit.game, { type: 'resign', seat: resigner }));
		return { view: viewOf(whole, own.seat), whole };
	}
	if (game.isAbandoned) return { view: waitingFor(own, peer), whole: null };
	if (resigner !== null) return { view: resignedBy(own, resigner), whole: null };
	// Until a shot or a scan is answered, it is the peer who has to act.
	return { view: question || mustWait ? waitingFor(own, peer) : own, whole: null };
}
