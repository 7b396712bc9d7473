import { houseRules, houseRulesIn } from '../engine/house-rules.js';
import type { RuleSetName, Rules } from '../engine/rules.js';

/** One line on each rule set, for the menu. */
export const ruleSummaries: Readonly<Record<RuleSetName, string>> = {
	classic: '10x10, five ships, the game you know',
	quick: '6x6, and one hit sinks a ship',
	tactics: 'Quick, plus one ship move and one scan',
	melee: 'Several opponents, three moves, three scans',
	salvo: 'A shot for each ship that you have afloat',
	russian: 'Ten ships, none touching; a hit shoots again',
};

export function houseRuleSentences(rules: Rules): string[] {
	return houseRulesIn(rules).map((name) => houseRules[name].description);
}
