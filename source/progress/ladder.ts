import { type BuiltInName, builtInNames, canPlay } from '../agents/spec.js';
import { defaultBot } from '../bots/strategies.js';
import type { Rules } from '../engine/rules.js';
import type { Summary } from '../storage/formats.js';
import { botsFaced } from './opponents.js';

// The built-in opponents, weakest first, and the player's record against each under one set of rules.

export type BotRecord = {
	readonly bot: BuiltInName;
	readonly wins: number;
	readonly losses: number;
	readonly isBeaten: boolean;
};

/** `next` is the one to try, if there is one. Only `stats --json` gives that. */
export type Ladder = { readonly records: readonly BotRecord[]; readonly next: BuiltInName | null };

export function botsFor(rules: Rules): BuiltInName[] {
	return builtInNames.filter((name) => canPlay(name, rules));
}

/** The losses after which someone who has beaten nobody is sent a level down. */
const lossesToStepDown = 2;

/** Counts the games that have this title. A game against several opponents counts if all were the same bot. */
export function ladderOf(summaries: readonly Summary[], title: string, rules: Rules): Ladder {
	// Custom games have nothing in common but their title.
	if (title === 'custom')
		return { records: botsFor(rules).map((bot) => ({ bot, wins: 0, losses: 0, isBeaten: false })), next: null };
	const games = summaries.filter((it) => it.ruleSet === title && it.people === 1 && it.result !== 'unfinished');
	const bots = games.map(botsFaced);
	const records = botsFor(rules).map((bot): BotRecord => {
		const own = games.filter((_, game) => bots[game].every((it) => it === bot));
		const wins = own.filter(({ result }) => result === 'win');
		return {
			bot,
			wins: wins.length,
			losses: own.length - wins.length,
			isBeaten: wins.some(({ assisted }) => !assisted),
		};
	});
	const beaten = records.findLastIndex(({ isBeaten }) => isBeaten);
	let place = beaten >= 0 ? beaten + 1 : records.findIndex(({ bot }) => bot === defaultBot(rules));
	while (beaten < 0 && place > 0 && records[place].losses >= lossesToStepDown) place--;
	return { records, next: records.at(place)?.bot ?? null };
}
