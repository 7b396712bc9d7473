import { type BotSpec, nameOfBot } from '../agents/spec.js';
import { defaultBot } from '../bots/strategies.js';
import { type Hider, personUnder } from '../engine/fleet.js';
import { createRandom, freshSeed, type Random } from '../engine/random.js';
import { conventionsOf, type RuleSetName, type Rules, ruleSetOf, ruleSets, sameRules } from '../engine/rules.js';
import { capitalised, numberedNamesakes, printable } from '../engine/text.js';
import type { MatchScore } from '../progress/campaign.js';
import type { Mission } from '../progress/missions.js';
import type { Daily } from '../storage/formats.js';

/** Who plays, and by which rules. It is chosen in the menu or by flags. */
export type Lineup = {
	/** This is only a title: `rules` alone decide how the game is played. */
	readonly ruleSet: RuleSetName | 'custom';
	readonly rules: Rules;
	/** `remote` is a person on another machine, and `nobody` fills a seat that never has a turn. */
	readonly seats: readonly (BotSpec | 'human' | 'remote' | 'nobody')[];
	/** The player chose the seed. Such a game must repeat, so it neither uses stored habits nor adds to them. */
	readonly isSeeded: boolean;
	/** The player wants a random fleet, without a look at it first. */
	readonly autoPlace: boolean;
	/** A seat without a name is called after whoever fills it. */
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
	readonly mission?: Mission;
};

/** The computers' fleets follow from the seed, so screens are given only the lineup. */
export type Setup = Lineup & { readonly seed: string };

export function lineupOf({ seed: _, ...lineup }: Setup): Lineup {
	return lineup;
}

/** How many games have been played in a row, and how many of them each seat has won. */
export type Series = { readonly games: number; readonly wins: readonly number[] };

/** A menu offers this one first under any rules. Flags keep the defaults that the lab asks for. */
export const usualOpponent = 'hunter';

/** The most characters in a person's name. */
export const longestName = 16;

/** People must see a ship to move it, and with a third seat one person's shots are secret from another. */
export function canShareScreen({ seats, rules }: Pick<Lineup, 'seats' | 'rules'>): boolean {
	return seats.length === 2 && seats.every((spec) => spec === 'human') && rules.moves === 0;
}

type Choices = {
	readonly opponents?: readonly (BotSpec | 'human')[];
	readonly seed?: string;
	readonly autoPlace?: boolean;
};

/** Flags and the set-up screen can turn one rule set into another, or into none. A melee is a melee at any size. */
export function titleOf(asked: Lineup['ruleSet'], rules: Rules): Lineup['ruleSet'] {
	if (asked === 'melee' && sameRules(rules, ruleSets.melee, ['size', 'seats', 'scanSize'])) return asked;
	return ruleSetOf(rules);
}

/** Seats the player first, and fills the other seats from `opponents` in turn. */
export function makeLineup(ruleSet: Lineup['ruleSet'], rules: Rules, choices: Choices = {}): Lineup {
	const { opponents = [defaultBot(rules)], autoPlace = false } = choices;
	const others = Array.from({ length: rules.seats - 1 }, (_, seat) => opponents[seat % opponents.length]);
	return {
		ruleSet: titleOf(ruleSet, rules),
		rules,
		seats: ['human', ...others],
		isSeeded: choices.seed !== undefined,
		autoPlace,
	};
}

export function makeSetup(ruleSet: Lineup['ruleSet'], rules: Rules, choices: Choices = {}): Setup {
	return { ...makeLineup(ruleSet, rules, choices), seed: choices.seed ?? freshSeed() };
}

/** The player fires at a fleet that doesn't fire back. */
function soloLineup(rules: Rules): Lineup {
	const lineup = makeLineup('classic', { ...rules, solo: true }, { autoPlace: true });
	return { ...lineup, seats: ['human', 'nobody'], names: [undefined, 'Hidden fleet'] };
}

export function dailySetup(daily: Daily): Setup {
	return { ...soloLineup(ruleSets.classic), seed: daily.date, daily };
}

/** `score` is how the mission's match stands, if it is one. */
export function missionLineup(mission: Mission, [won, lost]: MatchScore): Lineup {
	const { rules, opponents, goal } = mission;
	const lineup = rules.solo ? soloLineup(rules) : makeLineup(ruleSetOf(rules), rules, { opponents });
	return { ...lineup, mission, series: goal.wins > 1 ? { games: won + lost, wins: [won, lost] } : undefined };
}

/** A rematch's seed follows from the old one, so that a seeded series repeats as a whole. */
export function rematchOf(setup: Setup, winner: number | null = null): Setup {
	return { ...setup, seed: streamOf(setup, 'rematch').state().join(' '), series: seriesAfter(setup, winner) };
}

export function seriesAfter({ seats, series }: Lineup, winner: number | null): Series {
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

export function humanSeats({ seats }: Lineup): number[] {
	return seats.flatMap((spec, seat) => (spec === 'human' ? [seat] : []));
}

/** What each seat is called on screen. Namesakes are numbered. */
export function seatNames({ seats, names = [] }: Lineup): string[] {
	const usual = numberedNamesakes(seats.map((spec) => (spec === 'human' ? 'Player' : capitalised(nameOfBot(spec)))));
	return numberedNamesakes(usual.map((name, seat) => printable(names[seat]?.trim() ?? '', 40) || name));
}

/** What fills each seat, as a record says it. It never holds a path or a command. */
export function occupantsOf({ seats }: Lineup): string[] {
	return seats.map((spec) => (typeof spec === 'string' ? spec : 'outside'));
}

/** Admiral learns the player's habits only in a game of two, since with more seats it sees too few of their shots. */
export function learnerSeat({ seats, isSeeded }: Lineup): number | null {
	const isDuel = seats.length === 2 && seats.includes('human') && seats.includes('admiral');
	return isDuel && !isSeeded ? seats.indexOf('admiral') : null;
}

/** Says whether people get a random fleet, by their own choice or by the rules. */
export function isDealt({ autoPlace, rules }: Lineup): boolean {
	return autoPlace || conventionsOf(rules).dealtFleets;
}

/** What is known of how each seat's fleet was laid out. */
export function hidersOf(lineup: Lineup): Hider[] {
	return lineup.seats.map((spec) => {
		if (spec === 'admiral') return 'balanced';
		return spec === 'remote' || (spec === 'human' && !lineup.autoPlace) ? personUnder(lineup.rules) : 'random';
	});
}

export function isHotSeat(lineup: Lineup): boolean {
	return humanSeats(lineup).length > 1;
}

/** No save can make a program run, so a game against an outside bot can only be replayed. */
export function canResume({ seats }: Lineup): boolean {
	return seats.every((spec) => typeof spec === 'string');
}
