import { conventionsOf, type Rules } from '../engine/rules.js';
import { admiral } from './admiral/admiral.js';
import { density } from './density.js';
import { hunter } from './hunter.js';
import { randomStrategy } from './random.js';
import type { Strategy } from './strategy.js';

/** The bots that play from a view, weakest first. */
export const strategies = { random: randomStrategy, hunter, density, admiral } as const satisfies Record<
	string,
	Strategy
>;

export type StrategyName = keyof typeof strategies;

export const strategyNames = Object.keys(strategies) as readonly StrategyName[];

export function isStrategyName(name: unknown): name is StrategyName {
	return typeof name === 'string' && Object.hasOwn(strategies, name);
}

export function defaultBot(rules: Rules): StrategyName {
	return conventionsOf(rules).randomOpponent ? 'random' : 'hunter';
}
