import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../engine/action.js';
import { checkFleet } from '../engine/fleet.js';
import { refusalOf } from '../engine/legality.js';
import { type Refusal, refuse } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import type { NetworkState } from '../storage/network-format.js';
import { Conversation } from './conversation.js';
import { Lobby, type LobbyResult } from './lobby.js';
import { type ShownGame, shownGameOf } from './shown-game.js';
import type { Leaving, Phase, PlayStatus, Problem, Status } from './status.js';
import type { Transport, TransportListener } from './transport.js';

/** Milliseconds before a save that failed is tried again. */
const retryDelay = 2000;

/** After these, the game may yet go on, or its save may be wanted as evidence. */
const keptProblems: readonly (Problem | null)[] = ['newer', 'accused', 'old-save'];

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
	#hasLeft = false;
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

	/** Whether the current game has been closed, so that the series is waiting for another. */
	get isBetweenGames(): boolean {
		return this.#conversation?.phase === 'between';
	}

	/** How each game ended that is over and done with. */
	get earlierGames(): View[] {
		const circumstances = { offence: null, peerName: '', mustWait: false };
		const games = this.#conversation?.reader.games.slice(0, this.gameIndex + Number(this.isBetweenGames)) ?? [];
		return games.flatMap((game) => (game.battle ? shownGameOf(game, game.battle, circumstances).view : []));
	}

	/** Null before the battle. The same object is returned until the game changes. */
	get shownGame(): ShownGame | null {
		const game = this.#conversation?.reader.current;
		if (!this.#conversation || !game?.battle) return null;
		const { offence, isBehind } = this.#conversation;
		const mustWait = isBehind || this.#problem !== null;
		const inputs = [game.battle, game.resigner, game.isAbandoned, game.audit, offence, mustWait && !game.isOver];
		if (!this.#shownGame?.inputs.every((input, at) => input === inputs[at])) {
			const peerName = this.#state.peer?.name ?? '';
			this.#shownGame = { inputs, value: shownGameOf(game, game.battle, { offence, peerName, mustWait }) };
		}
		return this.#shownGame.value;
	}

	/** A save is kept for as long as the two may play on, and also while it is behind or in dispute. */
	get canDeleteSave(): boolean {
		const { isConcluded, canPlayAgain, isBehind } = this.#status;
		if (this.#problem) return !keptProblems.includes(this.#problem);
		return !isBehind && (this.#hasLeft || (isConcluded && !canPlayAgain));
	}

	/** Whether a last message is on its way, and worth a moment's wait. */
	get isSending(): boolean {
		const { link, hasPeerLeft, isPeerSilent, hasPeerClosed, isUnsent, audit, isConcluded } = this.#status;
		if (this.#isClosed || this.#problem || hasPeerLeft || !(link.hasRelay || link.hasLan)) return false;
		const isAnswerDue = !isPeerSilent && !hasPeerClosed && (isUnsent || (audit === 'verified' && !isConcluded));
		return isAnswerDue || (isUnsent && link.hasRelay) || this.#transport.state().isPosting;
	}

	start(): void {
		this.#listen();
		// A host who has a guest has said so already.
		if (!this.#problem && !(this.#state.role === 'host' && this.#conversation)) this.#lobby.send();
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
		if (this.#problem || this.#conversation.isBehind) return refuse('game-over', 'The game cannot go on.');
		this.#conversation.write(this.#conversation.reader.current.entryFor(action));
		this.#update();
		return null;
	}

	/** Without rules it accepts the peer's offer, or offers the same again. */
	askForRematch(rules?: Rules): void {
		const { canPlayAgain, offer } = this.#status;
		if (!this.#conversation || !canPlayAgain) return;
		this.#conversation.write(this.#conversation.reader.rematchEntry(rules ?? offer ?? this.#conversation.rules));
		this.#update();
	}

	/** Ends the series for good, and tells the peer, if the status allows that. */
	leave(): void {
		if (!this.#status.leaving || this.#status.leaving === 'put-away') return;
		this.#hasLeft = true;
		if (!this.#conversation) {
			this.#state = { ...this.#state, isCancelled: true };
			this.#lobby.send();
		} else if (!this.#conversation.hasLeft) {
			this.#conversation.write({ type: 'leave', accuses: false });
			this.#conversation.sync.sayGoodbye();
		}
		this.#update();
	}

	/** Ends this visit, and tells the peer so. A game that is concluded is closed, and the series waits for the next. */
	sayGoodbye(): void {
		const conversation = this.#conversation;
		const { isConcluded, canPlayAgain, hasPeerLeft, isSaved } = this.#status;
		const mayWrite = this.#isCaughtUp && !this.#isClosed && !this.#problem && isSaved;
		if (!conversation || conversation.hasLeft || hasPeerLeft || !mayWrite) return;
		if (isConcluded && !canPlayAgain) this.leave();
		else {
			if (isConcluded) conversation.closeGame();
			conversation.sync.sayGoodbye();
			this.#update();
		}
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
			this.#listen();
			if (!this.#problem) this.#lobby.send();
		}
	}

	#listen(): void {
		this.#transport.listen([this.#lobby.topic, ...(this.#conversation?.topics ?? [])]);
		this.#update();
	}

	#pair(): void {
		const { peer, rules } = this.#state;
		if (!peer || !rules) return;
		this.#conversation = new Conversation({
			state: { ...this.#state, peer, rules },
			transport: this.#transport,
			onSilence: () => {
				if (this.#status.phase === 'joining') this.#lobby.send();
				this.#update();
			},
		});
	}

	/** Says whether the message is from the other player. */
	#receive(topic: string, content: string): boolean {
		if (this.#problem || this.#isClosed) return false;
		if (topic === this.#lobby.topic) return this.#lobby.receive(content);
		const sender = this.#conversation?.receive(topic, content);
		if (!sender) return false;
		if (sender === 'newer') this.#problem = sender;
		this.#update();
		return sender !== this.#state.role;
	}

	/** Every change goes through here, always in this order: write entries, save, send, tell the listeners. */
	#update(): void {
		if (this.#isClosed) return;
		const conversation = this.#conversation;
		const { isSettled, isDelivered } = this.#transport.state();
		this.#isCaughtUp ||= isSettled;
		if (isDelivered) conversation?.sync.noteDelivery();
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
		const { isSettled, hasRelay, hasLan, fault, isSlowed } = this.#transport.state();
		const play = this.#conversation?.status ?? unpaired;
		const phase = this.#phase();
		return {
			role,
			code,
			route,
			rules: this.#conversation?.rules ?? rules,
			peerName: peer?.name ?? null,
			phase,
			link: { isSettled, hasRelay, hasLan, fault, isSlowed },
			problem: this.#problem,
			leaving: this.#leaving(phase, play),
			isSaved: true,
			...play,
			turn: this.#problem ? null : play.turn,
		};
	}

	#leaving(phase: Phase, { turn, audit, isBehind }: PlayStatus): Leaving | null {
		if (this.#problem) return keptProblems.includes(this.#problem) && this.#state.rules ? 'put-away' : null;
		// A save that is behind can write nothing, not even that it leaves, without forking its log.
		if (isBehind) return 'put-away';
		if (phase !== 'battle') return phase === 'connecting' ? null : 'cancel';
		return audit ? 'stop-waiting' : turn === 'theirs' ? 'abandon' : null;
	}

	#phase(): Phase {
		if (!this.#isCaughtUp) return 'connecting';
		return this.#conversation?.phase ?? (this.#lobby.isOfferPosted ? 'inviting' : 'connecting');
	}
}

const unpaired: PlayStatus = {
	question: null,
	turn: 'theirs',
	isUnsent: false,
	isPeerSilent: false,
	hasPeerClosed: false,
	isBehind: false,
	audit: null,
	offence: null,
	isConcluded: false,
	offer: null,
	areRulesKept: false,
	canPlayAgain: false,
	hasPeerLeft: false,
};
