import { printable } from '../../engine/text.js';
import { addRest, type Rest, restsOf } from '../../storage/relay-rests.js';
import type { LinkFault } from '../transport.js';
import type { Budget } from './budget.js';
import type { RelayReason } from './faults.js';

/** In milliseconds. A retry follows a broken link, and the others follow a refusal. */
const delays = { firstRetry: 500, longestRetry: 15_000, posts: 2000, connections: 30_000, longest: 600_000 } as const;

type Refused = Rest['refuses'];

type Options = {
	readonly url: string;
	readonly budget: Budget;
	/** Its long rests are kept on disk. */
	readonly isRemembered: boolean;
	onEnd(refused: Refused): void;
};

/** How long one relay is left alone, and why. A rest from posting outlasts the connection, so dialling doesn't end it. */
export class Rests {
	/** The fault of connections stays after its rest, until a new connection works. */
	readonly faults: Partial<Record<Refused, LinkFault>> = {};
	readonly #options: Options;
	readonly #timers: Partial<Record<Refused, NodeJS.Timeout>> = {};
	#retryDelay: number = delays.firstRetry;
	/** Each refusal doubles the next rest, and it takes four acceptances to undo that. */
	#strikes = 0;

	constructor(options: Options) {
		this.#options = options;
		for (const { refuses, cause, until } of options.isRemembered ? restsOf(options.url) : [])
			this.#restFor(until - Date.now(), refuses, { kind: 'barred', cause });
	}

	begin(refuses: Refused, reason: RelayReason): void {
		// Posts that were on their way together earn one rest between them.
		if (refuses === 'posts' && this.faults.posts && !reason.rest) return;
		const { url, isRemembered } = this.#options;
		const length = reason.rest ?? this.#nextLength(refuses, reason);
		const { cause } = this.#restFor(length, refuses, reason);
		if (reason.rest && isRemembered) addRest({ url, refuses, until: Date.now() + length, cause });
	}

	noteAcceptance(): void {
		this.#strikes = Math.max(0, this.#strikes - 1 / 4);
	}

	noteConnection(): void {
		this.faults.connections = undefined;
	}

	/** Only a link that has lasted is retried at once when it breaks. */
	noteLastingLink(): void {
		this.#retryDelay = delays.firstRetry;
	}

	stop(): void {
		for (const timer of Object.values(this.#timers)) clearTimeout(timer);
	}

	#nextLength(refused: Refused, { kind }: RelayReason): number {
		if (refused === 'posts' && kind === 'rate-limited') return this.#options.budget.tighten(performance.now());
		if (refused === 'posts' || kind !== 'unreachable')
			return Math.min(delays[refused] * 2 ** this.#strikes++, delays.longest);
		const delay = this.#retryDelay;
		this.#retryDelay = Math.min(1.5 * delay, delays.longestRetry);
		return delay;
	}

	#restFor(milliseconds: number, refused: Refused, { kind, cause }: RelayReason): LinkFault {
		const fault = { kind, url: this.#options.url, cause: printable(cause, 80) };
		this.faults[refused] = fault;
		clearTimeout(this.#timers[refused]);
		this.#timers[refused] = setTimeout(() => {
			if (refused === 'posts') this.faults.posts = undefined;
			this.#options.onEnd(refused);
		}, milliseconds);
		return fault;
	}
}
