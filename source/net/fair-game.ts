import { isDeepStrictEqual } from 'node:util';
import { type Action, cellsFiredAt, fireAt, type Move } from '../engine/action.js';
import { legalMoves, refusalOf, refusalOfAnyMove } from '../engine/legality.js';
import { answer } from '../engine/resolve.js';
import { conventionsOf, type Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { resignerOf } from '../engine/turns.js';
import type { Role } from '../storage/network-format.js';
import { type Audit, audit } from './audit.js';
import { afterAction, type Battle, startBattle } from './battle.js';
import { derive } from './crypto.js';
import { findingsIn, type Question, replyFrom } from './findings.js';
import type { Entry, EntryOf } from './messages.js';
import type { Offence } from './offence.js';
import {
	dealtFleet,
	fleetHash,
	listed,
	moveHash,
	otherRole,
	rulesFrom,
	type SaltedMove,
	seatOf,
	secretHash,
	type Terms,
	tossOf,
} from './terms.js';

type Said = {
	start?: EntryOf<'start'>;
	/** The rules that the start names, if they can be played. */
	rules?: Rules | null;
	nonce?: string;
	fleetHash?: string;
	moveHashes: string[];
	hasFought?: boolean;
	hasResigned?: boolean;
	hasAbandoned?: boolean;
	reveal?: EntryOf<'reveal'>;
};

/** `early` means that the entry doesn't fit yet, but may once more of the other log is read. */
export type ReadResult = 'taken' | 'early' | Offence;

/**
 * One game, as it follows from the two players' entries. It comes out the same in whatever order the logs are read, so
 * resuming is only reading them again. It also writes this player's entries.
 */
export class FairGame {
	/** This player's fleet, where the rules let them place it. */
	fleet: Fleet | null;
	#terms: Terms;
	readonly #role: Role;
	readonly #secret: string;
	readonly #said: Record<Role, Said> = { host: { moveHashes: [] }, guest: { moveHashes: [] } };
	readonly #moves: SaltedMove[] = [];
	#battle: Battle | null = null;
	#audit: Audit | null = null;

	constructor(terms: Terms, role: Role, secret: string, fleet: Fleet | null) {
		this.#terms = terms;
		this.#role = role;
		this.#secret = derive(secret, terms.id);
		this.fleet = fleet;
	}

	/** Null until the toss is made and both fleets are fixed. */
	get battle(): Battle | null {
		return this.#battle;
	}

	/** Null until both have revealed. */
	get audit(): Audit | null {
		const { reveal } = this.#said[otherRole(this.#role)];
		if (this.#battle && reveal && this.#said[this.#role].reveal)
			this.#audit ??= this.#checkReveal(reveal) ?? audit(this.#battle, reveal);
		return this.#audit;
	}

	/** They are those of the game before, unless both starts name others. */
	get rules(): Rules {
		return this.#terms.rules;
	}

	/** The rules that a player has asked for, or null if they have not started this game. */
	rulesWantedBy(author: Role): Rules | null {
		const { start, rules } = this.#said[author];
		return start ? (rules ?? this.rules) : null;
	}

	get areRulesKept(): boolean {
		const { host, guest } = this.#said;
		return this.isStartedByBoth && !isDeepStrictEqual(host.start?.rules, guest.start?.rules);
	}

	get isStartedByBoth(): boolean {
		return Boolean(this.#said.host.start && this.#said.guest.start);
	}

	get needsFleet(): boolean {
		return !this.#isDealt && !this.#said[this.#role].fleetHash;
	}

	/**
	 * The seat whose resignation ends the game. A resignation is applied after all other entries, since it may have
	 * crossed them on the way.
	 */
	get resigner(): number | null {
		return this.#battle && resignerOf(this.#battle.own, (seat) => this.#said[this.#roleAt(seat)].hasResigned === true);
	}

	get isOver(): boolean {
		return Boolean(this.#battle?.own.outcome) || this.resigner !== null;
	}

	/** The game is over only because a player has left it. */
	get isAbandoned(): boolean {
		const { resigner } = this;
		return resigner !== null && this.#said[this.#roleAt(resigner)].hasAbandoned === true;
	}

	take(author: Role, entry: Exclude<Entry, { type: 'leave' }>): ReadResult {
		if (entry.type === 'start' || entry.type === 'toss' || entry.type === 'fleet') return this.#prepare(author, entry);
		const said = this.#said[author];
		const battle = this.#battle;
		if (!battle || said.reveal) return 'early';
		if (entry.type === 'reveal') {
			if (!this.isOver) return 'early';
			said.reveal = entry;
		} else if (said.hasResigned) return 'early';
		else if (entry.type === 'resign') said.hasResigned = true;
		else {
			said.hasFought = true;
			const isAsker = author === this.#roleAt(battle.own.turn);
			if (entry.type === 'reply')
				return battle.question && !isAsker ? this.#reply(battle, battle.question, entry) : 'early';
			return isAsker && !battle.question && !battle.own.outcome ? this.#act(battle, author, entry) : 'early';
		}
		return 'taken';
	}

	/** Leaving a battle that one has fought in is read as a resignation, since the other player may answer with a reveal. */
	takeLeave(author: Role): void {
		const said = this.#said[author];
		if (said.hasFought && !said.reveal && !said.hasResigned) said.hasResigned = said.hasAbandoned = true;
	}

	startEntry(rules: Rules = this.rules): Entry {
		const [nonceHash, saltHash] = ['nonce', 'salt'].map((it) => secretHash(this.#terms, this.#role, this.#derived(it)));
		const isChanged = !isDeepStrictEqual(listed(rules), listed(this.rules));
		return { type: 'start', nonceHash, saltHash, ...(isChanged && { rules: listed(rules) }) };
	}

	entryFor(action: Action): Entry {
		if (action.type === 'resign') return { type: 'resign' };
		if (action.type === 'move') return { type: 'move', hash: moveHash(this.#terms, this.#role, this.#salted(action)) };
		return action.type === 'scan'
			? { type: 'scan', corner: action.corner }
			: { type: 'fire', cells: cellsFiredAt(action) };
	}

	/** The next entry that this player owes, if it needs no decision of theirs. */
	dueEntry(): Entry | null {
		const said = this.#said[this.#role];
		const battle = this.#battle;
		if (!this.isStartedByBoth || said.reveal) return null;
		if (!said.nonce) return { type: 'toss', nonce: this.#derived('nonce') };
		if (this.needsFleet && this.fleet) return { type: 'fleet', hash: this.#hashOfOwn(this.fleet) };
		if (!battle) return null;
		const { own, question, startingFleet } = battle;
		if (question?.target === own.seat && !said.hasResigned)
			return { type: 'reply', findings: findingsIn(answer(own, own.turn, question)).map((it) => [...it]) };
		return this.isOver
			? { type: 'reveal', salt: this.#derived('salt'), fleet: startingFleet, moves: this.#moves }
			: null;
	}

	#prepare(author: Role, entry: EntryOf<'start' | 'toss' | 'fleet'>): ReadResult {
		const said = this.#said[author];
		const { host, guest } = this.#said;
		if (entry.type === 'start') {
			said.start = entry;
			said.rules = entry.rules && rulesFrom(entry.rules);
			if (said.rules && isDeepStrictEqual(host.start?.rules, guest.start?.rules))
				this.#terms = { ...this.#terms, rules: said.rules };
		} else if (entry.type === 'toss') {
			if (!this.isStartedByBoth || said.nonce) return 'early';
			if (secretHash(this.#terms, author, entry.nonce) !== said.start?.nonceHash) return { kind: 'false-toss' };
			said.nonce = entry.nonce;
		} else {
			const isUnknown = author === this.#role && (!this.fleet || this.#hashOfOwn(this.fleet) !== entry.hash);
			if (this.#isDealt || said.fleetHash || isUnknown) return { kind: 'other-fleet' };
			said.fleetHash = entry.hash;
		}
		const toss = this.#toss;
		if (toss && (this.#isDealt || (host.fleetHash && guest.fleetHash))) {
			const fleet = this.#isDealt ? dealtFleet(this.#terms, toss, this.#derived('salt')) : (this.fleet as Fleet);
			this.#battle = startBattle(this.#terms.rules, seatOf(toss, this.#role), fleet);
		}
		return 'taken';
	}

	#act(battle: Battle, author: Role, entry: EntryOf<'fire' | 'scan' | 'move'>): ReadResult {
		const view = author === this.#role ? battle.own : battle.theirs;
		const illegal = (refusal: string): Offence => ({ kind: 'illegal-action', round: view.round, refusal });
		const target = 1 - view.seat;
		if (entry.type !== 'move') {
			const question: Question =
				entry.type === 'fire' ? fireAt(target, entry.cells) : { type: 'scan', target, corner: entry.corner };
			const refusal = refusalOf(view, question);
			if (refusal) return illegal(refusal.message);
			this.#battle = { ...battle, question };
			return 'taken';
		}
		const refusal = refusalOfAnyMove(view);
		if (refusal) return illegal(refusal.message);
		let action: Move | null = null;
		if (author === this.#role) {
			// A move is not saved. Its salt follows from the secret, so the hash tells which legal move it was.
			const isIt = (move: Move): boolean => moveHash(this.#terms, author, this.#salted(move)) === entry.hash;
			action = legalMoves(view).find(isIt) ?? null;
			if (!action) return { kind: 'other-moves' };
			this.#moves.push(this.#salted(action));
		}
		this.#said[author].moveHashes.push(entry.hash);
		this.#battle = afterAction(battle, { action, reply: [] });
		return 'taken';
	}

	#reply(battle: Battle, question: Question, { findings }: EntryOf<'reply'>): ReadResult {
		const { rules, turn, round } = battle.own;
		const reply = replyFrom(rules, turn, question, findings);
		if (!reply) return { kind: 'impossible-answer', round };
		this.#battle = afterAction(battle, { action: question, reply });
		return 'taken';
	}

	/** Null if the peer has revealed just what it committed to. */
	#checkReveal({ salt, fleet, moves }: EntryOf<'reveal'>): Audit | null {
		const [terms, peer] = [this.#terms, otherRole(this.#role)];
		const said = this.#said[peer];
		const promised = said.fleetHash ?? fleetHash(terms, peer, salt, dealtFleet(terms, this.#toss as string, salt));
		if (secretHash(terms, peer, salt) !== said.start?.saltHash || fleetHash(terms, peer, salt, fleet) !== promised)
			return { game: null, offence: { kind: 'other-fleet' } };
		const areSame = moves.map((move) => moveHash(terms, peer, move)).join() === said.moveHashes.join();
		return areSame ? null : { game: null, offence: { kind: 'other-moves' } };
	}

	get #isDealt(): boolean {
		return conventionsOf(this.#terms.rules).dealtFleets;
	}

	get #toss(): string | null {
		const { host, guest } = this.#said;
		return host.nonce && guest.nonce ? tossOf(this.#terms, host.nonce, guest.nonce) : null;
	}

	#roleAt(seat: number): Role {
		return seat === this.#battle?.own.seat ? this.#role : otherRole(this.#role);
	}

	#derived(...purpose: readonly (string | number)[]): string {
		return derive(this.#secret, ...purpose);
	}

	#hashOfOwn(fleet: Fleet): string {
		return fleetHash(this.#terms, this.#role, this.#derived('salt'), fleet);
	}

	#salted({ ship, step }: Move): SaltedMove {
		return { ship, step, salt: this.#derived('move', this.#moves.length) };
	}
}
