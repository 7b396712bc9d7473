import type { BuiltInName } from '../agents/spec.js';
import { houseRules, houseRulesIn } from '../engine/house-rules.js';
import { canBeDamaged, conventionsOf, type RuleSetName, type Rules } from '../engine/rules.js';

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

/** The whole game, for someone who is playing it. */
export function ruleSentences(rules: Rules): string[] {
	return [
		canBeDamaged(rules)
			? `A ship sinks when all its cells are hit.${rules.noTouch || rules.nameHits ? '' : ' Only the last hit is marked as sunk.'}`
			: 'One hit sinks a ship.',
		conventionsOf(rules).simultaneousRounds && 'Everyone afloat fires each round, so all can lose.',
		rules.moves > 0 && 'A move slides a ship one cell along its length, even onto shot water.',
		rules.scans > 0 && `A scan shows a ${rules.scanSize}x${rules.scanSize} square, and costs no shot.`,
		...houseRuleSentences(rules),
		'The last fleet afloat wins.',
	].filter((sentence) => sentence !== false);
}

/** How the menu presents each opponent. `shots` is its measured mean for a classic fleet; see docs/strength.md. */
export const levels: Readonly<
	Record<BuiltInName, { readonly level: string; readonly shots: number; readonly summary: string }>
> = {
	random: { level: 'harmless', shots: 95.4, summary: 'Fires anywhere at all' },
	alpha: { level: 'easy', shots: 70.0, summary: 'Fires at random, then near its hits' },
	hunter: { level: 'medium', shots: 50.0, summary: 'Searches in a pattern' },
	density: { level: 'hard', shots: 44.6, summary: 'Fires where most ships could lie' },
	admiral: { level: 'expert', shots: 43.6, summary: 'Hides well, remembers your habits' },
};
