import type { RuleSetName } from '../engine/rules.js';

/** One line on each rule set, for the menu and for `--help`. */
export const ruleSummaries: Readonly<Record<RuleSetName, string>> = {
	classic: '10x10, five ships, the game you know',
	quick: '6x6, and one hit sinks a ship',
	tactics: 'Quick, plus one ship move and one scan',
	melee: 'Several opponents, three moves, three scans',
};
