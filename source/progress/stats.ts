import type { Summary } from '../storage/formats.js';
import { botNamed } from './opponents.js';

export type Tally = {
	readonly games: number;
	readonly wins: number;
	readonly losses: number;
	readonly assisted: number;
	/** The mean covers the games that were won by sinking the fleet, and is null if none was. */
	readonly meanShotsToWin: number | null;
	/** The personal best, which a game with a chosen seed or with hints can't set. */
	readonly fewestShotsToWin: number | null;
};

export type Stats = Tally & {
	readonly results: readonly (Tally & { readonly rules: string; readonly size: number; readonly opponent: string })[];
	/** `current` counts wins in a row, or losses if it is below zero. */
	readonly streaks: { readonly current: number; readonly mostWins: number; readonly mostLosses: number };
	/** The latest games, oldest first. */
	readonly recent: readonly Pick<Summary, 'result' | 'shots'>[];
	/** There is a figure for each game that was played without hints, oldest first. */
	readonly accuracy: readonly number[];
	/** `shares` says how often each cell held a ship, row by row, on the board that was played on most. */
	readonly hiding: { readonly games: number; readonly shares: readonly (readonly number[])[] } | null;
};

const mostRecent = 50;

/** Takes the summaries oldest first. Only finished games with one person at this machine, and an opponent, count. */
export function statsOf(summaries: readonly Summary[]): Stats {
	const games = summaries.filter(
		({ people, result, daily, occupants }) =>
			people === 1 && result !== 'unfinished' && !daily && occupants?.[0] !== 'nobody',
	);
	return {
		...tallyOf(games),
		results: grouped(games, (game) => `${rulesOf(game)}\n${game.size}\n${opponentOf(game)}`).map((group) => ({
			rules: rulesOf(group[0]),
			size: group[0].size,
			opponent: opponentOf(group[0]),
			...tallyOf(group),
		})),
		streaks: streaksOf(games),
		recent: games.slice(-mostRecent).map(({ result, shots }) => ({ result, shots })),
		accuracy: games.flatMap(({ accuracy, assisted }) => (accuracy === undefined || assisted ? [] : [accuracy])),
		hiding: hidingOf(games),
	};
}

/** The player never set up the house rules of a mission, so those are not called custom. */
function rulesOf({ ruleSet, mission }: Summary): string {
	return mission && ruleSet === 'custom' ? 'campaign' : ruleSet;
}

/** Gives `Hunter`, or `Hunter x2, Random`. An outside bot with a built-in bot's name is marked, to keep them apart. */
export function opponentOf({ opponents, occupants }: Summary): string {
	const marks = opponents.map((name, at) => (occupants?.[at] === 'outside' && botNamed(name) ? ' (outside)' : ''));
	if (opponents.length === 1) return opponents[0] + marks[0];
	const kinds = opponents.map((name, at) => name.replace(/ \d+$/, '') + marks[at]).sort();
	return grouped(kinds, (name) => name)
		.map((group) => (group.length > 1 ? `${group[0]} x${group.length}` : group[0]))
		.join(', ');
}

/** The largest group comes first. */
function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[][] {
	const groups = new Map<string | number, Item[]>();
	for (const item of items) {
		const key = keyOf(item);
		if (!groups.get(key)?.push(item)) groups.set(key, [item]);
	}
	return [...groups.values()].sort((one, other) => other.length - one.length);
}

function tallyOf(games: readonly Summary[]): Tally {
	const wins = games.filter(({ result }) => result === 'win');
	const sinkings = wins.filter(({ byForfeit }) => !byForfeit);
	const shots = sinkings.map((game) => game.shots);
	const unaided = sinkings.filter(({ seeded, assisted }) => !seeded && !assisted).map((game) => game.shots);
	return {
		games: games.length,
		wins: wins.length,
		losses: games.length - wins.length,
		assisted: games.filter(({ assisted }) => assisted).length,
		meanShotsToWin: shots.length > 0 ? shots.reduce((sum, count) => sum + count) / shots.length : null,
		fewestShotsToWin: unaided.length > 0 ? unaided.reduce((least, count) => Math.min(least, count)) : null,
	};
}

function streaksOf(games: readonly Summary[]): Stats['streaks'] {
	let [current, mostWins, mostLosses] = [0, 0, 0];
	for (const { result } of games) {
		current = result === 'win' ? Math.max(0, current) + 1 : Math.min(0, current) - 1;
		[mostWins, mostLosses] = [Math.max(mostWins, current), Math.max(mostLosses, -current)];
	}
	return { current, mostWins, mostLosses };
}

function hidingOf(games: readonly Summary[]): Stats['hiding'] {
	const placed = games.filter(({ hiding }) => hiding.length > 0);
	const [group] = grouped(placed, ({ size }) => size);
	if (!group) return null;
	const { size } = group[0];
	const counts = new Float64Array(size * size);
	for (const { hiding } of group) for (const cell of hiding) counts[cell]++;
	const shares = Array.from(counts, (count) => count / group.length);
	const rows = Array.from({ length: size }, (_, row) => shares.slice(row * size, (row + 1) * size));
	return { games: group.length, shares: rows };
}

/** The fewest shots that a win has taken. `beaten` is the best before this game, if this one is new. */
export type PersonalBest = {
	readonly opponent: string;
	readonly shots: number;
	readonly isNew: boolean;
	readonly beaten: number | null;
};

/** Compares a game with those against the same opponents by the same named rules. Null if there is no best to give. */
export function personalBestOf(own: Summary, earlier: readonly Summary[]): PersonalBest | null {
	if (own.people !== 1 || own.ruleSet === 'custom' || own.daily || own.mission) return null;
	const isAlike = (it: Summary): boolean =>
		it.ruleSet === own.ruleSet && it.size === own.size && opponentOf(it) === opponentOf(own);
	const [now, beaten] = [[own], earlier.filter(isAlike)].map((games) => statsOf(games).fewestShotsToWin);
	const opponent = opponentOf(own);
	if (now !== null && now < (beaten ?? Infinity)) return { opponent, shots: now, isNew: true, beaten };
	return beaten === null ? null : { opponent, shots: beaten, isNew: false, beaten: null };
}
