import { entriesOf, lastOf } from '../engine/log.js';
import type { Observation } from '../engine/observation.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { type Agent, Disqualification, type Ending, type SeatedAgent } from './agent.js';
import type { Authority } from './authority.js';
import { Backlog } from './backlog.js';

// Every game is played by these three in turn: placeFleets, runMatch and endMatch.

/** Tells every agent that the game has begun, even if one of them fails, and then asks each for its fleet. */
export async function placeFleets(rules: Rules, agents: readonly Agent[], names: readonly string[]): Promise<Fleet[]> {
	const failures: unknown[] = [];
	for (const [seat, agent] of agents.entries()) {
		try {
			await agent.begin?.(seat, names);
		} catch (error) {
			failures.push(error);
		}
	}
	if (failures.length > 0) throw failures[0];
	const fleets: Fleet[] = [];
	for (const agent of agents) fleets.push(await agent.place(rules));
	return fleets;
}

type News = { readonly seat: number; readonly seen: Observation };

/**
 * The one game loop: tell each seat what it saw, ask the seat whose turn it is, and submit its action. It runs until
 * the game ends or the signal aborts. A disqualified seat resigns; if it is too late for that, the error is thrown.
 */
export async function runMatch(
	authority: Authority,
	agents: readonly SeatedAgent[],
	signal?: AbortSignal,
): Promise<void> {
	const news: News[] = [];
	const collectNews = newsCollector(authority, agents, news);
	const backlog = new Backlog(agents);
	let changes = 0;
	let onChange = (): void => {};
	let onAbort = (): void => {};
	const unsubscribe = authority.subscribe(() => {
		changes++;
		collectNews();
		onChange();
	});
	signal?.addEventListener('abort', () => onAbort(), { once: true });
	/** Waits for an agent, or without one for the game to change. An abort ends either wait. */
	const waitFor = <Value>(pending?: Promise<Value>): Promise<Value | undefined> =>
		new Promise((resolve, reject) => {
			onAbort = () => resolve(undefined);
			if (pending) pending.then(resolve, reject);
			else onChange = onAbort;
		});

	try {
		while (!signal?.aborted && (news.length > 0 || !backlog.isEmpty || !authority.progress.outcome)) {
			try {
				const next = news.length > 0 && news.shift();
				if (next) {
					const heard = agents[next.seat].observe?.(next.seen);
					if (!(heard instanceof Promise)) continue;
					backlog.add(next.seat, heard);
					if (!agents[next.seat].flush) await waitFor(backlog.clear());
					continue;
				}
				const { turn, outcome } = authority.progress;
				if (outcome) {
					await waitFor(backlog.clear());
					continue;
				}
				const changesWhenAsked = changes;
				const answer = agents[turn].act?.(authority.viewOf(turn)) ?? agents[turn].wait?.();
				const action = answer instanceof Promise ? await waitFor(backlog.after(turn, answer)) : answer;
				// A seat may resign without being asked, and the answer is then out of date.
				if (signal?.aborted || changes > changesWhenAsked) continue;
				const refusal = action && authority.submit(turn, action);
				if (refusal) throw new Error(`Seat ${turn} chose an illegal action. ${refusal.message}`);
				if (changes === changesWhenAsked) await waitFor();
			} catch (error) {
				if (signal?.aborted) return;
				if (!(error instanceof Disqualification) || authority.submit(error.seat, error.resignation)) throw error;
				// The disqualification ended the game, so the remaining news is dropped. `endMatch` gives the reason.
				if (authority.progress.outcome) return;
			}
		}
	} finally {
		unsubscribe();
	}
}

/** Gives a function that adds to `news` whatever the agents that observe have seen since it was last called. */
function newsCollector(authority: Authority, agents: readonly SeatedAgent[], news: News[]): () => void {
	const observers = agents.flatMap((agent, seat) =>
		agent.observe ? [{ seat, told: authority.viewOf(seat).log.length }] : [],
	);
	return () => {
		// The Player API has the defender hear of a shot before the shooter does.
		const own: News[] = [];
		for (const observer of observers) {
			const { seat, log } = authority.viewOf(observer.seat);
			for (const seen of entriesOf(log, observer.told)) (seen.by === seat ? own : news).push({ seat, seen });
			observer.told = log.length;
		}
		for (const item of own) news.push(item);
	};
}

export function endingOf({ outcome, log }: View): Ending {
	const last = lastOf(log);
	return { winner: outcome?.winner ?? null, reason: last?.type === 'resign' ? last.reason : null };
}

/** Tells each agent how the game ended. There is no authority if it ended before the fleets were placed. */
export async function endMatch(agents: readonly SeatedAgent[], ending: Ending, authority?: Authority): Promise<void> {
	for (const [seat, agent] of agents.entries()) await agent.end?.(ending, authority?.viewOf(seat));
}
