const minute = 60_000;

/** The strictest public relay that is known takes this many posts a minute from one address. */
const ration = 6;

/** With a burst of three, this gap never puts more than the ration into one minute. */
const cautious = { gap: 16_000, burst: 3 } as const;

/** A gap that a refusal has taught is halved for each `halfLife` that passes without another. */
const taught = { firstGap: 10_500, longestGap: 10 * minute, growth: 1.25, halfLife: 20 * minute } as const;

/** How often one relay may be posted to. Every time is in milliseconds, on a clock that never goes back. */
export class Budget {
	readonly #isCautious: boolean;
	#refusal = { at: 0, gap: 0, isAddressShared: false };
	/** The whole burst is at hand again from this time on. */
	#fullAt = 0;
	#posts: { readonly at: number; readonly isOwn: boolean }[] = [];

	/** Unless the budget `isCautious`, it has no limit until the relay refuses a post. */
	constructor(isCautious: boolean) {
		this.#isCautious = isCautious;
	}

	get hasBeenRefused(): boolean {
		return this.#refusal.gap > 0;
	}

	/** Takes on what another relay's refusal has taught, unless this one has a limit of its own. */
	follow(other: Budget): void {
		if (!this.hasBeenRefused) this.#refusal = other.#refusal;
	}

	/** Gives the time until the next post. A spare copy must leave room for another post straight after it. */
	waitFor(now: number, isSpare: boolean): number {
		const gap = this.#taughtGap(now);
		const counted = this.#posts.filter(({ isOwn }) => isOwn || this.#refusal.isAddressShared);
		const after = (place: number, gaps: number): number => (counted.at(-place)?.at ?? -Infinity) + gaps * gap;
		const inBurst = this.#fullAt - (cautious.burst - (isSpare ? 2 : 1)) * cautious.gap;
		return Math.max(
			0,
			after(1, isSpare ? 3 : 1) - now,
			after(ration, ration) - now,
			this.#isCautious ? inBurst - now : 0,
		);
	}

	/** The other player's posts are noted too, since a relay rations two players behind one router as one. */
	notePost(now: number, isOwn: boolean): void {
		if (isOwn) this.#fullAt = Math.max(this.#fullAt, now) + cautious.gap;
		this.#posts = [...this.#posts.filter(({ at }) => at > now - minute - this.#refusal.gap), { at: now, isOwn }];
	}

	/** Slows down to under the rate that has just been refused, and gives the time that the relay needs to recover. */
	tighten(now: number): number {
		const recent = this.#posts.filter(({ at }) => at > now - minute);
		const own = recent.filter(({ isOwn }) => isOwn).length;
		const byRate = taught.firstGap * Math.min(1, ration / Math.max(1, own - 1));
		const gap = Math.min(taught.longestGap, Math.max(byRate, taught.growth * this.#taughtGap(now)));
		this.#refusal = { at: now, gap, isAddressShared: own <= ration };
		const untilOldestLapses = (recent[0]?.at ?? now) + minute - now;
		return Math.min(Math.max(untilOldestLapses, 2 * gap), ration * gap);
	}

	/** Only time wears a refusal away. An acceptance says no more than that the slower rate works. */
	#taughtGap(now: number): number {
		return this.#refusal.gap / 2 ** Math.floor((now - this.#refusal.at) / taught.halfLife);
	}
}
