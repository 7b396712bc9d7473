import { openAgent } from '../agents/open.js';
import { type BotSpec, nameOfBot } from '../agents/spec.js';
import { Stopwatch } from '../agents/stopwatch.js';
import { isStrategyName } from '../bots/strategies.js';
import type { Action } from '../engine/action.js';
import { startGame } from '../engine/game.js';
import { createRandom } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { unwrap } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { shotsFired } from '../engine/view.js';
import { type Agent, Disqualification, type Ending } from '../match/agent.js';
import { type Authority, soloAuthority } from '../match/authority.js';
import { endingOf, endMatch, placeFleets, runMatch } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';
import { type Counters, claimGame, closingAfter, finishGame, isStopped } from './counters.js';
import { count, type Histogram } from './histogram.js';
import { addOffence, type Offences } from './offences.js';

export type Bench = {
	readonly bot: BotSpec;
	readonly rules: Rules;
	readonly games: number;
	readonly seed: string;
	readonly counters: Counters;
};

export type BenchResult = {
	readonly shots: Histogram;
	readonly milliseconds: Histogram;
	readonly offences: Offences;
};

/** Has fresh bots sink random fleets that don't fire back. Each game is seeded by its number, so threads can share them out. */
export async function runBench({ bot, rules, games, seed, counters }: Bench): Promise<BenchResult> {
	const result: BenchResult = { shots: new Map(), milliseconds: new Map(), offences: {} };
	// The bot's own fleet says nothing about its target. Another seed here would change what `--seed` gives.
	const ownFleet = randomFleet(rules, createRandom('gunner'));
	for (let game = claimGame(counters); game < games && !isStopped(counters); game = claimGame(counters)) {
		const fleet = randomFleet(rules, createRandom(`${seed}/fleet/${game}`));
		const opened = await openAgent(bot, { seed: `${seed}/bot/${game}` });
		// A `Player` expects every call. A strategy would only spend time on hiding and learning.
		const agent = timed(isStrategyName(bot) ? { act: opened.act, place: () => ownFleet } : opened, result.milliseconds);
		const authority = soloAuthority(BattleshipModel.of(unwrap(startGame(rules, [ownFleet, fleet]))));
		const { reason } = await closingAfter(counters, [agent], () => playAlone(authority, agent, nameOfBot(bot)));
		if (reason === null) count(result.shots, shotsFired(authority.viewOf(0)).length);
		else if (!isStopped(counters)) addOffence(result.offences, reason);
		finishGame(counters);
	}
	return result;
}

async function playAlone(authority: Authority, agent: Agent, name: string): Promise<Ending> {
	let ending: Ending;
	try {
		await placeFleets(authority.viewOf(0).rules, [agent], [name, 'bench']);
		await runMatch(authority, [agent]);
		ending = endingOf(authority.viewOf(0));
	} catch (error) {
		if (!(error instanceof Disqualification)) throw error;
		ending = { winner: null, reason: error.message };
	}
	await endMatch([agent], ending, authority);
	return ending;
}

/** Counts the time of each move, without any time for which the program was stopped. */
function timed({ act, ...rest }: Agent, milliseconds: Histogram): Agent {
	if (!act) return rest;
	const usageAtStart = process.cpuUsage();

	/** A built-in bot only computes, so it took no more than the game's processor time. That is slow to read. */
	function computingTime(elapsed: number): number {
		if (elapsed < 100) return elapsed;
		const { user, system } = process.cpuUsage(usageAtStart);
		return Math.min(elapsed, (user + system) / 1000);
	}

	async function awaitMove(answer: Promise<Action>, before: number): Promise<Action> {
		const stopwatch = new Stopwatch(Infinity);
		const timer = stopwatch.watch();
		const action = await answer.finally(() => clearInterval(timer));
		count(milliseconds, roundedTime(before + stopwatch.read()));
		return action;
	}

	return {
		...rest,
		act(view) {
			const start = performance.now();
			const answer = act(view);
			const computed = computingTime(performance.now() - start);
			if (answer instanceof Promise) return awaitMove(answer, computed);
			count(milliseconds, roundedTime(computed));
			return answer;
		},
	};
}

/** To about 2%, so that the histogram stays small. */
function roundedTime(milliseconds: number): number {
	return Math.exp(Math.round(Math.log(milliseconds) * 25) / 25);
}
