import type { Rules } from './rules.js';

type HouseRule = {
	readonly title: string;
	/** The command line reads a flag into the field that has its name in camel case. */
	readonly flag: string;
	/** Shown by `--help` and on the set-up screen. */
	readonly summary: string;
	/** Shown in the help during a game. */
	readonly description: string;
	/** The first version of the stored formats that can hold it, if that isn't 1. */
	readonly since?: number;
};

/** The rules that can be switched on. Their flags, menu rows, help and stored fields all come from here. */
export const houseRules = {
	salvo: {
		title: 'Salvo',
		flag: '--salvo',
		summary: 'a shot for each ship afloat',
		description: 'Each turn you fire a shot for each ship that you have afloat.',
	},
	noTouch: {
		title: 'No touching',
		flag: '--no-touch',
		summary: 'ships keep a cell apart',
		description: 'Ships never touch, so the water round a sunk one is marked for you.',
	},
	shootAgain: {
		title: 'Shoot again',
		flag: '--shoot-again',
		summary: 'a hit keeps the turn',
		description: 'After a hit you shoot again.',
	},
	nameHits: {
		title: 'Naming hits',
		flag: '--name-hits',
		summary: 'a hit says which ship',
		description: 'A hit says which ship it struck.',
		since: 2,
	},
} as const satisfies { [Name in keyof Rules]?: HouseRule };

export type HouseRuleName = keyof typeof houseRules;

export const houseRuleNames = Object.keys(houseRules) as readonly HouseRuleName[];

export function houseRulesIn(switches: Pick<Rules, HouseRuleName>): HouseRuleName[] {
	return houseRuleNames.filter((name) => switches[name]);
}

/** A game is stored in the oldest format that can hold its rules, so that as many releases as possible can open it. */
export function formatVersionFor(rules: Pick<Rules, HouseRuleName | 'solo'>): number {
	const added = houseRulesIn(rules).map((name) => (houseRules[name] as HouseRule).since ?? 1);
	return Math.max(rules.solo ? 3 : 1, ...added);
}
