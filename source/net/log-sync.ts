import type { Role } from '../storage/network-format.js';
import { type LinkedEntry, type LogMessage, messageBudget, parseEntry } from './messages.js';
import type { SignedLog } from './signed-log.js';
import { otherRole, roles } from './terms.js';
import type { Reach } from './transport.js';

/** In milliseconds. While the relays ration messages, an answer is likely to be only late. */
const delays = {
	firstResend: 3000,
	slowedResend: 30_000,
	longestResend: 600_000,
	repeatedAnswer: 500,
	crossing: 2000,
} as const;

type Holdings = LogMessage['holds'];

type Options = {
	readonly role: Role;
	readonly logs: Readonly<Record<Role, SignedLog>>;
	/** How many of this player's entries the peer is known to hold. */
	readonly acknowledged: number;
	/** How many of them a relay is known to have taken. */
	readonly delivered: number;
	readonly send: (message: LogMessage, reach: Reach) => void;
	readonly isSlowed: () => boolean;
	readonly onSilence: () => void;
};

/**
 * Keeps both machines' copies of the two logs alike, over a link that may drop, repeat and reorder. Each message carries
 * every entry that is not yet acknowledged, so reconnecting, resuming and playing over days need nothing more.
 */
export class LogSync {
	acknowledged: number;
	delivered: number;
	isPeerSilent = false;
	/** The players whose logs have been seen in two versions. */
	readonly forks = new Set<Role>();
	readonly #options: Options;
	/** The most entries that either log is said to have. */
	readonly #claimed: Holdings = { host: 0, guest: 0 };
	readonly #openedAt = Date.now();
	#peersVisit = { openedAt: -1, isClosing: false };
	#goodbye: 'due' | 'said' | null = null;
	/** What the peer held when it asked for an answer. */
	#asked: Holdings | null = null;
	#hasNews = false;
	#sent = -1;
	/** When the last message went, and from where it had all the entries. It is null if some did not fit. */
	#last: { readonly at: number; readonly from: Holdings } | null = null;
	#answer: NodeJS.Timeout | undefined;
	#resend: NodeJS.Timeout | undefined;

	constructor(options: Options) {
		this.#options = options;
		this.acknowledged = options.acknowledged;
		this.delivered = options.delivered;
		this.#claimed[options.role] = Math.max(options.acknowledged, options.delivered);
	}

	/** This player wrote more than is here, as when an old save is restored. Writing now would fork the log. */
	get isBehind(): boolean {
		const { role, logs } = this.#options;
		return this.#claimed[role] > logs[role].length;
	}

	get hasPeerClosed(): boolean {
		return this.#peersVisit.isClosing;
	}

	/** Says whether an entry exists nowhere but here. A reply matters only if the peer cannot go on without it. */
	isUnsent(countsReplies: boolean): boolean {
		const first = Math.max(this.acknowledged, this.delivered);
		return countsReplies ? first < this.#options.logs[this.#options.role].length : this.#hasMoreThanReplies(first);
	}

	/** A relay has taken the last message. */
	noteDelivery(): void {
		this.delivered = Math.max(this.delivered, this.#sent);
	}

	receive(sender: Role, { holds, entries, wantsAnswer, openedAt = -1, isClosing = false }: LogMessage): void {
		const { role, logs } = this.#options;
		const known = logs[sender].length;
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
		// Old messages come too, and in any order. One that brings an entry is the newest, whatever its clock says.
		if (openedAt > this.#peersVisit.openedAt || logs[sender].length > known) this.#peersVisit = { openedAt, isClosing };
		else if (openedAt === this.#peersVisit.openedAt) this.#peersVisit.isClosing ||= isClosing;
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
		const isDue =
			logs[role].length > this.#sent || (this.#asked && this.#hasNews) || (this.#wantsAnswer && !this.#resend);
		if (isDue || this.#goodbye === 'due') this.#send(this.#reach);
		else if (this.#asked && this.#hasCrossed(this.#asked)) this.#asked = null;
		// This answer is delayed, so that a peer which repeats itself cannot make us flood a relay.
		else if (this.#asked) this.#answer ??= setTimeout(() => this.#send('a few relays'), delays.repeatedAnswer);
		this.#hasNews = false;
	}

	/** The next `flush` tells the peer that this player is closing the game. */
	sayGoodbye(): void {
		this.#goodbye = 'due';
	}

	stop(): void {
		clearTimeout(this.#resend);
		clearTimeout(this.#answer);
		this.#resend = this.#answer = undefined;
	}

	/** The longer that a message may have to wait, the more copies it needs. */
	get #reach(): Reach {
		const { role, logs } = this.#options;
		if (this.#goodbye) return this.#wantsAnswer ? 'every relay' : 'a few relays';
		const isResuming = this.#sent < 0 && logs[otherRole(role)].length > 0;
		return isResuming || this.hasPeerClosed ? 'a few relays' : 'one relay';
	}

	/** Says whether the answer to a question was on its way already when that was asked. */
	#hasCrossed(asked: Holdings): boolean {
		const last = this.#last;
		return !!last && performance.now() - last.at < delays.crossing && roles.every((it) => asked[it] >= last.from[it]);
	}

	get #wantsAnswer(): boolean {
		const isLacking = roles.some((author) => this.#claimed[author] > this.#options.logs[author].length);
		return isLacking || this.#hasMoreThanReplies(this.acknowledged);
	}

	/** A reply needs no acknowledgement, since whoever lacks it asks the question again. */
	#hasMoreThanReplies(first: number): boolean {
		const { role, logs } = this.#options;
		return logs[role].entries.slice(first).some(({ body }) => parseEntry(body)?.type !== 'reply');
	}

	#send(reach: Reach, delay?: number): void {
		const { role, logs, send, isSlowed, onSilence } = this.#options;
		const resendAfter = delay ?? (isSlowed() ? delays.slowedResend : delays.firstResend);
		const peer = otherRole(role);
		const holds = { host: logs.host.length, guest: logs.guest.length };
		const asked = this.#asked ?? { ...holds, [role]: this.acknowledged };
		const wantsAnswer = this.#wantsAnswer;
		const due = [...logs[peer].linkedFrom(asked[peer]), ...logs[role].linkedFrom(asked[role])];
		const entries = withinBudget(due);
		// The first message after starting asks for an answer too, so that the peer need not wait for its timer.
		const isFirst = this.#sent < 0;
		const isClosing = this.#goodbye !== null;
		// On the local network only an answer shows that the last message has arrived.
		const isLast = isClosing && this.isUnsent(true);
		this.stop();
		this.#asked = null;
		this.#sent = holds[role];
		this.#goodbye &&= 'said';
		this.#last = entries.length === due.length ? { at: performance.now(), from: asked } : null;
		const visit = { openedAt: this.#openedAt, ...(isClosing && { isClosing }) };
		send({ holds, entries, wantsAnswer: wantsAnswer || isFirst || isLast, ...visit }, reach);
		if (!wantsAnswer) return;
		this.#resend = setTimeout(() => {
			this.isPeerSilent = true;
			this.#send('a few relays', Math.min(3 * resendAfter, delays.longestResend));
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
