import * as v from 'valibot';
import { hiders } from '../engine/fleet.js';
import { formatVersionFor, houseRuleNames } from '../engine/house-rules.js';
import type { GameRecord } from '../engine/record.js';
import { limits } from '../engine/rules.js';
import { action, cell, listOf, ship, whole } from '../engine/schemas.js';
import { printable } from '../engine/text.js';
import { isDate } from './dates.js';

// The stored formats. These check shape and size; whether a game is legal is for the engine to say.

export const newestGameVersion = Math.max(
	...['solo', ...houseRuleNames].map((rule) => formatVersionFor({ [rule]: true })),
);

export const mostActions = 100_000;
const mostCells = limits.size ** 2;

const between = (least: number, most: number): v.GenericSchema<number> =>
	v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const natural = v.pipe(whole, v.minValue(0));
const name = v.pipe(
	v.string(),
	v.transform((text) => printable(text, 40)),
);

/** Each is `human`, `nobody`, a built-in bot's name, or `outside`. None is ever a path or a command. */
const occupants = listOf(name, limits.seats);

const cellNumbers = listOf(v.pipe(natural, v.maxValue(mostCells - 1)), mostCells);

export const rules = v.strictObject({
	size: whole,
	ships: listOf(whole, limits.ships),
	seats: whole,
	sinking: v.picklist(['all-cells', 'any-hit']),
	moves: whole,
	scans: whole,
	scanSize: whole,
	...v.entriesFromList(houseRuleNames, v.optional(v.boolean())),
});

const habits = v.object({
	games: natural,
	trust: listOf(between(0, 1), 100),
	leanings: listOf(between(-100, 100), 2 * mostCells),
	haunts: listOf(listOf(between(0, 100), 2 * mostCells), limits.ships),
	searches: listOf(v.object({ sought: cellNumbers, followed: cellNumbers }), 100),
	located: v.optional(listOf(listOf(v.nullable(v.pipe(natural, v.maxValue(2 * mostCells - 1))), limits.ships), 100)),
	styleFactors: v.optional(listOf(between(0.001, 1000), 100)),
});

/** The first of each is the default. */
export const settingChoices = {
	theme: ['standard', 'dark', 'light', 'colour-blind', 'monochrome'],
	glyphs: ['automatic', 'unicode', 'ascii'],
	art: ['automatic', 'pixels', 'characters'],
	pace: ['normal', 'fast', 'instant', 'slow'],
	mouse: ['on', 'off'],
	bell: ['off', 'on'],
	alerts: ['on', 'off'],
} as const;

export type Settings = { readonly [Name in keyof typeof settingChoices]: (typeof settingChoices)[Name][number] };

export const mostRelays = 12;

/** A name alone is taken for a public relay, and one with a port for a relay of the player's own, which has no TLS. */
function withScheme(text: string): string {
	if (/^[\w.-]+\.[a-z]{2,}(:443)?(\/|$)/i.test(text)) return `wss://${text}`;
	return /^([\w.-]+|\[[\da-f:]+\]):\d+(\/|$)/i.test(text) ? `ws://${text}` : text;
}

