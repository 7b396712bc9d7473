import { ruleSetNames, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import type { Setup } from '../../modes/setup.js';
import { boardSentence, ruleSentences, ruleSummaries } from '../../text/descriptions.js';
import type { Option } from '../components/choice.js';
import type { Details } from './details.js';
import { previewOf } from './preview.js';

export const gameOptions: readonly Option<Setup['ruleSet']>[] = [
	...ruleSetNames.map((name) => ({ value: name, name: capitalised(name), summary: ruleSummaries[name] })),
	{ value: 'custom', name: 'Custom', summary: 'Your own board, fleet and rules' },
];

export function gameDetails(name: Setup['ruleSet'], hasBoard = true): Details {
	const rules = ruleSets[name === 'custom' ? 'classic' : name];
	const paragraphs =
		name === 'custom'
			? ['Choose the size of the board, the ships and the number of opponents.', 'Add moves, scans or house rules.']
			: [boardSentence(rules), ...ruleSentences(rules)];
	return { title: capitalised(name), paragraphs, scene: hasBoard ? previewOf(rules) : undefined };
}
