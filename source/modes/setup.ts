import { type BotSpec, type BuiltInName, isBuiltIn, nameOfBot } from '../agents/spec.js';
import { defaultBot } from '../bots/strategies.js';
import { createRandom, freshSeed, type Random } from '../engine/random.js';
import { conventionsOf, type RuleSetName, type Rules, ruleSetOf, ruleSets, sameRules } from '../engine/rules.js';
import { capitalised, numberedNamesakes, printable } from '../engine/text.js';
import type { Daily } from '../storage/formats.js';

/** The choices that are made before a game, in the menu or by flags. */
export type Setup = {
	/** Only a title: `rules` alone decide how the game is played. */
	readonly ruleSet: RuleSetName | 'custom';
	readonly rules: Rules;
	/** Who sits at each seat. `remote` is a person on another machine. */
	readonly seats: readonly (BotSpec | 'human' | 'remote')[];
	readonly seed: string;
	/** The player chose the seed. Such a game must repeat, so it neither uses stored habits nor adds to them. */
	readonly isSeeded: boolean;
	readonly autoPlace: boolean;
	/** By seat. A seat without one is called after whoever fills it. */
	readonly names?: readonly (string | undefined)[];
	/** The games before this one, if it is a rematch. */
	readonly series?: Series;
	/** Two people see only the boards that they shoot at, and so never hide the screen. */
	readonly sharesScreen?: boolean;
	/** The seats of people who are out, and are watching the computers play on. */
	readonly watchers?: readonly number[];
	/** The seconds that one call to an outside bot may take. */
	readonly timeout?: number;
	readonly daily?: Daily;
};

/** How many games have been played in a row, and how many of them each seat has won. */
export type Series = { readonly games: number; readonly wins: readonly number[] };

const soloRules: Rules = { ...ruleSets.classic, solo: true };

/** The most characters in a person's name. */
export const longestName = 16;

/** Moving a ship needs the sight of it, and with a third seat one person's shots are secret from another. */
export function canShareScreen({ seats, rules }: Pick<Setup, 'seats' | 'rules'>): boolean {
	return seats.length === 2 && seats.every((spec) => spec === 'human') && rules.moves === 0;
}

type Choices = {
	readonly opponents?: readonly (BotSpec | 'human')[];
	readonly seed?: string;
	readonly autoPlace?: boolean;
};

/** Flags and the set-up screen can turn one rule set into another, or into none. Melee's numbers are always open. */
export function titleOf(asked: Setup['ruleSet'], rules: Rules): Setup['ruleSet'] {
	if (asked === 'melee' && sameRules(rules, ruleSets.melee, ['size', 'seats', 'scanSize'])) return asked;
	return ruleSetOf(rules);
}

/** Seats you first, and fills the other seats from `opponents` in turn. */
export function makeSetup(ruleSet: Setup['ruleSet'], rules: Rules, choices: Choices = {}): Setup {
	const { opponents = [defaultBot(rules)], seed = freshSeed(), autoPlace = false } = choices;
	const others = Array.from({ length: rules.seats - 1 }, (_, seat) => opponents[seat % opponents.length]);
	return {
		ruleSet: titleOf(ruleSet, rules),
		rules,
		seats: ['human', ...others],
		seed,
		isSeeded: choices.seed !== undefined,
		autoPlace: autoPlace || conventionsOf(rules).dealtFleets,
	};
}

/** The other seat is never asked, so any bot can fill it. */
export function dailySetup(daily: Daily): Setup {
	const choices = { opponents: ['random'], seed: daily.date, autoPlace: true } as const;
	return { ...makeSetup('classic', soloRules, choices), isSeeded: false, names: [undefined, 'Hidden fleet'], daily };
}

/** The same again with new fleets. The seed follows from the old one, so a seeded series repeats as a whole. */
export function rematchOf(setup: Setup, winner: number | null = null): Setup {
	return { ...setup, seed: streamOf(setup, 'rematch').state().join(' '), series: seriesAfter(setup, winner) };
}

export function seriesAfter({ seats, series }: Setup, winner: number | null): Series {
	const wins = seats.map((_, seat) => (series?.wins[seat] ?? 0) + Number(seat === winner));
	return { games: (series?.games ?? 0) + 1, wins };
}

/** Each use of chance has a stream of its own, so that drawing from one never disturbs another. */
export function streamOf(setup: Setup, ...purpose: readonly (string | number)[]): Random {
	return createRandom(seedOf(setup, ...purpose));
}

export function seedOf({ seed }: Setup, ...purpose: readonly (string | number)[]): string {
	return [seed, ...purpose].join('/');
}

export function humanSeats({ seats }: Setup): number[] {
	return seats.flatMap((spec, seat) => (spec === 'human' ? [seat] : []));
}

/** What each seat is called on screen. Namesakes are numbered. */
export function seatNames({ seats, names = [] }: Setup): string[] {
	const usual = numberedNamesakes(seats.map((spec) => (spec === 'human' ? 'Player' : capitalised(nameOfBot(spec)))));
	return numberedNamesakes(usual.map((name, seat) => printable(names[seat]?.trim() ?? '', 40) || name));
}

/** The built-in bot that `seatNames` would call by this name. */
export function botNamed(name: string): BuiltInName | null {
	const bot = name.replace(/ \d+$/, '').toLowerCase();
	return isBuiltIn(bot) ? bot : null;
}

/** The seat that learns the player's habits from this game, if any. In a crowd it would see too little of them. */
export function learnerSeat({ seats, isSeeded }: Setup): number | null {
	const isDuel = seats.length === 2 && seats.includes('human') && seats.includes('admiral');
	return isDuel && !isSeeded ? seats.indexOf('admiral') : null;
}

export function isHotSeat(setup: Setup): boolean {
	return humanSeats(setup).length > 1;
}

/** No save can make a program run, so a game against an outside bot can only be replayed. */
export function canResume({ seats }: Setup): boolean {
	return seats.every((spec) => typeof spec === 'string');
}
