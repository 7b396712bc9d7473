import { checkBot, openAgent } from '../agents/open.js';
import { wireName } from '../agents/player.js';
import type { BotEvent } from '../agents/process/bot-process.js';
import type { BotSpec } from '../agents/spec.js';
import type { Rules } from '../engine/rules.js';
import type { Agent } from '../match/agent.js';
import type { BotLog } from './bot-log.js';
import { referee, violationBy } from './referee.js';
import { timed } from './timing.js';

export type CheckPlan = {
	readonly bot: BotSpec;
	readonly name: string;
	readonly rules: Rules;
	readonly seed: string;
	readonly timeout: number | undefined;
	readonly log?: BotLog;
};

export type CheckProblem = {
	/** Both count from 1. The game is null while the bot is loading, and the turn before the first shot. */
	readonly game: number | null;
	readonly turn: number | null;
	readonly message: string;
	/** The bot's last output before the problem, which holds any stack trace. */
	readonly printed: string;
};

export type CheckResult = {
	readonly problem: CheckProblem | null;
	readonly games: number;
	readonly slowestMove: number;
	/** The optional classic calls that the bot lacks. */
	readonly missing: readonly string[];
};

/** A second game shows up whatever `new_game` fails to reset. */
const games = 2;
const mostPrinted = 8000;

/** Loads a bot and plays it against `random`, which wins so slowly that the bot gets a full game. */
export async function runCheck({ bot, name, rules, seed, timeout, log }: CheckPlan): Promise<CheckResult> {
	const missing = new Set<string>();
	let printed = '';
	let printedBeforeEnd = '';
	let lateFailure: string | null = null;
	let slowestMove = 0;
	let turn = 0;
	let isGivenViews = false;
	function onEvent(event: BotEvent): void {
		log?.note(event);
		if (event.type === 'print') printed = (printed + event.text).slice(-mostPrinted);
		else if (event.type === 'missing') missing.add(event.call);
		// A bot that is given views needs no memory, and so none of the optional calls.
		else if (event.type === 'request' && event.call === 'place') isGivenViews = true;
		else if (event.type === 'failure' && event.call === 'gameOver')
			lateFailure = `${wireName(event.call)} ${event.message}`;
		else if (event.type === 'request' && event.call === 'newGame') printed = printedBeforeEnd = '';
		else if (event.type === 'request' && event.call === 'gameOver') [printedBeforeEnd, printed] = [printed, ''];
	}
	const resultWith = (played: number, problem: CheckProblem | null): CheckResult => ({
		problem,
		games: played,
		slowestMove,
		missing: isGivenViews ? [] : [...missing],
	});

	log?.beginGame('loading');
	const fault = await checkBot(bot, rules, { seed, timeout, onEvent }, name);
	if (fault) return resultWith(0, { game: null, turn: null, message: fault, printed });
	const agent = timed(await openAgent(bot, { seed, timeout, onEvent }), (milliseconds) => {
		slowestMove = Math.max(slowestMove, milliseconds);
	});
	const watched: Agent = {
		...agent,
		act(view) {
			turn = view.round;
			return (agent as Required<Agent>).act(view);
		},
	};
	const others = await Promise.all(
		Array.from({ length: rules.seats - 1 }, (_, index) => openAgent('random', { seed: `${seed}/${index}` })),
	);
	try {
		for (let seat = 0; seat < games; seat++) {
			const game = seat + 1;
			turn = 0;
			log?.beginGame(`game ${game}`);
			const names = others.map(() => 'random').toSpliced(seat, 0, name);
			const played = await referee(rules, others.toSpliced(seat, 0, watched), names);
			const reason = violationBy(played, seat)?.replace(`${name}: `, '');
			if (reason)
				return resultWith(seat, { game, turn: turn || null, message: reason, printed: printedBeforeEnd || printed });
			if (played.record.actions.some((action) => action.type === 'resign' && action.seat === seat))
				return resultWith(seat, {
					game,
					turn,
					message: 'act resigned, so the game was not played out.',
					printed: printedBeforeEnd,
				});
			if (lateFailure) return resultWith(seat, { game, turn, message: lateFailure, printed });
		}
		return resultWith(games, null);
	} finally {
		await agent.close?.();
	}
}
