import type { Rules } from '../engine/rules.js';
import { admiral } from './admiral/admiral.js';
import type { Bot } from './bot.js';
import { density } from './density.js';
import { hunter } from './hunter.js';
import { randomBot } from './random.js';

/** The bots that play from a view, weakest first. */
export const roster = { random: randomBot, hunter, density, admiral } as const satisfies Record<string, Bot>;

export type BotName = keyof typeof roster;

export const botNames = Object.keys(roster) as readonly BotName[];

export function isBotName(name: string): name is BotName {
	return Object.hasOwn(roster, name);
}

/** The lab exercise asks for an opponent that fires at random. */
const defaults: Readonly<Record<Rules['sinking'], BotName>> = { 'all-cells': 'hunter', 'any-hit': 'random' };

export function defaultBot(rules: Rules): BotName {
	return defaults[rules.sinking];
}
