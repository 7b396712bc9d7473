import { type ReactNode, useState } from 'react';
import { type BuiltInName, builtInNames } from '../../arena/built-ins.js';
import { canPlay } from '../../arena/entrant.js';
import { defaultBot } from '../../bots/roster.js';
import { type Rules, ruleSetNames, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { levels } from '../../session/levels.js';
import { ruleSummaries } from '../../session/rule-summaries.js';
import { makeSetup, type Setup } from '../../session/setup.js';
import type { Option } from '../components/choice.js';
import { ListScreen } from './list-screen.js';
import { SetupScreen } from './setup-screen.js';

type Title = Setup['ruleSet'];
type Stage = { readonly question: 'rules' | 'setup' | 'opponent'; readonly title: Title; readonly rules: Rules };

const ruleOptions: readonly Option<Title>[] = [
	...ruleSetNames.map((name) => ({ value: name, name: capitalised(name), summary: ruleSummaries[name] })),
	{ value: 'custom', name: 'Custom', summary: 'Your own board, fleet and rules' },
];

/** Asks for the rules and then the opponent. Enter alone gives a classic game. */
export function Menu({ onPlay }: { readonly onPlay: (setup: Setup) => void }): ReactNode {
	const [stage, setStage] = useState<Stage>({ question: 'rules', title: 'classic', rules: ruleSets.classic });
	const { question, title, rules } = stage;
	const goTo = (next: Stage['question']) => (): void => setStage({ ...stage, question: next });

	function chooseRules(chosen: Title): void {
		const next = needsSetup(chosen) ? 'setup' : 'opponent';
		setStage({ question: next, title: chosen, rules: ruleSets[chosen === 'custom' ? 'classic' : chosen] });
	}

	if (question === 'rules') {
		return (
			<ListScreen
				key={question}
				title=""
				question="Choose a game"
				options={ruleOptions}
				initial={title}
				onChoose={chooseRules}
			/>
		);
	}
	if (question === 'setup') {
		return (
			<SetupScreen
				rules={rules}
				onAccept={(set) => setStage({ question: 'opponent', title, rules: set })}
				onBack={goTo('rules')}
			/>
		);
	}
	return (
		<ListScreen
			key={question}
			title={capitalised(title)}
			question={rules.seats > 2 ? `Choose your ${rules.seats - 1} opponents` : 'Choose your opponent'}
			options={opponentOptions(rules)}
			notice={{ text: 'Shots: how many it needs on average to sink a classic fleet.', role: 'muted' }}
			initial={defaultBot(rules)}
			onChoose={(name) => onPlay(makeSetup(title, rules, { opponents: [name] }))}
			onBack={goTo(needsSetup(title) ? 'setup' : 'rules')}
		/>
	);
}

function needsSetup(title: Title): boolean {
	return title === 'melee' || title === 'custom';
}

function opponentOptions(rules: Rules): Option<BuiltInName>[] {
	return builtInNames
		.filter((name) => canPlay(name, rules))
		.map((name) => {
			const { level, shots, summary } = levels[name];
			return {
				value: name,
				name: capitalised(name),
				summary: `${level.padEnd(10)}${shots.toFixed(1)} shots  ${summary}`,
			};
		});
}
