import { type Rules, ruleSetNames, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import type { Option } from '../../layout/lists.js';
import type { Lineup } from '../../modes/setup.js';
import { boardSentence, ruleSentences, ruleSummaries } from '../../text/descriptions.js';
import type { Details } from '../core/list.js';

export const gameOptions: readonly Option<Lineup['ruleSet']>[] = [
	...ruleSetNames.map((name) => ({ value: name, name: capitalised(name), summary: ruleSummaries[name] })),
	{ value: 'custom', name: 'Custom', summary: 'Your own board, fleet and rules' },
];

/** A custom game starts from the classic rules. */
export function rulesNamed(name: string): Rules {
	return ruleSets[ruleSetNames.find((it) => it === name) ?? 'classic'];
}

export function gameDetails(name: string, hasBoard = true): Details {
	const rules = rulesNamed(name);
	const paragraphs =
		name === 'custom'
			? ['Choose the size of the board, the ships and the number of opponents.', 'Add moves, scans or house rules.']
			: [boardSentence(rules), ...ruleSentences(rules)];
	return { title: capitalised(name), paragraphs, preview: hasBoard ? { rules } : null };
}
