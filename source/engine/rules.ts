import { houseRuleNames } from './house-rules.js';

/** Everything that tells one game from another. A rule set is only a name for one such value. */
export type Rules = {
	/** The board has this many rows and columns. */
	readonly size: number;
	/** The length of each ship. */
	readonly ships: readonly number[];
	/** How many fleets take part. */
	readonly seats: number;
	readonly sinking: 'all-cells' | 'any-hit';
	/** How many times each seat may move a ship. */
	readonly moves: number;
	/** How many times each seat may scan. */
	readonly scans: number;
	/** The side of the square that a scan shows. */
	readonly scanSize: number;
	/** A turn is one shot for each ship afloat, all chosen before any is answered. */
	readonly salvo?: boolean;
	/** Ships may not touch, even at a corner. */
	readonly noTouch?: boolean;
	/** A hit keeps the turn. */
	readonly shootAgain?: boolean;
	/** A hit says which ship it struck. */
	readonly nameHits?: boolean;
	/** Only seat 0 fires, at a fleet that doesn't fire back. */
	readonly solo?: boolean;
	/** @internal Cells are written `B7`, and every ship has a name. It is no rule: only a screen sets it, on its own copy. */
	readonly isOnScreen?: true;
};

export const limits = { size: 26, ships: 26, seats: 8, allowance: 99 } as const;

/** Conventions that follow from the rules. Code asks for the one it needs, so that each can become a rule. */
type Conventions = {
	/** A cell is written `B7`, or `(1,6)`. */
	readonly notation: 'lettered' | 'numbered';
	/** Everyone who is afloat when a round begins fires in it. */
	readonly simultaneousRounds: boolean;
	/** A cell may be shot twice. */
	readonly repeatShots: boolean;
	/** People get a random fleet, and don't place one. */
	readonly dealtFleets: boolean;
	/** Unless another is chosen, the opponent fires at random. */
	readonly randomOpponent: boolean;
	/** A board shows a ship as its letter, in lower case once it has sunk. */
	readonly letteredShips: boolean;
};

/** The board game's conventions, and the lab's. Stored rules tell the two apart by `sinking` alone. */
const conventions: Readonly<Record<Rules['sinking'], Conventions>> = {
	'all-cells': {
		notation: 'lettered',
		simultaneousRounds: false,
		repeatShots: false,
		dealtFleets: false,
		randomOpponent: false,
		letteredShips: false,
	},
	'any-hit': {
		notation: 'numbered',
		simultaneousRounds: true,
		repeatShots: true,
		dealtFleets: true,
		randomOpponent: true,
		letteredShips: true,
	},
};

export function conventionsOf(rules: Rules): Conventions {
	return conventions[rules.sinking];
}

export function forScreen(rules: Rules): Rules {
	return { ...rules, isOnScreen: true };
}

/** Whether a ship can be hit and stay afloat. */
export function canBeDamaged(rules: Rules): boolean {
	return rules.sinking === 'all-cells';
}

/** The rounds that a bot gets to end a game. Where a cell may be shot twice, two bots could miss for ever. */
export function roundLimitOf({ size, seats }: Rules): number {
	// Even a bot that fires blindly needs far fewer than 20 shots a cell.
	return 20 * size ** 2 * (seats - 1);
}

const classic: Rules = {
	size: 10,
	ships: [5, 4, 3, 3, 2],
	seats: 2,
	sinking: 'all-cells',
	moves: 0,
	scans: 0,
	scanSize: 2,
};

const quick: Rules = { ...classic, size: 6, ships: [4, 3, 2, 2], sinking: 'any-hit' };

export const ruleSets = {
	classic,
	quick,
	tactics: { ...quick, moves: 1, scans: 1 },
	melee: { ...quick, seats: 3, moves: 3, scans: 3 },
	salvo: { ...classic, salvo: true },
	russian: { ...classic, ships: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], noTouch: true, shootAgain: true },
} as const satisfies Record<string, Rules>;

export type RuleSetName = keyof typeof ruleSets;

export const ruleSetNames = Object.keys(ruleSets) as readonly RuleSetName[];

export function hasClassicFleet(rules: Rules): boolean {
	return !conventionsOf(rules).letteredShips && sameLengths(rules.ships, classic.ships);
}

/** Whether two sets of rules make the same game, apart from the numbers that are `open`. */
export function sameRules(one: Rules, other: Rules, open: readonly (keyof Rules)[] = []): boolean {
	const plain: (keyof Rules)[] = ['size', 'seats', 'sinking', 'moves', 'scans'];
	if (one.scans > 0) plain.push('scanSize');
	return (
		sameLengths(one.ships, other.ships) &&
		plain.every((key) => open.includes(key) || one[key] === other[key]) &&
		houseRuleNames.every((rule) => !one[rule] === !other[rule])
	);
}

export function ruleSetOf(rules: Rules): RuleSetName | 'custom' {
	return ruleSetNames.find((name) => sameRules(rules, ruleSets[name])) ?? 'custom';
}

function sameLengths(one: readonly number[], other: readonly number[]): boolean {
	return one.length === other.length && one.every((length, index) => length === other[index]);
}

/** The same rules on another board. The scan shrinks if it must. */
export function resized(rules: Rules, size: number): Rules {
	return { ...rules, size, scanSize: Math.min(rules.scanSize, size) };
}
