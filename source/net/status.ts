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
	| 'placing'
	| 'placed'
	/** The battle, and its result. */
	| 'battle';

/** `unverified` means that the audit can no longer happen. */
export type AuditState = 'waiting' | 'verified' | 'unverified' | 'failed';

/** How things stand between two players who have met. */
export type PlayStatus = {
	/** This player's shot or scan, until it is answered. */
	readonly question: Question | null;
	readonly isPeerSilent: boolean;
	/** The peer says that the game has gone further than this save, and has yet to send the rest. */
	readonly isBehind: boolean;
	/** Null until the game is over. */
	readonly audit: AuditState | null;
	readonly offence: Offence | null;
	/** The game is over, and neither machine needs anything more from the other. */
	readonly isConcluded: boolean;
	readonly isRematchOffered: boolean;
	readonly hasPeerLeft: boolean;
};

/** All that a front end knows of a game across machines, apart from its view. */
export type Status = PlayStatus & {
	readonly role: Role;
	readonly code: string;
	readonly route: Route;
	readonly phase: Phase;
	/** A guest has neither until it has found the host. */
	readonly rules: Rules | null;
	readonly peerName: string | null;
	readonly link: Omit<LinkState, 'isDelivered'>;
	readonly problem: Problem | null;
	/** False while saving fails. Nothing is sent meanwhile. */
	readonly isSaved: boolean;
};
