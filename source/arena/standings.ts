import type { ContestResult } from './contest.js';
import { ratingsOf } from './ratings.js';
import { summariseViolations, type ViolationSummary } from './violations.js';

/** A contest between two bots, by name. `number` is in the names of its files. */
export type PlayedContest = ContestResult & { readonly number: number; readonly names: readonly string[] };

export type Standing = ViolationSummary & {
	readonly name: string;
	/** The bot's file or folder. Null for a built-in bot, and for a command that names no file. */
	readonly path: string | null;
	readonly wins: number;
	readonly draws: number;
	/** Disqualifications included. */
	readonly losses: number;
	/** A draw counts as half a win. */
	readonly winRate: number;
	/** The 95% Wilson interval of the win rate. */
	readonly interval: readonly [number, number];
	/** These three are null for a bot that has yet to play, or to move. */
	readonly rating: number | null;
	readonly ratingInterval: readonly [number, number] | null;
	readonly millisecondsPerMove: number | null;
	/** Games won against each of its opponents, by name. */
	readonly winsAgainst: Readonly<Record<string, number>>;
};

/** The standings, best rating first. After a full round robin, that is the order of win rates too. */
export function standingsOf(
	bots: readonly Pick<Standing, 'name' | 'path'>[],
	contests: readonly PlayedContest[],
): Standing[] {
	const scores = contests.map(({ names, games, tallies }) => ({
		pair: names.map((name) => bots.findIndex((bot) => bot.name === name)),
		games,
		firstWins: (games + tallies[0].wins - tallies[1].wins) / 2,
	}));
	const ratings = ratingsOf(bots.length, scores);
	const standings = bots.map(({ name, path }, place): Standing => {
		const own = contests.flatMap(({ names, games, tallies }) => {
			const side = names.indexOf(name);
			return side < 0 ? [] : [{ ...tallies[side], games, opponent: names[1 - side], losses: tallies[1 - side].wins }];
		});
		const [games, wins, losses, moves, milliseconds] = (
			['games', 'wins', 'losses', 'moves', 'milliseconds'] as const
		).map((field) => own.reduce((sum, contest) => sum + contest[field], 0));
		const draws = games - wins - losses;
		return {
			name,
			path,
			wins,
			draws,
			losses,
			...summariseViolations(own),
			winRate: (wins + draws / 2) / Math.max(1, games),
			interval: wilsonInterval(wins + draws / 2, games),
			...(ratings[place] ?? { rating: null, ratingInterval: null }),
			millisecondsPerMove: moves > 0 ? Number((milliseconds / moves).toPrecision(3)) : null,
			winsAgainst: Object.fromEntries(own.map((contest) => [contest.opponent, contest.wins])),
		};
	});
	const keyOf = ({ rating }: Standing): number => rating ?? -Number.MAX_SAFE_INTEGER;
	return standings.sort((one, other) => keyOf(other) - keyOf(one) || other.winRate - one.winRate);
}

/** Unlike the normal approximation, Wilson's interval has a width at 0% and 100%. */
export function wilsonInterval(wins: number, games: number): [number, number] {
	if (games === 0) return [0, 1];
	const z = 1.96;
	const centre = (wins + (z * z) / 2) / (games + z * z);
	const spread = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
	return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
