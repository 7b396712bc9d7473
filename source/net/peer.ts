import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../engine/action.js';
import { checkFleet } from '../engine/fleet.js';
import { refusalOf } from '../engine/legality.js';
import { type Refusal, refuse } from '../engine/result.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import type { NetworkState } from '../storage/network-format.js';
import { Conversation } from './conversation.js';
import { Lobby, type LobbyResult } from './lobby.js';
import { type ShownGame, shownGameOf } from './shown-game.js';
import type { Phase, PlayStatus, Problem, Status } from './status.js';
import type { Transport, TransportListener } from './transport.js';

/** Milliseconds before a save that failed is tried again. */
const retryDelay = 2000;

type Options = {
	readonly state: NetworkState;
	readonly isNew: boolean;
	readonly connect: (listener: TransportListener) => Transport;
	/** Called whenever the state has changed. No new entry is sent until this returns true. */
	readonly save: (state: NetworkState) => boolean;
};

/** One player's end of a series of games across machines. It never holds the other's fleet before the reveal. */
export class Peer {
	readonly #save: Options['save'];
	readonly #transport: Transport;
	readonly #lobby: Lobby;
	readonly #listeners = new Set<() => void>();
	#state: NetworkState;
	#savedState: NetworkState | null = null;
	#conversation: Conversation | null = null;
	#problem: Problem | null = null;
	#status: Status;
	#shownGame: { readonly inputs: readonly unknown[]; readonly value: ShownGame } | null = null;
	/** Nothing is written until the relays have been heard, since they may know of later entries than the save. */
	#isCaughtUp: boolean;
	#hasGivenUp = false;
	#isClosed = false;
	#retry: NodeJS.Timeout | undefined;

	constructor({ state, isNew, connect, save }: Options) {
		this.#save = save;
		this.#state = state;
		this.#isCaughtUp = isNew;
		const transport = connect({
			onMessage: (topic, content) => this.#receive(topic, content),
			onChange: () => this.#update(),
		});
		this.#transport = transport;
		this.#lobby = new Lobby({ state: () => this.#state, transport, isNew, onResult: (it) => this.#leaveLobby(it) });
		this.#pair();
		this.#status = this.#statusNow();
	}

	readonly status = (): Status => this.#status;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** It holds this player's secrets. */
	get state(): NetworkState {
		return this.#state;
	}

	/** False for a save that has been altered, which must not be started. */
	get isIntact(): boolean {
		return this.#conversation?.isIntact ?? true;
	}

	/** Counts the games of the series from 0. */
	get gameIndex(): number {
		return this.#conversation?.reader.index ?? 0;
	}

	/** How each game before this one ended. */
	get earlierGames(): View[] {
		const circumstances = { offence: null, peerName: '', mustWait: false };
		const games = this.#conversation?.reader.games.slice(0, this.gameIndex) ?? [];
		return games.flatMap((game) => (game.battle ? shownGameOf(game, game.battle, circumstances).view : []));
	}

