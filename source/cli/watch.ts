import { requirePlayable } from '../agents/open.js';
import { botsFrom } from '../arena/entrants.js';
import { defaultBot } from '../bots/strategies.js';
import { InputError } from '../engine/result.js';
import { limits, ruleSets } from '../engine/rules.js';
import { makeSetup, type Setup } from '../modes/setup.js';
import { type DisplayFlags, runFrontEnd } from './display.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';

export type WatchFlags = RuleFlags & DisplayFlags & { readonly seed?: string; readonly timeout?: number };

export async function watch(given: readonly string[], flags: WatchFlags): Promise<void> {
	if (given.length < 2 || given.length > limits.seats)
		throw new InputError(`A game needs 2 to ${limits.seats} bots, as in "battleship-tui watch admiral hunter".`);
	const entries = botsFrom(given);
	const ruleSet = flags.rules ?? 'classic';
	const rules = rulesFrom(flags, Math.max(entries.length, ruleSets[ruleSet].seats));
	const seats = Array.from({ length: rules.seats }, (_, seat) => entries.at(seat)?.bot ?? defaultBot(rules));
	await requirePlayable(seats, rules, flags.timeout);
	const names = entries.map(({ name }) => name);
	const setup: Setup = { ...makeSetup(ruleSet, rules, flags), seats, names, timeout: flags.timeout };
	await runFrontEnd({ type: 'new-game', setup }, flags);
}
