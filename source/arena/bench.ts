import { openAgent } from '../agents/open.js';
import { type BotSpec, nameOfBot } from '../agents/spec.js';
import { isStrategyName } from '../bots/strategies.js';
import { createRandom } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { ownOddsOf, recordOf } from '../engine/record.js';
import type { Rules } from '../engine/rules.js';
import { startSoloGame } from '../engine/solo.js';
import { shotsFired } from '../engine/view.js';
import { type Agent, Disqualification, type Ending } from '../match/agent.js';
import type { Authority } from '../match/authority.js';
import { endingOf, endMatch, placeFleets, runMatch } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';
import { type Counters, claimGame, closingAfter, finishGame, isStopped, stop } from './counters.js';
import { count, type Histogram } from './histogram.js';
import { gameLabel, OutFiles, type OutPlan, type WriteFailure } from './out-files.js';
import { Timeouts } from './timeouts.js';
import { timed } from './timing.js';
import { addViolation, type Violations } from './violations.js';

export type Bench = {
	readonly bot: BotSpec;
	readonly rules: Rules;
	readonly games: number;
	readonly seed: string;
	readonly timeout: number | undefined;
	readonly out: OutPlan;
	readonly counters: Counters;
};

export type BenchResult = {
	readonly shots: Histogram;
	readonly milliseconds: Histogram;
	readonly offences: Violations;
	/** The games that the bot forfeited after repeated time-outs. */
	readonly forfeited: number;
	readonly writeFailure?: WriteFailure;
};

/** Has a fresh bot sink a random fleet in each game. Games are seeded by number, so threads can share them. */
export async function runBench({ bot, rules, games, seed, timeout, out, counters }: Bench): Promise<BenchResult> {
	const [shots, milliseconds]: Histogram[] = [new Map(), new Map()];
	const offences: Violations = {};
	let forfeited = 0;
	const files = new OutFiles(out);
	const timeouts = new Timeouts();

	async function play(game: number): Promise<void> {
		const fleet = randomFleet(rules, createRandom(`${seed}/fleet/${game}`));
		const log = files.openLog(gameLabel(game, games), nameOfBot(bot));
		log?.beginGame(`game ${game + 1}`);
		const opened = await openAgent(bot, {
			seed: `${seed}/bot/${game}`,
			timeout,
			onEvent(event) {
				timeouts.note(event);
				log?.note(event);
			},
		});
		// A `Player` expects every call. A strategy would only spend time on hiding and learning.
		const bare = isStrategyName(bot) ? { act: opened.act, place: () => [] } : opened;
		const agent = timed(bare, (time) => count(milliseconds, roundedTime(time)));
		const authority = BattleshipModel.of(startSoloGame(rules, fleet));
		const ending = await closingAfter(counters, [agent], () => playAlone(authority, agent, nameOfBot(bot)));
		timeouts.endGame(ending.reason !== null);
		// A game that was cut short by the stop is not the bot's fault.
		if (isStopped(counters) && ending.reason !== null) return;
		const labels = {
			names: [nameOfBot(bot), 'Dealt fleet'],
			hiders: ['random', 'random'] as const,
			...ownOddsOf([opened]),
		};
		if (out.prefix !== null) files.writeRecord(gameLabel(game, games), { ...recordOf(authority.game), ...labels });
		const reason = ending.reason ?? (ending.winner === 0 ? null : `${nameOfBot(bot)} resigned.`);
		if (reason === null) count(shots, shotsFired(authority.viewOf(0)).length);
		else {
			addViolation(offences, reason);
			log?.noteFailure(`Disqualified. ${reason}`);
		}
	}

	for (let game = claimGame(counters); game < games && !isStopped(counters); game = claimGame(counters)) {
		if (timeouts.mustForfeit()) forfeited++;
		else await play(game);
		finishGame(counters);
		if (files.failure) stop(counters);
	}
	await files.flush();
	return { shots, milliseconds, offences, forfeited, writeFailure: files.failure };
}

async function playAlone(authority: Authority, agent: Agent, name: string): Promise<Ending> {
	let ending: Ending;
	try {
		await placeFleets(authority.viewOf(0).rules, [agent], [name, 'bench']);
		await runMatch(authority, [agent]);
		ending = endingOf(authority.viewOf(0));
	} catch (error) {
		if (!(error instanceof Disqualification)) throw error;
		// A fault in placing comes before the loop, which would have put it in the record.
		authority.submit(0, error.resignation);
		ending = { winner: null, reason: error.message };
	}
	await endMatch([agent], ending, authority);
	return ending;
}

/** Rounds to about 2%, so that the histogram stays small. */
function roundedTime(milliseconds: number): number {
	return Math.exp(Math.round(Math.log(milliseconds) * 25) / 25);
}
