import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../engine/action.js';
import { checkFleet } from '../engine/fleet.js';
import { refusalOf } from '../engine/legality.js';
import { type Refusal, refuse } from '../engine/result.js';
import type { Fleet } from '../engine/ship.js';
import type { Outcome } from '../engine/view.js';
import type { NetworkState } from '../storage/network-format.js';
import { type Channel, channelOf, decrypt, encrypt } from './crypto.js';
import { hearInLobby, lobbyMessageOf } from './lobby.js';
import { parseLobbyMessage, protocol } from './messages.js';
import { Pairing } from './pairing.js';
import { type Standing, standingOf } from './standing.js';
import type { AuditState, Phase, Problem, Status } from './status.js';
import { otherRole } from './terms.js';
import type { Transport, TransportListener } from './transport.js';

/** In milliseconds: how long a guest looks for a game that no relay had, and how often latecomers are answered. */
const delays = { search: 3000, latecomer: 2000 } as const;

/** After these the game may yet go on, from the same save. */
const passingProblems: readonly Problem[] = ['newer', 'damaged'];

type Options = {
	readonly state: NetworkState;
	/** A game that is resumed waits for a link. A new one gives up without. */
	readonly isNew: boolean;
	readonly connect: (listener: TransportListener) => Transport;
	/** Called whenever the state has changed, before anything that follows from it is sent. */
	readonly save: (state: NetworkState) => void;
};

/** One player's end of a series of games across machines. It never holds the other's fleet before the reveal. */
export class Peer {
	readonly #options: Options;
	readonly #lobby: Channel;
	readonly #transport: Transport;
	readonly #listeners = new Set<() => void>();
	#state: NetworkState;
	#saved: NetworkState | null = null;
	#pairing: Pairing | null = null;
	#problem: Problem | null = null;
	#status: Status;
	#standing: { readonly inputs: readonly unknown[]; readonly value: Standing } | null = null;
	/** Nothing is written until the relays have been heard, since they may know of later entries than the save. */
	#isCaughtUp: boolean;
	#hasBeenInvited = false;
	#isClosed = false;
	#search: NodeJS.Timeout | undefined;
	#latecomer: NodeJS.Timeout | undefined;

