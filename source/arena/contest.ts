import { openAgent } from '../agents/open.js';
import type { BotSpec } from '../agents/spec.js';
import { defaultBot } from '../bots/strategies.js';
import { luckIn } from '../coach/luck.js';
import type { Hider } from '../engine/fleet.js';
import { createRandom } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import type { Rules } from '../engine/rules.js';
import type { Agent } from '../match/agent.js';
import type { BotLog } from './bot-log.js';
import { type Counters, closingAfter, finishGame, isStopped, stop } from './counters.js';
import { gameLabel, OutFiles, type OutPlan, type WriteFailure } from './out-files.js';
import { referee, violationBy } from './referee.js';
import { Timeouts } from './timeouts.js';
import { timed } from './timing.js';
import { addViolation, type Violations } from './violations.js';

export type ContestPlan = {
	readonly bots: readonly BotSpec[];
	readonly names: readonly string[];
	readonly rules: Rules;
	readonly games: number;
	readonly seed: string;
	readonly timeout: number | undefined;
	/** The fleets come from the seed, whatever the bots choose. */
	readonly dealsFleets?: boolean;
	readonly measuresLuck?: boolean;
	/** Nobody forfeits after repeated time-outs. */
	readonly playsEveryGame?: boolean;
	readonly out: OutPlan;
	readonly counters: Counters;
};

/** How one bot did in a contest. Games that it forfeited are not among its violations. */
export type BotTally = { wins: number; forfeited: number; offences: Violations; moves: number; milliseconds: number };

export type ContestResult = {
	games: number;
	readonly tallies: readonly BotTally[];
	/** For the first bot, a letter for each of the first games: W, D or L, in lower case after a disqualification. */
	outcomes: string;
};

/** For the first bot, `score` is 1 for a win, 0 for a draw and -1 for a loss. `luck` is the part of it that was luck. */
type GameScore = { readonly score: number; readonly luck: number };

const mostOutcomes = 10_000;
const timedGames = 20;

type Contestant = { readonly tally: BotTally; readonly timeouts: Timeouts; readonly log: BotLog | undefined };

/**
 * The games between one instance of each of two bots, with the first shot alternating. Users know it as a match. Where
 * the rules have more seats, the usual opponent fills them, and a game goes to whichever of the two finishes higher.
 */
export class Contest {
	readonly result: ContestResult;
	readonly files: OutFiles;
	readonly #plan: ContestPlan;
	readonly #contestants: readonly Contestant[];
	readonly #names: readonly string[];
	#agents: readonly Agent[] = [];

