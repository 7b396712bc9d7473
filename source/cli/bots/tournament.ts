import type { PlayedContest, Standing } from '../../arena/standings.js';
import type { RunFacts } from './figures.js';

/** What `arena --json` prints. */
export type TournamentResult = RunFacts & {
	readonly standings: readonly Standing[];
	/** Every entry that did not play. */
	readonly skipped: readonly { readonly name: string; readonly path: string | null; readonly reason: string }[];
};

/** All that the reports of a tournament are made from. */
export type Tournament = {
	readonly result: TournamentResult;
	readonly contests: readonly PlayedContest[];
	/** The length of a whole contest. */
	readonly games: number;
	/** The first bot of a gauntlet, or null in a round robin. */
	readonly champion: string | null;
};

/** Gives a function that finds the contest between two bots, if they have met. */
export function contestFinder({ contests }: Tournament): (one: Standing, other: Standing) => PlayedContest | undefined {
	const byNames = new Map(
		contests
			.filter(({ games }) => games > 0)
			.flatMap((it) => [it.names, it.names.toReversed()].map((names) => [names.join('\n'), it])),
	);
	return (one, other) => byNames.get(`${one.name}\n${other.name}`);
}
