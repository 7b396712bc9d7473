import { type Rules, sinksOnAnyHit } from '../engine/rules.js';
import type { Bot } from './bot.js';
import { hunter } from './hunter.js';
import { randomBot } from './random.js';

type Entry = { readonly bot: Bot; readonly level: string; readonly summary: string };

/** The built-in opponents, weakest first. */
export const roster = {
	random: { bot: randomBot, level: 'harmless', summary: 'Fires anywhere at all' },
	hunter: { bot: hunter, level: 'medium', summary: 'Searches in a pattern, then follows its hits' },
} as const satisfies Record<string, Entry>;

export type BotName = keyof typeof roster;

export const botNames = Object.keys(roster) as readonly BotName[];

export function isBotName(name: string): name is BotName {
	return Object.hasOwn(roster, name);
}

export function defaultBot(rules: Rules): BotName {
	return sinksOnAnyHit(rules) ? 'random' : 'hunter';
}