	constructor(plan: ContestPlan) {
		const { rules, names } = plan;
		this.#plan = plan;
		this.files = new OutFiles(plan.out);
		this.#contestants = names.map((name, index) => ({
			tally: { wins: 0, forfeited: 0, offences: {}, moves: 0, milliseconds: 0 },
			timeouts: new Timeouts(),
			log: this.files.openLog(`bot${index + 1}`, name),
		}));
		this.#names = [...names, ...new Array<string>(rules.seats - 2).fill(`${defaultBot(rules)} (extra)`)];
		this.result = { games: 0, tallies: this.#contestants.map(({ tally }) => tally), outcomes: '' };
	}

	async run(work: () => Promise<void>): Promise<void> {
		const { counters } = this.#plan;
		this.#agents = await Promise.all(this.#names.map((_, index) => this.#open(index)));
		await closingAfter(counters, this.#agents, work);
		await this.files.flush();
		if (this.files.failure) stop(counters);
	}

	get canGoOn(): boolean {
		return this.result.games < this.#plan.games && !this.files.failure && !isStopped(this.#plan.counters);
	}

	/** A game that a stop cut short gives null. */
	async playNext(): Promise<GameScore | null> {
		const forfeiter = this.#forfeiter();
		if (forfeiter !== null) {
			this.#contestants[forfeiter].tally.forfeited++;
			return this.#count(forfeiter === 0 ? -1 : 1);
		}
		const { rules, names, games, counters } = this.#plan;
		const game = this.result.games;
		const order = seatingFor(game, rules.seats);
		for (const [index, { log }] of this.#contestants.entries())
			log?.beginGame(`game ${game + 1} against ${names[1 - index]}`);
		const played = await referee(
			rules,
			order.map((index, seat) => this.#seated(index, seat)),
			order.map((index) => this.#names[index]),
		);
		// A game that was cut short by the stop is nobody's fault.
		if (isStopped(counters)) return null;
		const seats = [order.indexOf(0), order.indexOf(1)];
		const reasons = seats.map((seat) => violationBy(played, seat));
		for (const [index, { tally, timeouts, log }] of this.#contestants.entries()) {
			const reason = reasons[index];
			timeouts.endGame(reason !== null, reasons[1 - index] !== null);
			if (reason === null) continue;
			addViolation(tally.offences, reason);
			log?.noteFailure(`Disqualified. ${reason}`);
		}
		const score = Math.sign(played.ranks[seats[1]] - played.ranks[seats[0]]);
		if (game < mostOutcomes) this.result.outcomes += (reasons.some(Boolean) ? 'ldw' : 'LDW')[score + 1];
		const dealt = this.#plan.dealsFleets && { hiders: played.record.fleets.map((): Hider => 'random') };
		this.files.writeRecord(gameLabel(game, games), { ...played.record, ...dealt });
		// A score runs from -1 to 1, so it moves twice as far as a chance of winning.
		return this.#count(score, this.#plan.measuresLuck ? (seats[0] === 0 ? 2 : -2) * luckIn(played.record) : 0);
	}

	#count(score: number, luck = 0): GameScore {
		if (score !== 0) this.#contestants[score > 0 ? 0 : 1].tally.wins++;
		this.result.games++;
		finishGame(this.#plan.counters);
		return { score, luck };
	}

	/** The bot that must forfeit the next game, if any. If both keep timing out, they forfeit by turns. */
	#forfeiter(): number | null {
		if (this.#plan.playsEveryGame) return null;
		const [first, second] = this.#contestants.map(({ timeouts }) => timeouts);
		if (first.mustForfeit(second)) return second.mustForfeit(first) ? this.result.games % 2 : 0;
		return second.mustForfeit(first) ? 1 : null;
	}

	async #open(index: number): Promise<Agent> {
		const { bots, rules, timeout } = this.#plan;
		const seed = `${this.#plan.seed}/${index}`;
		if (index >= bots.length) return openAgent(defaultBot(rules), { seed });
		const { timeouts, log } = this.#contestants[index];
		return openAgent(bots[index], {
			seed,
			timeout,
			onEvent(event) {
				timeouts.note(event);
				log?.note(event);
			},
		});
	}

	/** Reading the clock costs the quickest bots a tenth of their time, so built-in bots are timed only at first. */
	#timed(index: number): Agent {
		const bot = this.#plan.bots.at(index);
		const isTimed = typeof bot === 'object' || (bot !== undefined && this.result.games < timedGames);
		if (!isTimed) return this.#agents[index];
		const { tally } = this.#contestants[index];
		return timed(this.#agents[index], (milliseconds) => {
			tally.moves++;
			tally.milliseconds += milliseconds;
		});
	}

	#seated(index: number, seat: number): Agent {
		const { dealsFleets, seed, bots } = this.#plan;
		const agent = this.#timed(index);
		if (!dealsFleets) return agent;
		const random = createRandom(`${seed}/fleet/${this.result.games}/${seat}`);
		return {
			...agent,
			async place(rules) {
				// A bot may count on being asked, and an illegal answer is still a violation.
				if (index < bots.length) await agent.place(rules);
				return randomFleet(rules, random);
			},
		};
	}
}

/** Who sits at each seat. The two swap every game, and after every second game all move round by one. */
function seatingFor(game: number, seats: number): number[] {
	const order = Array.from({ length: seats }, (_, seat) => (seat < 2 && game % 2 === 1 ? 1 - seat : seat));
	const shift = seats > 2 ? Math.floor(game / 2) % seats : 0;
	return [...order.slice(shift), ...order.slice(0, shift)];
}

/** `writeFailure` says why a file could not be written, which stops the whole run. */
export async function playContest(plan: ContestPlan): Promise<{ result: ContestResult; writeFailure?: WriteFailure }> {
	const contest = new Contest(plan);
	if (contest.canGoOn) {
		await contest.run(async () => {
			while (contest.canGoOn) await contest.playNext();
		});
	}
	return { result: contest.result, writeFailure: contest.files.failure };
}
