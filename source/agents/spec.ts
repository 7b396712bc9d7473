import { isStrategyName, type StrategyName, strategyNames } from '../bots/strategies.js';
import { type Rules, ruleSetOf } from '../engine/rules.js';

export type BuiltInName = StrategyName | 'alpha';

/** Weakest first. */
export const builtInNames: readonly BuiltInName[] = (strategyNames as readonly BuiltInName[]).toSpliced(1, 0, 'alpha');

export function isBuiltIn(name: string): name is BuiltInName {
	return (builtInNames as readonly string[]).includes(name);
}

export type OutsideBot = {
	readonly kind: 'js' | 'ruby' | 'python' | 'program' | 'exec';
	/** A path, or for `exec` a command. */
	readonly source: string;
	readonly name: string;
	/** The folder that it runs in, if not the current one. */
	readonly cwd?: string;
	/** A folder that holds this bot and no other. */
	readonly root?: string;
};

/** Which bot is wanted, as plain data. `openAgent` makes an agent of it. */
export type BotSpec = BuiltInName | OutsideBot;

export function nameOfBot(bot: string | OutsideBot): string {
	return typeof bot === 'string' ? bot : bot.name;
}

/** A `Player` knows only the classic game. */
export function suitsPlayer(rules: Rules): boolean {
	return ruleSetOf(rules) === 'classic';
}

/** `alpha` is written against `Player`. */
export function canPlay(bot: BuiltInName, rules: Rules): boolean {
	return isStrategyName(bot) || suitsPlayer(rules);
}
