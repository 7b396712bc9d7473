import { setTimeout as sleep } from 'node:timers/promises';
import { randomFleet } from '../engine/random-fleet.js';
import type { Fleet } from '../engine/ship.js';
import { type Setup, streamOf } from '../modes/setup.js';
import { remoteAuthority } from '../net/authority.js';
import type { Peer } from '../net/peer.js';
import type { Status } from '../net/status.js';
import { Session } from '../session/session.js';
import type { RunTask } from '../worker/client.js';
import type { NetworkSaver } from './network-saver.js';
import { networkSetup } from './network-setup.js';

/** Leaving waits this long for a last message to be taken. */
const closeMilliseconds = 2000;

type Options = { readonly autoPlace: boolean; readonly warning?: string };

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
		if (options.autoPlace) peer.subscribe(() => peer.status().phase === 'placing' && this.place());
		peer.start();
	}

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

	askForRematch(): void {
		this.#peer.askForRematch();
	}

	/** Ends the series for good. In a battle that is not over, the way to give up is to resign. */
	giveUp(): void {
		this.#peer.leave();
	}

	/** The game stays under "Continue", unless it is concluded, which also declines a rematch. */
	close(): Promise<void> {
		this.#closing ??= this.#close();
		return this.#closing;
	}

	async #close(): Promise<void> {
		const deadline = performance.now() + closeMilliseconds;
		const finishSending = async (): Promise<void> => {
			while (this.#peer.isSending && performance.now() < deadline) await sleep(10);
		};
		await finishSending();
		if (this.status().isConcluded) this.#peer.leave();
		await finishSending();
		this.#saver.release();
		this.#peer.close();
	}
}
