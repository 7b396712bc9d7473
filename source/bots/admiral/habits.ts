import { indexOf } from '../../engine/cell.js';
import type { Knowledge } from '../../engine/knowledge.js';
import { entriesOf } from '../../engine/log.js';
import type { SeenShot } from '../../engine/observation.js';
import type { Rules } from '../../engine/rules.js';
import { type Evidence, evidenceOf } from '../../solver/evidence.js';
import { efforts, type Solution, solve } from '../../solver/solve.js';
import { leaned, leaningsFor } from './leanings.js';
import { type Beliefs, freshBeliefs, oddsOn, sharesOf, theories, updatedTrust } from './theories.js';

/** What admiral has learned of one opponent under one set of rules. It is plain data, and survives JSON. */
export type Habits = Beliefs & {
	readonly games: number;
	/** Recent games, oldest first. */
	readonly searches: readonly Search[];
};

/** The opponent's shots in one game, as cell numbers: those fired blind, and those that followed up a hit. */
export type Search = { readonly sought: readonly number[]; readonly followed: readonly number[] };

const searchesKept = 40;
/** How much of the count of where ships lay survives each game. */
const hauntsKept = 0.9;
/** A theory with less than this share of belief is not worth solving. */
const leastShare = 0.02;

/** The chance of each berth, over all the theories that the opponent's past and this game's answers support. */
export function believedBerths(evidence: Evidence, habits: Habits | undefined): Solution['berths'] {
	if (!habits) return solve(evidence, efforts.brisk).berths;
	const parts = sharesOf(habits.trust).flatMap((share, theory) => {
		// The plain theory always stays, because it alone can explain every game.
		if (theory > 0 && share < leastShare) return [];
		const { berths, likelihood } = oddsOn(theories[theory], evidence, habits);
		return [{ berths, weight: share * likelihood }];
	});
	const total = parts.reduce((sum, { weight }) => sum + weight, 0);
	if (!(total > 0)) return parts[0].berths;
	return parts[0].berths.map((chances, ship) => {
		const mixed = new Float64Array(chances.length);
		for (const { berths, weight } of parts) {
			for (let berth = 0; berth < mixed.length; berth++) mixed[berth] += (berths[ship][berth] * weight) / total;
		}
		return mixed;
	});
}

export function expectsApart(habits: Habits | undefined): boolean {
	const shares = habits ? sharesOf(habits.trust) : [];
	return shares.reduce((sum, share, theory) => sum + (theories[theory].apart ? share : 0), 0) > 0.9;
}

/** Learns from the answers to its own shots and from the shots that came in. It is never shown the other fleet. */
export function learn(knowledge: Knowledge, known?: Habits): Habits {
	const { rules, seat } = knowledge;
	const habits = known ?? { ...freshBeliefs(rules, leaningsFor(rules.size)), games: 0, searches: [] };
	const evidence = evidenceOf(knowledge, 1 - seat);
	const verdicts = theories.map((theory) => oddsOn(theory, evidence, habits));
	const [{ berths, likelihood: plain }] = verdicts;

	return {
		games: habits.games + 1,
		trust: updatedTrust(
			habits.trust,
			verdicts.map(({ likelihood }) => (plain > 0 ? likelihood / plain : 1)),
		),
		leanings: leaned(habits, evidence),
		haunts: habits.haunts.map((counts, ship) =>
			counts.map((count, berth) => Number((count * hauntsKept + berths[ship][berth]).toFixed(2))),
		),
		searches: [...habits.searches, searchIn(knowledge)].slice(-searchesKept),
	};
}

/** A shot this close to a damaged ship's hit, and in line with it, is taken to follow that hit up. */
const followingReach = 2;

function searchIn({ rules, seat, log }: Knowledge): Search {
	const [sought, followed] = [new Set<number>(), new Set<number>()];
	let wounds: SeenShot[] = [];
	for (const seen of entriesOf(log)) {
		if (seen.type !== 'shot' || seen.target !== seat) continue;
		const isFollowing = wounds.some(({ cell }) => {
			const [down, across] = [cell.row - seen.cell.row, cell.column - seen.cell.column];
			return down * across === 0 && Math.abs(down + across) <= followingReach;
		});
		(isFollowing ? followed : sought).add(indexOf(rules.size, seen.cell));
		if (seen.answer === 'hit') wounds.push(seen);
		if (seen.answer === 'sunk') wounds = wounds.filter(({ ship }) => ship !== seen.ship);
	}
	return { sought: [...sought], followed: [...followed] };
}

/** Whether habits that come from a file have the shape that these rules give them. */
export function fitsRules({ trust, leanings, haunts, searches }: Habits, rules: Rules): boolean {
	const fresh = freshBeliefs(rules, leaningsFor(rules.size));
	const shapeOf = (lists: readonly (readonly number[])[]): string => lists.map(({ length }) => length).join();
	return (
		shapeOf([trust, leanings, ...haunts]) === shapeOf([fresh.trust, fresh.leanings, ...fresh.haunts]) &&
		trust.every((share) => share > 0) &&
		searches.every(({ sought, followed }) => [...sought, ...followed].every((cell) => cell < rules.size ** 2))
	);
}
