import type { SeatedAgent } from './agent.js';

/** The observations that agents have been given, and have yet to finish hearing. */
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
		// Node would report a failure as unhandled before its turn came.
		heard.catch(() => {});
		this.#unheard.push({ seat, heard });
	}

	/** Waits for them all in order, so that the earliest violation is the one that is thrown, however slow its agent. */
	async clear(): Promise<void> {
		for (const agent of this.#agents) agent.flush?.();
		for (const { heard } of this.#unheard.splice(0)) await heard;
	}

	/** A seat's action, once it has heard all that came before. If it fails, another seat may have failed first. */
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
