import type { SeatedAgent } from './agent.js';

/** The calls of `observe` that agents have not yet finished. */
export class Backlog {
	readonly #agents: readonly SeatedAgent[];
	#unheard: { readonly seat: number; readonly heard: Promise<unknown> }[] = [];

	constructor(agents: readonly SeatedAgent[]) {
		this.#agents = agents;
	}

	get isEmpty(): boolean {
		return this.#unheard.length === 0;
	}

	add(seat: number, heard: Promise<unknown>): void {
		// Without a handler, Node would report a failure as unhandled before `clear` reaches it.
		heard.catch(() => {});
		this.#unheard.push({ seat, heard });
	}

	/** Awaits the calls in order, so that the earliest violation is thrown, however slow its agent is. */
	async clear(): Promise<void> {
		for (const agent of this.#agents) agent.flush?.();
		for (const { heard } of this.#unheard.splice(0)) await heard;
	}

	/** Awaits a seat's action and its earlier observations. On a failure, another seat's earlier one is thrown first. */
	async after<Value>(seat: number, answer: Promise<Value>): Promise<Value> {
		try {
			const own = this.#unheard.filter((each) => each.seat === seat);
			const [action] = await Promise.all([answer, ...own.map(({ heard }) => heard)]);
			this.#unheard = this.#unheard.filter((each) => !own.includes(each));
			return action;
		} catch (error) {
			await this.clear();
			throw error;
		}
	}
}