	constructor(options: Options) {
		this.#options = options;
		this.#state = options.state;
		this.#isCaughtUp = options.isNew;
		this.#lobby = channelOf(options.state.codeKey, 'lobby');
		this.#transport = options.connect({
			onMessage: (topic, content) => this.#receive(topic, content),
			onChange: () => this.#update(),
		});
		this.#pair();
		this.#status = this.#statusNow();
	}

	readonly status = (): Status => this.#status;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** What there is to save. It holds this player's secrets. */
	get state(): NetworkState {
		return this.#state;
	}

	/** Counts the games of the series from 0. */
	get gameIndex(): number {
		return this.#pairing?.series.index ?? 0;
	}

	/** The outcome of each game before this one, and the seat that this player had in it. */
	get earlierGames(): { readonly seat: number; readonly outcome: Outcome | null }[] {
		const { games = [], index = 0 } = this.#pairing?.series ?? {};
		return games.slice(0, index).flatMap((game) => {
			const view = game.battle && standingOf(game, game.battle, { offence: null, peerName: '', mustWait: false }).view;
			return view ? [{ seat: view.seat, outcome: view.outcome }] : [];
		});
	}

	/** Null before the battle. It is the same object for as long as the game stands still. */
	get standing(): Standing | null {
		const game = this.#pairing?.series.current;
		if (!this.#pairing || !game?.battle) return null;
		const { offence, isBehind } = this.#pairing;
		const mustWait = isBehind || this.#problem !== null;
		const inputs = [game.battle, game.resigner, game.audit, offence, mustWait && !game.isOver];
		if (!this.#standing?.inputs.every((input, at) => input === inputs[at])) {
			const peerName = this.#state.peer?.name ?? '';
			this.#standing = { inputs, value: standingOf(game, game.battle, { offence, peerName, mustWait }) };
		}
		return this.#standing.value;
	}

	/** Whether nothing more can come of the save, so that it need not be kept. */
	get isSpent(): boolean {
		const { role, isCancelled } = this.#state;
		const { isDelivered } = this.#transport.state();
		if (this.#problem) return !passingProblems.includes(this.#problem);
		if (!this.#pairing) return isCancelled;
		const { series, isHeard } = this.#pairing;
		if (!series.farewells[role]) return false;
		// A result that the peer has no way to learn is still to be sent.
		return this.#status.audit !== 'verified' || isHeard || isDelivered || this.#status.hasPeerLeft;
	}

	/** Whether a last message is on its way, and worth a moment's wait. */
	get isSending(): boolean {
		const { link, hasPeerLeft, isPeerSilent } = this.#status;
		if (this.#problem || hasPeerLeft || !(link.hasRelay || link.hasLan)) return false;
		if (link.hasRelay || this.#state.role === 'guest') return !link.isDelivered;
		const pairing = this.#pairing;
		return pairing !== null && !isPeerSilent && pairing.sync.acknowledged < this.#state.logs.host.length;
	}

	place(fleet: Fleet): Refusal | null {
		const { phase, rules } = this.#status;
		if (!this.#pairing || !rules || phase !== 'placing') return refuse('not-your-turn', 'No fleet is wanted now.');
		const refusal = checkFleet(rules, fleet);
		if (refusal) return refusal;
		this.#pairing.series.current.fleet = fleet;
		this.#update();
		return null;
	}

	submit(action: Action): Refusal | null {
		const view = this.standing?.view;
		if (!this.#pairing || !view || this.#isClosed) return refuse('not-your-turn', 'The battle is not open.');
		const refusal = refusalOf(view, action);
		if (refusal) return refusal;
		if (this.#problem) return refuse('game-over', 'The game cannot go on.');
		this.#pairing.sync.forgetClaims();
		this.#pairing.write(this.#pairing.series.current.entryFor(action));
		this.#update();
		return null;
	}

	askForRematch(): void {
		if (!this.#pairing || this.#status.audit !== 'verified' || this.#pairing.series.farewells[this.#state.role]) return;
		this.#pairing.write(this.#pairing.series.rematchEntry());
		this.#update();
	}

	/** Ends the series for good: withdraws an invitation, declines a rematch, or stops waiting for a reveal. */
	leave(): void {
		if (this.#problem) return;
		if (!this.#pairing) {
			this.#state = { ...this.#state, isCancelled: true };
			this.#speakInLobby();
		} else if (!this.#pairing.series.farewells[this.#state.role])
			this.#pairing.write({ type: 'leave', accuses: false });
		this.#update();
	}

	start(): void {
		this.#listen();
		this.#update();
		this.#speakInLobby();
	}

	/** Lets go of the network. The save can go on from here. */
	close(): void {
		this.#isClosed = true;
		clearTimeout(this.#search);
		clearTimeout(this.#latecomer);
		this.#pairing?.sync.stop();
		this.#transport.close();
	}

	#pair(): void {
		const { peer, rules } = this.#state;
		if (!peer || !rules) return;
		this.#pairing = new Pairing({
			state: { ...this.#state, peer, rules },
			post: (...message) => this.#transport.post(...message),
			onSilence: () => {
				if (this.#status.phase === 'joining') this.#speakInLobby();
				this.#update();
			},
		});
		if (!this.#pairing.isIntact) this.#problem = 'damaged';
	}

	#listen(): void {
		this.#transport.listen([this.#lobby.topic, ...(this.#pairing?.topics ?? [])]);
	}

	#speakInLobby(): void {
		const message = this.#problem ? null : lobbyMessageOf(this.#state);
		if (message) this.#transport.post(this.#lobby.topic, encrypt(this.#lobby, { protocol, ...message }), 'every relay');
	}

	#receive(topic: string, content: string): void {
		if (this.#problem || this.#isClosed) return;
		if (topic === this.#lobby.topic) this.#receiveInLobby(content);
		else this.#problem = this.#pairing?.receive(topic, content) ?? null;
		this.#update();
	}

	#receiveInLobby(content: string): void {
		const message = parseLobbyMessage(decrypt(this.#lobby, content) ?? '');
		if (message === 'newer' && !this.#pairing) this.#problem = message;
		const news = message && message !== 'newer' ? hearInLobby(this.#state, message) : null;
		if (news === 'latecomer') {
			this.#latecomer ??= setTimeout(() => {
				this.#latecomer = undefined;
				this.#speakInLobby();
			}, delays.latecomer);
		} else if (typeof news === 'string') this.#problem = news;
		else if (news) {
			this.#state = { ...this.#state, ...news };
			this.#pair();
			this.start();
		}
	}

	/** The one place where things move on, always in this order: write, save, send, tell. */
	#update(): void {
		if (this.#isClosed) return;
		const pairing = this.#pairing;
		this.#isCaughtUp ||= this.#transport.state().isSettled;
		const mayWrite = this.#isCaughtUp && !this.#problem && !pairing?.isObsolete;
		if (mayWrite) pairing?.writeDue();
		this.#problem ??= this.#problemNow();
		this.#state = { ...this.#state, ...pairing?.progress };
		this.#status = this.#statusNow();
		if ((mayWrite || !this.#problem) && !isDeepStrictEqual(this.#state, this.#saved)) {
			this.#saved = this.#state;
			this.#options.save(this.#state);
		}
		if (mayWrite) pairing?.sync.flush();
		if (this.#problem) pairing?.sync.stop();
		for (const listener of this.#listeners) listener();
	}

	#problemNow(): Problem | null {
		const { role } = this.#state;
		const { isSettled, hasRelay, hasLan, isDelivered } = this.#transport.state();
		const pairing = this.#pairing;
		if (pairing?.isObsolete) return 'old-save';
		const { battle, isOver } = pairing?.series.current ?? {};
		if (pairing?.offence) return battle ? null : 'cheated';
		const farewell = pairing?.series.farewells[otherRole(role)];
		if (farewell && !isOver) return farewell.accuses ? 'accused' : 'left';

		this.#hasBeenInvited ||= role === 'host' ? hasLan || isDelivered : pairing !== null && isDelivered;
		if (!this.#options.isNew || !isSettled || this.#hasBeenInvited) return null;
		if (!hasRelay && !hasLan) return 'no-link';
		if (role === 'guest' && !pairing) {
			this.#search ??= setTimeout(() => {
				if (!this.#pairing) this.#problem ??= 'no-game';
				this.#update();
			}, delays.search);
		}
		return null;
	}

	#statusNow(): Status {
		const { role, code, route, rules, peer } = this.#state;
		const pairing = this.#pairing;
		const battle = pairing?.series.current.battle;
		const isAsking = battle?.question?.target !== battle?.own.seat && !pairing?.series.current.isOver;
		return {
			role,
			code,
			route,
			rules,
			peerName: peer?.name ?? null,
			phase: this.#phase(),
			link: this.#transport.state(),
			problem: this.#problem,
			question: (isAsking && battle?.question) || null,
			isPeerSilent: pairing?.sync.isPeerSilent ?? false,
			isBehind: pairing?.isBehind ?? false,
			audit: pairing && battle ? this.#auditState(pairing) : null,
			offence: pairing?.offence ?? null,
			isRematchOffered: pairing?.series.isRematchOffered ?? false,
			hasPeerLeft: Boolean(pairing?.series.farewells[otherRole(role)] ?? pairing?.series.offence),
		};
	}

	#phase(): Phase {
		const pairing = this.#pairing;
		if (!this.#isCaughtUp) return 'connecting';
		if (!pairing)
			return this.#state.role === 'host' && (this.#hasBeenInvited || !this.#options.isNew) ? 'inviting' : 'connecting';
		const { current, index } = pairing.series;
		if (current.battle) return 'battle';
		if (!current.isStartedByBoth) return index > 0 ? 'rematch' : 'joining';
		return current.needsFleet && !current.fleet && !pairing.isBehind ? 'placing' : 'placed';
	}

	#auditState({ offence, series }: Pairing): AuditState | null {
		if (offence) return 'failed';
		if (!series.current.isOver) return null;
		if (series.current.audit) return 'verified';
		return Object.keys(series.farewells).length > 0 ? 'unverified' : 'waiting';
	}
}
