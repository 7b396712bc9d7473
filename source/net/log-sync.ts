import type { Role } from '../storage/network-format.js';
import { type LinkedEntry, type LogMessage, messageBudget, parseEntry } from './messages.js';
import type { SignedLog } from './signed-log.js';
import { otherRole, roles } from './terms.js';

/** In milliseconds. */
const delays = { firstResend: 3000, longestResend: 600_000, repeatedAnswer: 500 } as const;

type Holdings = LogMessage['holds'];

type Options = {
	readonly role: Role;
	readonly logs: Readonly<Record<Role, SignedLog>>;
	/** How many of this player's entries the peer is known to hold. */
	readonly acknowledged: number;
	readonly send: (message: LogMessage, isRepeat: boolean) => void;
	readonly onSilence: () => void;
};

/**
 * Keeps both machines' copies of the two logs alike, over a link that may drop, repeat and reorder. Each message carries
 * every entry that is not yet acknowledged, so reconnecting, resuming and playing over days need nothing more.
 */
export class LogSync {
	acknowledged: number;
	isPeerSilent = false;
	/** The players whose logs have been seen in two versions. */
	readonly forks = new Set<Role>();
	readonly #options: Options;
	/** The most entries that either log is said to have. */
	readonly #claimed: Holdings = { host: 0, guest: 0 };
	/** What the peer held when it asked for an answer. */
	#asked: Holdings | null = null;
	#hasNews = false;
	#sent = -1;
	#resend: NodeJS.Timeout | undefined;
	#answer: NodeJS.Timeout | undefined;

	constructor(options: Options) {
		this.#options = options;
		this.acknowledged = options.acknowledged;
	}

	/** This player wrote more than is here, as when an old save is restored. Writing now would fork the log. */
	get isBehind(): boolean {
		const { role, logs } = this.#options;
		return this.#claimed[role] > logs[role].length;
	}

	/** Stops waiting for this player's lost entries, so that they can still resign. */
	forgetClaims(): void {
		this.#claimed[this.#options.role] = 0;
	}

	receive(sender: Role, { holds, entries, wantsAnswer }: LogMessage): void {
		const { role, logs } = this.#options;
		for (const author of [role, otherRole(role)]) {
			this.#claimed[author] = Math.max(this.#claimed[author], holds[author]);
			// The peer's entries can be judged only against all that it had seen.
			if (author !== role && (holds[role] > logs[role].length || this.forks.size > 0)) break;
			for (const entry of entries.filter((it) => it.author === author)) {
				const result = logs[author].accept(entry);
				if (result === 'fork') this.forks.add(author);
				this.#hasNews ||= result === 'added';
			}
		}
		if (sender === role) return;
		this.acknowledged = Math.max(this.acknowledged, Math.min(holds[role], logs[role].length));
		const total = (it: Holdings): number => it.host + it.guest;
		// A relay hands over old messages too, and the fullest is the newest.
		if (wantsAnswer && total(holds) >= total(this.#asked ?? holds)) this.#asked = holds;
		if (!this.#wantsAnswer) {
			this.isPeerSilent = false;
			clearTimeout(this.#resend);
			this.#resend = undefined;
		}
	}

	/** Sends whatever is due. The logs must have been saved first. */
	flush(): void {
		const { role, logs } = this.#options;
		if (logs[role].length > this.#sent || (this.#asked && this.#hasNews) || (this.#wantsAnswer && !this.#resend))
			this.#send(delays.firstResend);
		// This answer is delayed, so that a peer which repeats itself cannot make us flood a relay.
		else if (this.#asked) this.#answer ??= setTimeout(() => this.#send(delays.firstResend), delays.repeatedAnswer);
		this.#hasNews = false;
	}

	stop(): void {
		clearTimeout(this.#resend);
		clearTimeout(this.#answer);
		this.#resend = this.#answer = undefined;
	}

	/** A reply needs no acknowledgement: whoever lacks it asks the question again. */
	get #wantsAnswer(): boolean {
		const { role, logs } = this.#options;
		const isLacking = roles.some((author) => this.#claimed[author] > logs[author].length);
		return (
			isLacking || logs[role].entries.slice(this.acknowledged).some(({ body }) => parseEntry(body)?.type !== 'reply')
		);
	}

	#send(resendAfter: number): void {
		const { role, logs, send, onSilence } = this.#options;
		const peer = otherRole(role);
		const holds = { host: logs.host.length, guest: logs.guest.length };
		const asked = this.#asked ?? { ...holds, [role]: this.acknowledged };
		const wantsAnswer = this.#wantsAnswer;
		const entries = withinBudget([...logs[peer].linkedFrom(asked[peer]), ...logs[role].linkedFrom(asked[role])]);
		// The first message after starting asks for an answer too, so that the peer need not wait for its timer.
		const isFirst = this.#sent < 0;
		this.stop();
		this.#asked = null;
		this.#sent = holds[role];
		send({ holds, entries, wantsAnswer: wantsAnswer || isFirst }, resendAfter > delays.firstResend);
		if (!wantsAnswer) return;
		this.#resend = setTimeout(() => {
			this.isPeerSilent = true;
			this.#send(Math.min(2 * resendAfter, delays.longestResend));
			onSilence();
		}, resendAfter);
	}
}

/** The entries that fit in one message. The rest follow when the peer asks for them. */
function withinBudget(entries: readonly LinkedEntry[]): LinkedEntry[] {
	let size = 0;
	const firstOver = entries.findIndex((entry) => {
		size += JSON.stringify(entry).length;
		return size > messageBudget;
	});
	return entries.slice(0, firstOver < 0 ? undefined : Math.max(1, firstOver));
}
