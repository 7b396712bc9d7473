import type { Arrival } from '../app/core/commands.js';
import { chartOf } from '../history/chart.js';
import { readHistory } from '../history/history.js';
import { lineupOf, rematchOf } from '../modes/setup.js';
import type { Start } from '../modes/start.js';
import { numberOf } from '../progress/missions.js';
import type { NetworkGame } from '../remote/network-game.js';
import type { Session } from '../session/session.js';
import { watchRest } from '../session/start.js';
import { missionEnding } from '../storage/tags.js';
import type { RunTask } from '../worker/client.js';
import { alertAfterWaits } from './alerts.js';
import { type Opened, open } from './open.js';
import { Pacer } from './pacer.js';

type Host = {
	readonly runTask: RunTask;
	/** Tells the screen what is open for it now. */
	announce(arrival: Arrival, isNew: boolean): void;
	/** Sends text straight to the terminal. */
	write(text: string): void;
	fail(error: unknown): void;
};

/** Keeps what is open for one screen, such as a session, and tells that screen whenever it changes. */
export class Holding {
	opened: Opened;
	pacer = new Pacer();
	readonly #host: Host;
	#unsubscribe: (() => void) | undefined;
	#stopAlerts: (() => void) | undefined;

	constructor(opened: Opened, host: Host) {
		this.opened = opened;
		this.#host = host;
	}

	/** Gives what is open, which a screen's command takes to be of this type. */
	as<Type extends Opened['type']>(type: Type): Extract<Opened, { type: Type }> {
		if (this.opened.type !== type) throw new Error(`A ${this.opened.type} is open, and not a ${type}.`);
		return this.opened as Extract<Opened, { type: Type }>;
	}

	/** The session that is on show. */
	get session(): Session {
		const { session, rest } = this.as('battle');
		return rest ?? session;
	}

	get network(): NetworkGame | undefined {
		return 'network' in this.opened ? this.opened.network : undefined;
	}

	/** Shows something in place of what was open. */
	show(opened: Opened): void {
		const { runTask, announce, fail } = this.#host;
		if (opened.type === 'lobby' && opened.network.status().phase === 'battle') {
			this.show({ type: 'battle', session: opened.network.openSession(runTask), network: opened.network });
			return;
		}
		this.#unsubscribe?.();
		this.opened = opened;
		if (this.network) this.#stopAlerts ??= alertAfterWaits(this.network, this.#host.write);
		const tell = (): void => {
			if (this.opened !== opened || !this.#unsubscribe) return;
			if (opened.type === 'lobby' && opened.network.status().phase === 'battle') this.show(opened);
			else announce(arrivalOf(opened), false);
		};
		// The screen may answer with an action, which must not reach a game that is still telling its other listeners.
		this.#unsubscribe = (opened.type === 'battle' ? this.session : this.network)?.subscribe(() => queueMicrotask(tell));
		this.pacer = new Pacer();
		if (opened.type === 'battle') {
			const { session } = this;
			session
				.run({ pause: this.pacer.pause })
				.then(() => session.close())
				.catch(fail);
		}
		announce(arrivalOf(opened), true);
	}

	/** Opens what follows a game that has ended. */
	async playOn(exit: 'rematch' | 'watch'): Promise<void> {
		const { runTask } = this.#host;
		const { session, network, rest } = this.as('battle');
		if (exit === 'watch') return this.show({ type: 'battle', session, rest: await watchRest(session, runTask) });
		await Promise.all([session.close(), rest?.close()]);
		if (network) {
			network.askForRematch();
			return this.show({ type: 'lobby', network });
		}
		const { setup } = session;
		const start: Start = setup.mission
			? chartOf(readHistory(missionEnding)).starts[numberOf(setup.mission) - 1]
			: { type: 'new-game', setup: rematchOf(setup, session.snapshot().view?.outcome?.winner) };
		this.show(await open(start, runTask));
	}

	/** Records a result that has just come in, and sends a last message. It waits for no bot. */
	flush(): Promise<unknown> {
		this.#stopAlerts?.();
		return Promise.all([this.opened.type === 'battle' && this.opened.session.flush(), this.network?.close()]);
	}

	async close(): Promise<void> {
		const { opened } = this;
		this.#unsubscribe?.();
		this.#unsubscribe = undefined;
		this.#stopAlerts?.();
		if (opened.type === 'adviser') opened.board.close();
		if (opened.type === 'battle') await Promise.all([opened.session.close(), opened.rest?.close()]);
		await this.network?.close();
	}
}

/** Gives the part of what is open that a screen may know. */
function arrivalOf(opened: Opened): Arrival {
	switch (opened.type) {
		case 'placement':
			return { type: 'placement', lineup: lineupOf(opened.setup), seat: opened.seat };
		case 'lobby': {
			const { network } = opened;
			const setup = network.setup();
			return { type: 'lobby', status: network.status(), lineup: setup && lineupOf(setup), warning: network.warning };
		}
		case 'battle':
			return { type: 'battle', game: (opened.rest ?? opened.session).snapshot() };
		case 'puzzle':
			return {
				type: 'puzzle',
				posed: opened.posed,
				record: { progress: opened.puzzles.progress, fault: opened.puzzles.fault },
			};
		case 'adviser':
			return { type: 'adviser', history: opened.board.history, fault: opened.board.fault, hider: opened.hider };
		default:
			return opened;
	}
}
