import type { KeyObject } from 'node:crypto';
import type { Rules } from '../engine/rules.js';
import type { Identity, NetworkState, Role } from '../storage/network-format.js';
import { agreeKey, type Channel, channelOf, decrypt, encrypt, privateKeyOf } from './crypto.js';
import { identityOf } from './lobby.js';
import { LogReader } from './log-reader.js';
import { LogSync } from './log-sync.js';
import { type Entry, parseLogMessage, protocol } from './messages.js';
import type { Offence } from './offence.js';
import { SignedLog } from './signed-log.js';
import type { AuditState, Phase, PlayStatus, Problem } from './status.js';
import { otherRole, roles, seriesId } from './terms.js';
import type { Transport } from './transport.js';

/** The whole series is saved at every move, so it ends once it is this long. That is about a hundred classic games. */
const mostEntries = 20_000;

type Options = {
	readonly state: NetworkState & { readonly peer: Identity; readonly rules: Rules };
	readonly transport: Transport;
	/** The peer has not answered in time, and has been asked again. */
	readonly onSilence: () => void;
};

/** Two players who know each other's keys: their private channels, their logs, and the games in those logs. */
export class Conversation {
	readonly reader: LogReader;
	readonly sync: LogSync;
	readonly #role: Role;
	readonly #logs: Readonly<Record<Role, SignedLog>>;
	/** Each player's channel, which only they post to. */
	readonly #channels: Readonly<Record<Role, Channel>>;
	readonly #signingKey: KeyObject;
	#closedGames: number;
	/** False for a save that has been altered. */
	readonly isIntact: boolean;

