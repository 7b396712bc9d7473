import { isCorner, isOnEdge } from '../../../engine/cell.js';
import type { Rules } from '../../../engine/rules.js';
import { endsOf, type Fleet, isAlongEdge, overlaps, type Ship } from '../../../engine/ship.js';
import { placementIndex, placementTable } from '../../../solver/placements.js';
import { type Located, shipsOf } from '../located.js';
import type { FleetTrait, Pattern } from './pattern.js';
import { sampleFleets } from './sample-fleets.js';
import { binomialTail, tailChance } from './tail-chance.js';

type Trait = {
	/** Whether the trait is counted in ships or in games. */
	readonly unit: 'ship' | 'game';
	/** A ship that was not located could add to the count. */
	readonly canBeMissed?: true;
	/** Admiral finds such ships sooner, so those that it missed are taken not to have it. */
	readonly isFoundFirst?: true;
	countIn(ships: Fleet, size: number): number;
};

/** A game counts only if this share of its ships was located, since the first found mostly show where admiral looks. */
const leastLocated = 2 / 3;

const withDirection = (ships: Fleet): Fleet => ships.filter(({ length }) => length > 1);
const touchesAnother = (ship: Ship, ships: Fleet): boolean => ships.some((it) => it !== ship && overlaps(ship, it, 1));

const traits: Readonly<Record<FleetTrait, Trait>> = {
	'ships-along-edge': { unit: 'ship', countIn: (ships, size) => ships.filter((it) => isAlongEdge(size, it)).length },
	'ships-off-edge': {
		unit: 'ship',
		isFoundFirst: true,
		countIn: (ships, size) => ships.filter((it) => !endsOf(it).some((end) => isOnEdge(size, end))).length,
	},
	horizontal: {
		unit: 'ship',
		countIn: (ships) => withDirection(ships).filter(({ direction }) => direction === 'horizontal').length,
	},
	vertical: {
		unit: 'ship',
		countIn: (ships) => withDirection(ships).filter(({ direction }) => direction === 'vertical').length,
	},
	touching: {
		unit: 'ship',
		canBeMissed: true,
		countIn: (ships) => ships.filter((it) => touchesAnother(it, ships)).length,
	},
	'one-along-edge': {
		unit: 'game',
		canBeMissed: true,
		countIn: (ships, size) => Number(ships.some((it) => isAlongEdge(size, it))),
	},
	corner: {
		unit: 'game',
		canBeMissed: true,
		countIn: (ships, size) => Number(ships.some((it) => endsOf(it).some((end) => isCorner(size, end)))),
	},
	apart: {
		unit: 'game',
		countIn: (ships) => Number(ships.length > 1 && !ships.some((it) => touchesAnother(it, ships))),
	},
	parallel: {
		unit: 'game',
		countIn(ships) {
			const directions = withDirection(ships).map(({ direction }) => direction);
			return Number(directions.length > 1 && new Set(directions).size === 1);
		},
	},
};

/** How often each trait was seen, and how seldom random fleets would show it that often. */
export function fleetPatterns(rules: Rules, games: readonly Located[]): Pattern[] {
	const sample = sampleFleets(rules);
	if (!sample) return [];
	const names = Object.keys(traits) as FleetTrait[];
	return [...names.map((name) => traitPattern(name, rules, games, sample)), ...placePatterns(rules, games, sample)];
}

function traitPattern(name: FleetTrait, rules: Rules, games: readonly Located[], sample: readonly Fleet[]): Pattern {
	const { unit, canBeMissed = false, isFoundFirst = false, countIn } = traits[name];
	const seen = games.map((located) => {
		const ships = shipsOf(rules, located).filter((ship) => ship !== null);
		return { located, ships, count: countIn(ships, rules.size) };
	});
	const tested = seen.filter(({ ships }) => isFoundFirst || ships.length >= rules.ships.length * leastLocated);

	/** A cache: most games locate the same ships, which is all of them. */
	const sampled = new Map<string, number[]>();

	/** The count's distribution over the same ships of random fleets. The game is included, so its chance is never 0. */
	function distributionFor({ located, count }: (typeof seen)[number]): number[] {
		const isCompared = located.map((placement) => isFoundFirst || placement !== null);
		const sameShips = (fleet: Fleet): Fleet => fleet.filter((_, ship) => isCompared[ship]);
		const counts = sampled.get(isCompared.join()) ?? sample.map((fleet) => countIn(sameShips(fleet), rules.size));
		sampled.set(isCompared.join(), counts);
		const chances = new Array<number>(located.length + 1).fill(0);
		for (const it of [count, ...counts]) chances[it] += 1 / (sample.length + 1);
		return chances;
	}

	const total = (some: typeof seen): number => some.reduce((sum, { count }) => sum + count, 0);
	const couldBeMore = ({ located, ships, count }: (typeof seen)[number]): boolean =>
		located.includes(null) && count < (unit === 'ship' ? ships.length : 1);
	return {
		trait: name,
		count: total(seen),
		outOf: unit === 'ship' ? seen.flatMap(({ ships }) => ships).length : games.length,
		isLowerBound: canBeMissed && seen.some(couldBeMore),
		cells: [],
		chance: tailChance(tested.map(distributionFor), total(tested)),
	};
}

/** For each length of ship, the place that was used most. Ships of one length may swap places. */
function placePatterns({ size, ships }: Rules, games: readonly Located[], sample: readonly Fleet[]): Pattern[] {
	const lengths = [...new Set(ships)];
	return lengths.flatMap((length): Pattern[] => {
		const ofLength = <Item>(items: readonly Item[]): Item[] => items.filter((_, ship) => ships[ship] === length);
		const used = games.map(ofLength);
		const countOf = (placement: number): number => used.filter((it) => it.includes(placement)).length;
		const candidates = used.flat().filter((it) => it !== null);
		const [place] = candidates.sort((one, other) => countOf(other) - countOf(one));
		if (place === undefined) return [];
		const places = placementTable(size, length).ships;
		const sampled = sample.filter((fleet) => ofLength(fleet).some((ship) => placementIndex(size, ship) === place));
		const share = Math.max(sampled.length / sample.length, ofLength(ships).length / places.length);
		return [
			{
				trait: 'same-place',
				count: countOf(place),
				outOf: games.length,
				isLowerBound: used.some((it) => it.includes(null) && !it.includes(place)),
				cells: length === 1 ? [places[place]] : endsOf(places[place]),
				// The chance is multiplied up, since a repeat of any place by any ship would have been reported.
				chance: binomialTail(Math.min(1, share), games.length, countOf(place)) * places.length * lengths.length,
			},
		];
	});
}
