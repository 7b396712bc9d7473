import type { Cell } from '../engine/cell.js';
import { type Rules, sameRules } from '../engine/rules.js';
import { disqualificationOf } from '../engine/view.js';
import type { Fault } from './fault.js';
import type { Playback } from './playback.js';
import { judgedShots, scorecardOf, totalCost } from './review.js';
import { sumOf } from './sum.js';

// What many games say about each player in them.

/** What one kind of fault cost, and the costliest shot that had it. */
type FaultCost = {
	readonly kind: Fault['kind'];
	readonly times: number;
	readonly cost: number;
	readonly worst: { readonly file: string; readonly turn: number; readonly cell: Cell; readonly cost: number };
};

/** One seat's play in one game. */
export type Performance = {
	readonly file: string;
	readonly name: string;
	readonly rules: Rules;
	readonly isDisqualified: boolean;
	readonly strength: number | null;
	readonly shots: number;
	/** The sum of its shots' costs. */
	readonly cost: number;
	readonly faults: readonly FaultCost[];
};

/** One player's games by one set of rules. */
export type Digest = {
	readonly name: string;
	readonly rules: Rules;
	readonly games: number;
	readonly disqualified: number;
	/** The mean over the games that have a strength, and its standard error, which needs two of them. */
	readonly strength: number | null;
	readonly standardError: number | null;
	readonly accuracy: number | null;
	/** The mean cost of a game. */
	readonly cost: number;
	/** Costliest first, with their totals over all the games. */
	readonly faults: readonly FaultCost[];
	readonly worstGames: readonly Performance[];
};

const mostWorstGames = 3;

export function performancesIn(playback: Playback, file: string): Performance[] {
	const { names, rules } = playback;
	const judged = judgedShots(playback);
	return playback.seats.map((seat) => {
		const { shots, account } = scorecardOf(playback, seat, judged);
		const faults = shots.flatMap(({ fault, cost, cell, turn }) =>
			fault ? [{ kind: fault.kind, times: 1, cost, worst: { file, turn: turn.round, cell, cost } }] : [],
		);
		const isDisqualified = disqualificationOf(playback.viewAt(playback.end, seat), seat) !== null;
		return {
			file,
			name: names[seat],
			rules,
			isDisqualified,
			strength: account?.strength ?? null,
			shots: shots.length,
			cost: totalCost(shots),
			faults: byKind(faults),
		};
	});
}

/** Figures under different rules can't be compared, so a player has a digest for each. The strongest come first. */
export function digestsOf(performances: readonly Performance[]): Digest[] {
	const groups: { rules: Rules; byName: Map<string, Performance[]> }[] = [];
	for (const performance of performances) {
		const { rules, name } = performance;
		const group = groups.find((it) => sameRules(it.rules, rules)) ?? { rules, byName: new Map() };
		if (!groups.includes(group)) groups.push(group);
		if (!group.byName.has(name)) group.byName.set(name, []);
		group.byName.get(name)?.push(performance);
	}
	const order = (one: Digest, other: Digest): number =>
		(one.strength ?? Infinity) - (other.strength ?? Infinity) || (other.accuracy ?? 0) - (one.accuracy ?? 0);
	return groups.flatMap(({ byName }) => [...byName.values()].map(digestOf).sort(order));
}

function digestOf(games: readonly Performance[]): Digest {
	const strengths = games.flatMap(({ strength }) => strength ?? []);
	const { length } = strengths;
	const mean = sumOf(strengths) / length;
	const [shots, cost] = [sumOf(games.map((game) => game.shots)), sumOf(games.map((game) => game.cost))];
	return {
		name: games[0].name,
		rules: games[0].rules,
		games: games.length,
		disqualified: games.filter((game) => game.isDisqualified).length,
		strength: length > 0 ? mean : null,
		standardError:
			length > 1 ? Math.sqrt(sumOf(strengths.map((it) => (it - mean) ** 2)) / (length - 1) / length) : null,
		accuracy: shots > 0 ? 1 - cost / shots : null,
		cost: cost / games.length,
		faults: byKind(games.flatMap(({ faults }) => faults)),
		worstGames: games
			.filter((game) => game.cost > 0)
			.sort((one, other) => other.cost - one.cost)
			.slice(0, mostWorstGames),
	};
}

function byKind(faults: readonly FaultCost[]): FaultCost[] {
	const totals = new Map<Fault['kind'], FaultCost>();
	for (const fault of faults) {
		const { times = 0, cost = 0, worst = fault.worst } = totals.get(fault.kind) ?? {};
		totals.set(fault.kind, {
			kind: fault.kind,
			times: times + fault.times,
			cost: cost + fault.cost,
			worst: fault.worst.cost > worst.cost ? fault.worst : worst,
		});
	}
	return [...totals.values()].sort((one, other) => other.cost - one.cost);
}
