import type { Rules } from '../engine/rules.js';
import type { Role, Route } from '../storage/network-format.js';
import type { Question } from './findings.js';
import type { Offence } from './offence.js';
import type { LinkState } from './transport.js';

/** Why a game cannot go on. */
export type Problem =
	'no-link' | 'no-game' | 'full' | 'closed' | 'bad-rules' | 'newer' | 'left' | 'accused' | 'cheated' | 'old-save';

export type Phase =
	| 'connecting'
	/** The host waits for someone to use the code. */
	| 'inviting'
	/** The guest waits to be let in. */
	| 'joining'
	/** This player has asked for another game. */
	| 'rematch'
	/** A game has ended and been closed, and this player has not asked for another. */
	| 'between'
	| 'placing'
	| 'placed'
	/** The battle, and its result. */
	| 'battle';

/** `unverified` means that the audit can no longer happen. */
export type AuditState = 'waiting' | 'verified' | 'unverified' | 'failed';

/** What it would mean to leave the series for good. A game that cannot go on is `put-away`, and its file is kept. */
export type Leaving = 'cancel' | 'abandon' | 'stop-waiting' | 'put-away';

/** How things stand between two players who have met. */
export type PlayStatus = {
	/** This player's shot or scan, until it is answered. */
	readonly question: Question | null;
	/** Who must act next. It is null when neither has to. */
	readonly turn: 'yours' | 'theirs' | null;
	/** No relay has taken this player's last action yet. */
	readonly isUnsent: boolean;
	readonly isPeerSilent: boolean;
	readonly hasPeerClosed: boolean;
	/** The game has gone further than this save, and the peer has yet to send the rest. */
	readonly isBehind: boolean;
	/** Null until the game is over. */
	readonly audit: AuditState | null;
	readonly offence: Offence | null;
	/** The game is over, and neither machine needs anything more from the other. */
	readonly isConcluded: boolean;
	/** The rules by which the peer has asked to play again. */
	readonly offer: Rules | null;
	/** One player asked for other rules for this game, and the other did not ask for the same. */
	readonly areRulesKept: boolean;
	readonly canPlayAgain: boolean;
	readonly hasPeerLeft: boolean;
};

/** All that a front end knows of a game across machines, apart from its view. */
export type Status = PlayStatus & {
	readonly role: Role;
	readonly code: string;
	readonly route: Route;
	readonly phase: Phase;
	/** These are the current game's rules. A guest has neither of these until it has found the host. */
	readonly rules: Rules | null;
	readonly peerName: string | null;
	readonly link: Omit<LinkState, 'isDelivered' | 'isPosting'>;
	readonly problem: Problem | null;
	/** Null while there is nothing to leave, or the only way out is to resign. */
	readonly leaving: Leaving | null;
	/** False while saving fails. Nothing is sent meanwhile. */
	readonly isSaved: boolean;
};
