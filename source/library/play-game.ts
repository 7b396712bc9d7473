import { agentBehind } from '../agents/create-player.js';
import { defaultTimeout, type Player, takesViews } from '../agents/player.js';
import { playerAgent } from '../agents/player-agent.js';
import { suitsPlayer } from '../agents/spec.js';
import { localViewAgent } from '../agents/view-agent.js';
import type { ViewPlayer } from '../agents/view-player.js';
import { referee } from '../arena/referee.js';
import { checkRules } from '../engine/check-rules.js';
import { createRandom, freshSeed } from '../engine/random.js';
import type { GameRecord } from '../engine/record.js';
import { InputError, unwrap } from '../engine/result.js';
import { type Rules, ruleSets } from '../engine/rules.js';
import { quoted } from '../engine/text.js';
import type { Agent } from '../match/agent.js';

export type Verdict<Winner = number> = {
	/** The seat that won. It can be null only under rules that allow a draw, or have more than two seats. */
	readonly winner: Winner;
	/** Why a disqualification ended the game, or null if none did. */
	readonly reason: string | null;
	/** It has no fleets if the game ended before all were placed. */
	readonly record: GameRecord;
};

export type PlayOptions = {
	/** The default is `ruleSets.classic`. */
	readonly rules?: Rules;
	/** The seconds that one call may take. The default is 5. */
	readonly timeout?: number;
	/** Fixes the fleets that are dealt to a `ViewPlayer` that places none. */
	readonly seed?: string | number;
};

type NamedPlayer = { readonly name: string; readonly player: Player | ViewPlayer };

/** Referees one game, with a player for each seat of the rules. Seat 0 shoots first. */
export function playGame(
	seats: readonly NamedPlayer[],
	options?: PlayOptions & { readonly rules?: undefined },
): Promise<Verdict>;
export function playGame(seats: readonly NamedPlayer[], options: PlayOptions): Promise<Verdict<number | null>>;
export async function playGame(
	seats: readonly NamedPlayer[],
	options: PlayOptions = {},
): Promise<Verdict<number | null>> {
	const { timeout = defaultTimeout, seed = freshSeed() } = options;
	const rules = unwrap(checkRules(options.rules ?? ruleSets.classic));
	if (seats.length !== rules.seats)
		throw new InputError(`A game needs ${rules.seats === 2 ? 'two' : rules.seats} seats, not ${seats.length}.`);
	const names = seats.map(({ name }) => String(name));
	const agents = seats.map(({ player }, seat): Agent => {
		if (takesViews(Object(player)))
			return localViewAgent(player as ViewPlayer, timeout, seat, names, createRandom(`${seed}/${seat}`));
		const builtIn = agentBehind(player);
		// A built-in bot budgets work and not time, so it is never timed: a busy machine must not change a seeded result.
		if (suitsPlayer(rules))
			return { ...playerAgent(player as Player, builtIn ? Infinity : timeout), hasOwnOdds: builtIn?.hasOwnOdds };
		if (builtIn) return builtIn;
		throw new InputError(
			`${quoted(names[seat])} plays classic rules only. For other rules, give it "act" in place of "nextTarget".`,
		);
	});
	const { winner, reason, record } = await referee(rules, agents, names);
	return { winner, reason, record };
}
