import { setTimeout as sleep } from 'node:timers/promises';
import { randomFleet } from '../engine/random-fleet.js';
import { type Rules, sameRules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { type Setup, streamOf } from '../modes/setup.js';
import { remoteAuthority } from '../net/authority.js';
import type { Peer } from '../net/peer.js';
import type { Status } from '../net/status.js';
import { Session } from '../session/session.js';
import type { RunTask } from '../worker/client.js';
import type { NetworkSaver } from './network-saver.js';
import { networkSetup } from './network-setup.js';

/** Closing waits this long for the last move to be taken, and as long again for the goodbye. */
const closeMilliseconds = 1500;

/** `rules` are those that the player wants for the next game, if the series is between games. */
type Options = { readonly autoPlace: boolean; readonly warning?: string; readonly rules?: Rules };

/** A series across machines as a front end knows it: a status to show, and a session for each battle. */
export class NetworkGame {
	readonly status: () => Status;
	readonly subscribe: (listener: () => void) => () => void;
	readonly #peer: Peer;
	readonly #saver: NetworkSaver;
	readonly #options: Options;
	#closing: Promise<void> | undefined;

	constructor(peer: Peer, saver: NetworkSaver, options: Options) {
		this.#peer = peer;
		this.#saver = saver;
		this.#options = options;
		this.status = peer.status;
		this.subscribe = peer.subscribe;
		peer.subscribe(() => this.#actOnChoices());
		peer.start();
	}

	/** Whether a game is waiting under "Continue". */
	get hasSave(): boolean {
		return this.#saver.hasSave;
	}

	get warning(): string | null {
		return this.#saver.fault ?? this.#options.warning ?? null;
	}

	/** Null until a guest has found the host. */
	setup(): Setup | null {
		const { rules } = this.status();
		return rules && { ...networkSetup(this.#peer, rules), autoPlace: this.#options.autoPlace };
	}

	/** Draws a random fleet, once the rules are known. */
	deal(): Fleet {
		const setup = this.setup();
		return setup ? randomFleet(setup.rules, streamOf(setup, 'placement')) : [];
	}

	place(fleet: Fleet = this.deal()): void {
		this.#peer.place(fleet);
	}

	/** The phase must be `battle`. */
	openSession(runTask: RunTask): Session {
		const [setup, shownGame] = [this.setup(), this.#peer.shownGame];
		if (!setup || !shownGame) throw new Error('The battle has not begun.');
		const authority = remoteAuthority(this.#peer, shownGame.view);
		const { warning } = this.#options;
		const session = new Session({
			setup,
			authority,
			agents: [{}, {}],
			saver: this.#saver,
			runTask,
			warning,
			link: this,
		});
		session.save();
		return session;
	}

	/** It accepts the friend's offer, if there is one, unless the player wants to keep the rules. */
	askForRematch(keepsRules = false): void {
		this.#peer.askForRematch((keepsRules && this.status().rules) || undefined);
	}

	/** Ends the series for good, in the way that the status gives as `leaving`. */
	giveUp(): void {
		if (this.status().leaving !== 'put-away') this.#peer.leave();
		else {
			this.#saver.putAway();
			this.#peer.close();
		}
	}

	/** An unfinished game stays under "Continue", and after a finished one the friend stays in the list. */
	close(): Promise<void> {
		this.#closing ??= this.#close();
		return this.#closing;
	}

	/** Does what the player chose before the game was opened. A friend's offer of other rules is left for them to answer. */
	#actOnChoices(): void {
		const { phase, offer, rules, canPlayAgain } = this.status();
		const wanted = this.#options.rules ?? rules;
		if (this.#closing || !wanted) return;
		if (phase === 'placing' && this.#options.autoPlace) this.place();
		if (phase === 'between' && canPlayAgain && sameRules(offer ?? wanted, wanted))
			this.#peer.askForRematch(offer ?? wanted);
	}

	async #close(): Promise<void> {
		const finishSending = async (): Promise<void> => {
			const deadline = performance.now() + closeMilliseconds;
			while (this.#peer.isSending && performance.now() < deadline) await sleep(10);
		};
		await finishSending();
		// A game whose record the disk has refused stays open, so that the record can be written from it later.
		if (this.#saver.save() === null) this.#peer.sayGoodbye();
		await finishSending();
		this.#saver.release();
		this.#peer.close();
	}
}
