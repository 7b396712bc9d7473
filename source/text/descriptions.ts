import type { BuiltInName } from '../agents/spec.js';
import { houseRules, houseRulesIn } from '../engine/house-rules.js';
import { canBeDamaged, conventionsOf, type RuleSetName, type Rules, ruleSetOf } from '../engine/rules.js';
import { counted } from '../engine/text.js';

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

export function boardSentence({ size, ships, seats }: Rules): string {
	return `${counted(ships.length, 'ship')} on a board of ${size}x${size}${seats > 2 ? `, for ${seats} players` : ''}.`;
}

/** The rules in sentences, for someone who is playing by them. */
export function ruleSentences(rules: Rules): string[] {
	return [
		canBeDamaged(rules)
			? `A ship sinks when all its cells are hit.${rules.noTouch || rules.nameHits ? '' : ' Its wreck is drawn once its cells are certain.'}`
			: 'One hit sinks a ship.',
		conventionsOf(rules).simultaneousRounds && 'Everyone afloat fires each round, so all can lose.',
		rules.moves > 0 && 'A move slides a ship one cell along its length, even onto shot water.',
		rules.scans > 0 && `A scan shows a ${rules.scanSize}x${rules.scanSize} square, and costs no shot.`,
		...houseRuleSentences(rules),
		rules.solo ? 'The fleet does not fire back. Sink it in as few shots as you can.' : 'The last fleet afloat wins.',
	].filter((sentence) => sentence !== false);
}

/** The measured mean of the shots that each bot needs to sink one fleet: a person's in classic. See docs/strength.md. */
const meanShots: Readonly<Partial<Record<RuleSetName | 'custom', Partial<Record<BuiltInName, number>>>>> = {
	classic: { random: 95.3, alpha: 69.1, hunter: 50.0, density: 46.2, admiral: 44.1 },
	quick: { random: 30.9, hunter: 14.1, density: 13.7, admiral: 12.3 },
	tactics: { random: 31.2, hunter: 12.5, density: 12.0, admiral: 10.6 },
	melee: { random: 30.7, hunter: 9.2, density: 7.7, admiral: 7.0 },
	salvo: { random: 97.0, hunter: 61.7, density: 56.4, admiral: 53.4 },
	russian: { random: 75.1, hunter: 59.2, density: 57.3, admiral: 55.5 },
};

type Description = {
	readonly level: string;
	/** Unknown for rules that have no name. */
	readonly shots?: number;
	readonly summary: string;
	readonly sentences: readonly string[];
};

/** How the menu presents an opponent, in words that hold under these rules. */
export function describeOpponent(name: BuiltInName, rules: Rules): Description {
	const { repeatShots, dealtFleets } = conventionsOf(rules);
	const isDuel = rules.seats === 2;
	const strength = dealtFleets ? 'Plans its search' : 'Reads your style';
	const extras = [rules.moves > 0 && 'moves', rules.scans > 0 && 'scans'].filter(Boolean).join(' and ');
	const dodges = rules.moves > 0 && 'It moves ships into water that was shot.';
	const wordings: Record<BuiltInName, readonly [level: string, summary: string, ...sentences: (string | false)[]]> = {
		random: [
			'harmless',
			repeatShots ? 'Fires anywhere, even twice' : 'Fires anywhere at all',
			repeatShots ? 'It fires at random, even where it has fired before.' : 'It fires at random, and ignores its hits.',
			extras !== '' && `It spends its ${extras} at random too.`,
		],
		alpha: [
			'easy',
			'Fires at random, then near its hits',
			'It fires at random, then next to its hits until a ship sinks.',
		],
		hunter: [
			'medium',
			'Searches in a pattern',
			`It searches in a pattern${canBeDamaged(rules) ? ', then follows the line of its hits' : ', and skips gaps too small for a ship'}.`,
			dodges,
		],
		density: ['hard', 'Fires where most ships could lie', 'It fires where the most ships could still lie.', dodges],
		admiral: [
			'expert',
			isDuel ? `${strength}, learns your habits` : 'Plans its search, and fires back',
			'It plans its search, and hides its ships all over the board.',
			isDuel ? 'It learns your habits.' : 'It favours whoever has fired at it.',
			extras !== '' && `It keeps its ${extras} for the last ships.`,
		],
	};
	const [level, summary, ...sentences] = wordings[name];
	return {
		level,
		summary,
		shots: meanShots[ruleSetOf(rules)]?.[name],
		sentences: sentences.filter((it) => it !== false),
	};
}

/** A game across machines has one opponent, whatever its rules. */
export function summaryForTwo(name: RuleSetName): string {
	return name === 'melee' ? 'Quick, plus three moves and three scans' : ruleSummaries[name];
}