	constructor({ state, transport, onSilence }: Options) {
		const { role, secret, peer, rules, fleets, acknowledged, delivered } = state;
		const byRole = <Value>(make: (it: Role) => Value): Record<Role, Value> => ({
			host: make('host'),
			guest: make('guest'),
		});
		const players = byRole((it) => (it === role ? identityOf(state) : peer));
		const id = seriesId(players, rules);
		const key = agreeKey(secret, peer.exchangeKey);
		this.#role = role;
		this.#closedGames = state.closedGames;
		this.#signingKey = privateKeyOf(secret, 'signing');
		this.#channels = byRole((it) => channelOf(key ?? id, id, it));
		this.#logs = byRole((it) => new SignedLog(id, it, players[it].signingKey, state.logs[it]));
		this.reader = new LogReader({ id, rules, role, secret, fleets });
		const own = this.#channels[role];
		this.sync = new LogSync({
			role,
			logs: this.#logs,
			acknowledged,
			delivered,
			onSilence,
			isSlowed: () => transport.state().isSlowed,
			send: (message, reach) => transport.post(own.topic, encrypt(own, { protocol, ...message }), reach),
		});
		this.reader.read(this.#logs, false);
		if (state.sawRollback) this.reader.offence ??= { kind: 'rollback' };
		this.isIntact = key !== null && roles.every((it) => this.#logs[it].isIntact) && !this.reader.isUnplayable;
	}

	get topics(): string[] {
		return roles.map((it) => this.#channels[it].topic);
	}

	/** The part of the save that play changes. */
	get progress(): Pick<NetworkState, 'logs' | 'acknowledged' | 'delivered' | 'closedGames' | 'fleets' | 'sawRollback'> {
		return {
			logs: { host: this.#logs.host.entries.slice(), guest: this.#logs.guest.entries.slice() },
			acknowledged: this.sync.acknowledged,
			delivered: this.sync.delivered,
			closedGames: this.#closedGames,
			fleets: this.reader.games.map(({ fleet }) => fleet),
			sawRollback: this.reader.offence?.kind === 'rollback',
		};
	}

	/** Some entries that this player once wrote, or had seen by then, are still missing here. */
	get isBehind(): boolean {
		return this.sync.isBehind || this.reader.hasGap || !this.reader.hasRead(this.#role, this.#logs);
	}

	/** Another copy of this save has played on differently, so catching up cannot mend this one. */
	get isObsolete(): boolean {
		return this.sync.forks.has(this.#role) || this.reader.isUnplayable;
	}

	get hasLeft(): boolean {
		return this.#role in this.reader.leaveEntries;
	}

	get phase(): Phase {
		const { current, index } = this.reader;
		if (this.#closedGames > index && current.audit) return 'between';
		if (current.battle) return 'battle';
		if (!current.isStartedByBoth) return index > 0 ? 'rematch' : 'joining';
		return current.needsFleet && !current.fleet && !this.isBehind ? 'placing' : 'placed';
	}

	get problem(): Problem | null {
		const { battle, isOver, isAbandoned } = this.reader.current;
		if (this.isObsolete) return 'old-save';
		if (this.offence) return battle ? null : 'cheated';
		const leave = this.reader.leaveEntries[otherRole(this.#role)];
		if (!leave || (isOver && !isAbandoned && this.phase !== 'between')) return null;
		return leave.accuses ? 'accused' : 'left';
	}

	get status(): PlayStatus {
		const { reader, sync, offence, isBehind } = this;
		const { battle, isOver } = reader.current;
		const audit = battle && this.#auditState;
		const hasPeerLeft = otherRole(this.#role) in reader.leaveEntries || reader.offence !== null;
		const isRevealAcknowledged = sync.acknowledged >= this.#logs[this.#role].length - Number(this.hasLeft);
		const isConcluded =
			audit === 'verified' ? isRevealAcknowledged || hasPeerLeft : audit === 'failed' || audit === 'unverified';
		const isOwnTurn = battle !== null && !isOver && battle.own.turn === battle.own.seat;
		const question = isOwnTurn ? battle.question : null;
		const isShort = this.#logs.host.length + this.#logs.guest.length < mostEntries;
		const canPlayAgain = audit === 'verified' && !hasPeerLeft && !this.hasLeft && !isBehind && isShort;
		const offer = canPlayAgain ? reader.offer : null;
		const isToShoot = isOwnTurn && !offence && !question;
		const isYours = !isBehind && (isToShoot || offer || this.phase === 'placing');
		return {
			question,
			turn: isYours ? 'yours' : isConcluded ? null : 'theirs',
			isUnsent: sync.isUnsent(!isYours),
			isPeerSilent: sync.isPeerSilent,
			hasPeerClosed: sync.hasPeerClosed,
			isBehind,
			audit,
			offence,
			isConcluded,
			offer,
			areRulesKept: !isOver && reader.current.areRulesKept,
			canPlayAgain,
			hasPeerLeft,
		};
	}

	/** The rules of the current game, or those that this player has asked for. */
	get rules(): Rules {
		const { current } = this.reader;
		return (!current.isStartedByBoth && current.rulesWantedBy(this.#role)) || current.rules;
	}

	/** The player has seen the current game's result, so it is not shown again. */
	closeGame(): void {
		this.#closedGames = this.reader.index + 1;
	}

	get #auditState(): AuditState | null {
		const { current, leaveEntries } = this.reader;
		if (this.offence) return 'failed';
		if (!current.isOver || current.isAbandoned) return null;
		if (current.audit) return 'verified';
		return Object.keys(leaveEntries).length > 0 ? 'unverified' : 'waiting';
	}

	/** The peer's offence in the current game. Once the game is audited, later entries cannot change it. */
	get offence(): Offence | null {
		const { audit } = this.reader.current;
		return audit ? audit.offence : this.reader.offence;
	}

	/** Gives the sender, if the message could be read. */
	receive(topic: string, content: string): Role | 'newer' | null {
		const sender = roles.find((it) => this.#channels[it].topic === topic);
		const message = sender && parseLogMessage(decrypt(this.#channels[sender], content) ?? '');
		if (!message || message === 'newer') return message ?? null;
		// A cheat's messages are still acknowledged, but its entries are dropped so that it can't fill the disk.
		this.sync.receive(sender, this.reader.offence ? { ...message, entries: [] } : message);
		if (this.sync.forks.has(otherRole(this.#role))) this.reader.offence ??= { kind: 'rollback' };
		const [own, peer] = [this.#role, otherRole(this.#role)];
		const { holds } = message;
		// A gap in the save stays in doubt until the peer says that it has seen no more than is here.
		const isConfirmed =
			sender === peer && holds[peer] >= this.#logs[peer].length && holds[own] <= this.#logs[own].length;
		this.reader.read(this.#logs, !this.reader.hasGap || isConfirmed);
		return sender;
	}

	write(entry: Entry): void {
		this.#logs[this.#role].append(JSON.stringify(entry), this.#signingKey);
		this.reader.read(this.#logs, !this.reader.hasGap);
	}

	/** Writes every entry that needs no decision: the toss, replies and the reveal. */
	writeDue(): void {
		for (let entry = this.reader.dueEntry(); entry && !this.isBehind; entry = this.reader.dueEntry()) this.write(entry);
	}
}