export const relayUrl = v.pipe(
	v.string(),
	v.trim(),
	v.transform(withScheme),
	v.check(
		(text) => /^wss?:\/\/[!-~]{1,200}$/i.test(text) && !/[#@]/.test(text) && URL.canParse(text),
		'A relay is a URL that starts with ws:// or wss://',
	),
);

const networkSettings = v.object({
	/** What the player was last called in a game across machines. */
	name: v.optional(name),
	/** How the menu last connected: on the local network alone, or by this one relay. */
	connection: v.optional(v.union([v.literal('lan'), relayUrl])),
	/** These are used in place of the public relays. */
	relays: v.optional(listOf(relayUrl, mostRelays)),
	/** The player has been told what public relays see. */
	acceptsPublicRelays: v.optional(v.boolean()),
});

export type NetworkSettings = Readonly<v.InferOutput<typeof networkSettings>>;

/** `quiet` leaves the grids out of plain mode at a terminal. */
export type PlainSettings = { readonly quiet?: boolean };

export const settingsFile = v.object({
	version: v.literal(1),
	theme: v.optional(v.picklist(settingChoices.theme), settingChoices.theme[0]),
	glyphs: v.optional(v.picklist(settingChoices.glyphs), settingChoices.glyphs[0]),
	art: v.optional(v.picklist(settingChoices.art), settingChoices.art[0]),
	pace: v.optional(v.picklist(settingChoices.pace), settingChoices.pace[0]),
	mouse: v.optional(v.picklist(settingChoices.mouse), settingChoices.mouse[0]),
	bell: v.optional(v.picklist(settingChoices.bell), settingChoices.bell[0]),
	alerts: v.optional(v.picklist(settingChoices.alerts), settingChoices.alerts[0]),
	...networkSettings.entries,
	quiet: v.optional(v.boolean()),
});

export const habitsFile = v.object({ version: v.literal(1), habits });

const calledShot = v.object({ cell, answer: v.picklist(['miss', 'hit', 'sunk']), ship: v.nullable(natural) });

/** The answers that the adviser was given, in order. */
export const marksFile = v.object({ version: v.literal(1), shots: listOf(calledShot, mostActions) });

const waitingPuzzle = v.object({
	position: v.object({ rules, shots: listOf(calledShot, mostCells) }),
	origin: v.picklist(['line', 'chequerboard', 'room', 'own', 'generated']),
	hasFailed: v.boolean(),
	due: natural,
});

const puzzleHistory = {
	...v.entriesFromList(['answered', 'solved', 'lessons'], natural),
	waiting: listOf(waitingPuzzle, 100),
	searched: listOf(v.string(), 100),
};

export const puzzlesVersion = 2;

/** Version 1 had no lives. Its points become the score, which keeps the level, and its longest run the best score. */
export const puzzlesFile = v.pipe(
	v.variant('version', [
		v.object({ version: v.literal(1), ...puzzleHistory, points: natural, longestRun: natural }),
		v.object({
			version: v.literal(puzzlesVersion),
			...puzzleHistory,
			...v.entriesFromList(['score', 'livesLost', 'bestScore'], natural),
		}),
	]),
	v.transform(({ answered, solved, lessons, waiting, searched, ...rest }) => ({
		...{ answered, solved, lessons, waiting, searched },
		...(rest.version === 1
			? { score: rest.points, livesLost: 0, bestScore: Math.max(rest.points, rest.longestRun) }
			: { score: rest.score, livesLost: rest.livesLost, bestScore: rest.bestScore }),
	})),
);

/** The coach's figures for the first person. A game has been appraised if it has `losses`, whatever else it lacks. */
const appraisal = v.object({
	accuracy: v.optional(between(0, 1)),
	strength: v.optional(between(0, mostActions)),
	losses: v.optional(
		v.object(v.entriesFromList(['leaving-hits', 'wrong-side', 'tight-gaps', 'thin-search'], between(0, mostActions))),
	),
});

export const appraisalsFile = v.object({
	version: v.literal(1),
	games: v.record(v.string(), v.object({ ...appraisal.entries, shots: natural })),
});

/** Only a game across machines has one. It says whether the other player's answers checked out. */
const audit = v.optional(v.picklist(['verified', 'unverified', 'failed']));

/** Only an attempt at a daily fleet has one. It says when the attempt began, and by which clock. */
const daily = v.object({
	date: v.pipe(v.string(), v.check(isDate, 'It is not a date')),
	par: natural,
	/** The time is in milliseconds since 1970. */
	time: v.pipe(whole, between(-1e14, 1e14)),
	/** The offset is in minutes east of Greenwich. */
	utcOffset: between(-1440, 1440),
});

/** What a list of games needs, so that it need not read and replay each one. It is told from the first person's side. */
export const summary = v.object({
	version: v.literal(1),
	ruleSet: name,
	size: v.pipe(whole, between(1, limits.size)),
	opponents: listOf(name, limits.seats),
	/** What filled each opponent's seat. */
	occupants: v.optional(occupants),
	/** How many seats people play. */
	people: natural,
	result: v.picklist(['win', 'loss', 'unfinished']),
	/** It ended with a resignation or a disqualification. */
	byForfeit: v.boolean(),
	canResume: v.boolean(),
	shots: natural,
	assisted: v.boolean(),
	seeded: v.optional(v.boolean()),
	/** The cells that the fleet began on. Empty where the rules gave no say in that. */
	hiding: cellNumbers,
	...appraisal.entries,
	audit,
	/** The save of a series across machines says how it stood when it was last open, and the score. */
	standing: v.optional(v.picklist(['yours', 'theirs', 'unsent', 'ended', 'stopped'])),
	series: v.optional(v.object({ wins: natural, losses: natural })),
	daily: v.optional(daily),
	mission: v.optional(name),
	isInOrder: v.optional(v.boolean()),
});

/** What continues a game. A seat's random stream follows from the seed and the number of events that it has seen. */
const resume = v.object({
	seed: v.string(),
	isSeeded: v.boolean(),
	autoPlace: v.boolean(),
	occupants,
	habits: v.optional(habits),
	series: v.optional(v.object({ games: natural, wins: listOf(natural, limits.seats) })),
	sharesScreen: v.optional(v.boolean()),
});

export const storedGame: v.GenericSchema<unknown, StoredGame> = v.object({
	// Later versions only add rules, and what goes with them.
	version: v.pipe(
		whole,
		between(1, newestGameVersion),
		v.transform(() => 1 as const),
	),
	rules: v.strictObject({ ...rules.entries, solo: v.optional(v.boolean()) }),
	fleets: listOf(listOf(ship, limits.ships), limits.seats),
	humans: listOf(whole, limits.seats),
	actions: listOf(action, mostActions),
	names: v.optional(listOf(name, limits.seats)),
	occupants: v.optional(occupants),
	ruleSet: v.optional(name),
	assisted: v.optional(v.boolean()),
	ownOdds: v.optional(listOf(natural, limits.seats)),
	hiders: v.optional(listOf(v.picklist(hiders), limits.seats)),
	seeded: v.optional(v.boolean()),
	resume: v.optional(resume),
	audit,
	daily: v.optional(daily),
	mission: v.optional(name),
	isInOrder: v.optional(v.boolean()),
});

export type StoredHabits = Readonly<v.InferOutput<typeof habits>>;
export type StoredAppraisal = Readonly<v.InferOutput<typeof appraisal>>;
export type Summary = Readonly<v.InferOutput<typeof summary>>;
export type Daily = Readonly<v.InferOutput<typeof daily>>;

export type StoredGame = GameRecord & {
	readonly occupants?: readonly string[];
	/** The player chose the seed, and so may have known the fleets. */
	readonly seeded?: boolean;
	readonly audit?: Summary['audit'];
	readonly daily?: Daily;
	readonly mission?: string;
	/** The player of a mission fired from one cell to the next. */
	readonly isInOrder?: boolean;
	readonly resume?: Readonly<v.InferOutput<typeof resume>>;
};
