import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { latestRoundOf } from '../engine/turns.js';
import { searchForLayout } from '../solver/count.js';
import { evidenceOf } from '../solver/evidence.js';
import { problemOf } from '../solver/problem.js';
import type { Role, SignedEntry } from '../storage/network-format.js';
import { hashOf } from './crypto.js';
import { FairGame, type ReadResult } from './fair-game.js';
import { type Entry, type EntryOf, parseEntry } from './messages.js';
import type { Offence } from './offence.js';
import { otherRole, roles } from './terms.js';

/** The cells that a search may look at. More would hold up the screen, and the audit catches any lie later. */
const searchBudget = 500_000;

type Options = {
	readonly id: string;
	readonly rules: Rules;
	readonly role: Role;
	readonly secret: string;
	/** This player's fleet in each game. */
	readonly fleets: readonly (Fleet | null)[];
};

type Logs = Readonly<Record<Role, { readonly entries: readonly SignedEntry[] }>>;

/** Reads the two logs as one game after another, and judges the peer's. */
export class LogReader {
	readonly games: FairGame[] = [];
	/** Each player's `leave` entry, once they have written it. */
	readonly leaveEntries: Partial<Record<Role, EntryOf<'leave'>>> = {};
	/** The peer's first offence. Nothing of theirs is read after it. */
	offence: Offence | null = null;
	/** This player's own log doesn't agree with the saved secrets and fleets. */
	isUnplayable = false;
	/** The peer's saved entries answer some of this player's that the save lacks. */
	hasGap = false;
	readonly #options: Options;
	readonly #read: Record<Role, number> = { host: 0, guest: 0 };
	readonly #started: Record<Role, number> = { host: 0, guest: 0 };
	#checkedEvidence: unknown;

	constructor(options: Options) {
		this.#options = options;
	}

	/** The number of the game that this player is in, from 0. */
	get index(): number {
		return Math.max(0, this.#started[this.#options.role] - 1);
	}

	get current(): FairGame {
		return this.#game(this.index);
	}

	/** The rules by which the peer has asked to play again, if they have. */
	get offer(): Rules | null {
		return this.games[this.index + 1]?.rulesWantedBy(otherRole(this.#options.role)) ?? null;
	}

	hasRead(author: Role, logs: Logs): boolean {
		return this.#read[author] === logs[author].entries.length;
	}

	/** Takes in whatever is new in either log. `isWhole` says that they hold all that the peer had seen when it wrote. */
	read(logs: Logs, isWhole: boolean): void {
		const { role } = this.#options;
		const peer = otherRole(role);
		while (!this.isUnplayable && roles.some((author) => this.#readNext(author, logs)));
		if (this.offence || this.isUnplayable) return;
		// An entry that doesn't fit accuses the peer only if nothing can be missing here, or it has been accused already.
		this.hasGap = !this.hasRead(peer, logs) && !isWhole && !this.leaveEntries[role]?.accuses;
		if (this.hasGap) return;
		if (!this.hasRead(peer, logs)) {
			const isMove = parseEntry(logs[peer].entries[this.#read[peer]].body)?.type === 'move';
			this.offence = { kind: isMove ? 'late-move' : 'out-of-turn' };
		} else this.#checkAnswers();
	}

	/** The next entry that this player owes, if it needs no decision of theirs. */
	dueEntry(): Entry | null {
		const { role } = this.#options;
		if (this.leaveEntries[role] || this.isUnplayable) return null;
		if (this.offence || this.current.audit?.offence) return { type: 'leave', accuses: true };
		return this.#started[role] === 0 ? this.current.startEntry() : this.current.dueEntry();
	}

	rematchEntry(rules: Rules): Entry {
		return this.#game(this.index + 1).startEntry(rules);
	}

	#readNext(author: Role, logs: Logs): boolean {
		const isOwn = author === this.#options.role;
		if (this.hasRead(author, logs) || (!isOwn && this.offence)) return false;
		const entry = parseEntry(logs[author].entries[this.#read[author]].body);
		const result = entry ? this.#take(author, entry) : ({ kind: 'garbled' } as const);
		if (result === 'taken') this.#read[author]++;
		else if (result !== 'early') {
			if (isOwn) this.isUnplayable = true;
			else this.offence = result;
		}
		return result === 'taken';
	}

	#take(author: Role, entry: Entry): ReadResult {
		const started = this.#started[author];
		if (this.leaveEntries[author]) return 'early';
		if (entry.type === 'leave') {
			this.leaveEntries[author] = entry;
			if (!entry.accuses) this.games[started - 1]?.takeLeave(author);
			return 'taken';
		}
		if (entry.type !== 'start') return started === 0 ? 'early' : this.#game(started - 1).take(author, entry);
		if (started > 0 && !this.#game(started - 1).audit) return 'early';
		return this.#game(this.#started[author]++).take(author, entry);
	}

	/** Answers that no fleet could give end the game at once. A game that is over is left to the audit. */
	#checkAnswers(): void {
		const { battle, isOver } = this.current;
		if (!battle || isOver) return;
		const { own } = battle;
		const { marks } = own.sides[1 - own.seat];
		if (
			marks !== this.#checkedEvidence &&
			searchForLayout(problemOf(evidenceOf(own, 1 - own.seat)), searchBudget).isImpossible
		)
			this.offence = { kind: 'impossible-answer', round: latestRoundOf(own) };
		this.#checkedEvidence = marks;
	}

	#game(index: number): FairGame {
		const { id, role, secret, fleets } = this.#options;
		const { rules } = this.games[index - 1] ?? this.#options;
		this.games[index] ??= new FairGame({ id: hashOf('game', id, index), rules }, role, secret, fleets[index] ?? null);
		return this.games[index];
	}
}