	/** Null before the battle. The same object is returned until the game changes. */
	get shownGame(): ShownGame | null {
		const game = this.#conversation?.reader.current;
		if (!this.#conversation || !game?.battle) return null;
		const { offence, isBehind } = this.#conversation;
		const mustWait = isBehind || this.#problem !== null;
		const inputs = [game.battle, game.resigner, game.audit, offence, mustWait && !game.isOver];
		if (!this.#shownGame?.inputs.every((input, at) => input === inputs[at])) {
			const peerName = this.#state.peer?.name ?? '';
			this.#shownGame = { inputs, value: shownGameOf(game, game.battle, { offence, peerName, mustWait }) };
		}
		return this.#shownGame.value;
	}

	/** A save is kept until the game is concluded on both machines, or is given up, or cannot go on. */
	get canDeleteSave(): boolean {
		if (this.#problem) return this.#problem !== 'newer';
		return this.#hasGivenUp || this.#status.isConcluded;
	}

	/** Whether a last message is on its way, and worth a moment's wait. */
	get isSending(): boolean {
		const { link, hasPeerLeft, isPeerSilent, audit, isConcluded } = this.#status;
		if (this.#problem || hasPeerLeft || !(link.hasRelay || link.hasLan)) return false;
		if (audit === 'verified' && !isConcluded && !isPeerSilent) return true;
		if (link.hasRelay || this.#state.role === 'guest') return !this.#transport.state().isDelivered;
		// The host's own relay stops with the host, so only the guest's acknowledgement proves delivery.
		return !isPeerSilent && this.#state.acknowledged < this.#state.logs.host.length;
	}

	start(): void {
		this.#transport.listen([this.#lobby.topic, ...(this.#conversation?.topics ?? [])]);
		this.#update();
		if (!this.#problem) this.#lobby.send();
	}

	place(fleet: Fleet): Refusal | null {
		const { phase, rules } = this.#status;
		if (!this.#conversation || !rules || phase !== 'placing') return refuse('not-your-turn', 'No fleet is wanted now.');
		const refusal = checkFleet(rules, fleet);
		if (refusal) return refusal;
		this.#conversation.reader.current.fleet = fleet;
		this.#update();
		return null;
	}

	submit(action: Action): Refusal | null {
		const view = this.shownGame?.view;
		if (!this.#conversation || !view || this.#isClosed) return refuse('not-your-turn', 'The battle is not open.');
		const refusal = refusalOf(view, action);
		if (refusal) return refusal;
		if (this.#problem) return refuse('game-over', 'The game cannot go on.');
		this.#conversation.sync.forgetClaims();
		this.#conversation.write(this.#conversation.reader.current.entryFor(action));
		this.#update();
		return null;
	}

	askForRematch(): void {
		if (!this.#conversation || this.#status.audit !== 'verified' || this.#conversation.hasLeft) return;
		this.#conversation.write(this.#conversation.reader.rematchEntry());
		this.#update();
	}

	/**
	 * Ends the series for good: withdraws an invitation, declines a rematch, or stops waiting after a result. It does
	 * nothing to a battle that is not over, which must be resigned.
	 */
	leave(): void {
		if (this.#problem || !this.#isCaughtUp || this.shownGame?.view.outcome === null) return;
		this.#hasGivenUp = true;
		if (!this.#conversation) {
			this.#state = { ...this.#state, isCancelled: true };
			this.#lobby.send();
		} else if (!this.#conversation.hasLeft) this.#conversation.write({ type: 'leave', accuses: false });
		this.#update();
	}

	/** Closes the connections. The game can be resumed from its save. */
	close(): void {
		this.#isClosed = true;
		clearTimeout(this.#retry);
		this.#lobby.stop();
		this.#conversation?.sync.stop();
		this.#transport.close();
	}

	#leaveLobby(result: LobbyResult): void {
		if (typeof result === 'string') {
			this.#problem ??= result;
			this.#update();
		} else {
			this.#state = { ...this.#state, ...result };
			this.#pair();
			this.start();
		}
	}

	#pair(): void {
		const { peer, rules } = this.#state;
		if (!peer || !rules) return;
		this.#conversation = new Conversation({
			state: { ...this.#state, peer, rules },
			post: (...message) => this.#transport.post(...message),
			onSilence: () => {
				if (this.#status.phase === 'joining') this.#lobby.send();
				this.#update();
			},
		});
	}

	#receive(topic: string, content: string): void {
		if (this.#problem || this.#isClosed) return;
		if (topic === this.#lobby.topic) {
			this.#lobby.receive(content);
			return;
		}
		const result = this.#conversation?.receive(topic, content);
		if (result === 'newer') this.#problem = result;
		if (result !== 'ignored') this.#update();
	}

	/** Every change goes through here, always in this order: write entries, save, send, tell the listeners. */
	#update(): void {
		if (this.#isClosed) return;
		const conversation = this.#conversation;
		this.#isCaughtUp ||= this.#transport.state().isSettled;
		const mayWrite = this.#isCaughtUp && !this.#problem && !conversation?.isObsolete;
		if (mayWrite) conversation?.writeDue();
		this.#problem ??= conversation ? conversation.problem : this.#lobby.watchLink();
		this.#state = { ...this.#state, ...conversation?.progress };
		const before = this.#status;
		this.#status = this.#statusNow();
		const isSaved = (this.#problem !== null && !mayWrite) || this.#saveChanges();
		const status = { ...this.#status, isSaved };
		// An unchanged status keeps its identity, since a screen redraws for each new object.
		this.#status = isDeepStrictEqual(status, before) ? before : status;
		if (mayWrite && isSaved) conversation?.sync.flush();
		if (this.#problem || !isSaved) conversation?.sync.stop();
		for (const listener of this.#listeners) listener();
	}

	/** Entries are saved before they are sent, or a restart could write one differently, which is a rollback. */
	#saveChanges(): boolean {
		if (isDeepStrictEqual(this.#state, this.#savedState)) return true;
		clearTimeout(this.#retry);
		const isSaved = this.#save(this.#state);
		if (isSaved) this.#savedState = this.#state;
		else this.#retry = setTimeout(() => this.#update(), retryDelay);
		return isSaved;
	}

	#statusNow(): Status {
		const { role, code, route, rules, peer } = this.#state;
		const { isSettled, hasRelay, hasLan, fault } = this.#transport.state();
		return {
			role,
			code,
			route,
			rules,
			peerName: peer?.name ?? null,
			phase: this.#phase(),
			link: { isSettled, hasRelay, hasLan, fault },
			problem: this.#problem,
			isSaved: true,
			...(this.#conversation?.status ?? unpaired),
		};
	}

	#phase(): Phase {
		if (!this.#isCaughtUp) return 'connecting';
		return this.#conversation?.phase ?? (this.#lobby.isOfferPosted ? 'inviting' : 'connecting');
	}
}

const unpaired: PlayStatus = {
	question: null,
	isPeerSilent: false,
	isBehind: false,
	audit: null,
	offence: null,
	isConcluded: false,
	isRematchOffered: false,
	hasPeerLeft: false,
};
