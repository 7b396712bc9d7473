import { type ReactNode, useState } from 'react';
import { type BuiltInName, builtInNames, canPlay } from '../../agents/spec.js';
import { defaultBot } from '../../bots/strategies.js';
import { type Rules, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { makeSetup, type Setup } from '../../session/setup.js';
import { forgetHabits, hasHabits } from '../../storage/habits.js';
import { causeOf } from '../../storage/home.js';
import { levels } from '../../text/descriptions.js';
import type { Option } from '../components/choice.js';
import type { Notice } from '../components/frame.js';

import { ListScreen } from './list-screen.js';
import { SetupScreen } from './setup-screen.js';

type Props = { readonly title: Setup['ruleSet']; readonly onPlay: (setup: Setup) => void; readonly onBack: () => void };

const forget: Option<'forget'> = {
	value: 'forget',
	name: 'Forget',
	summary: 'Admiral remembers your habits. Make it forget them',
};

const legend: Notice = { text: 'Shots: how many it needs on average to sink a classic fleet.', role: 'muted' };
const human: Option<'human'> = { value: 'human', name: 'A friend', summary: 'Take turns at this keyboard' };
const mixed: Option<'mixed'> = { value: 'mixed', name: 'A mix', summary: 'Choose seat by seat' };

/** Asks for the rules, where the title leaves them open, and then for the opponent. */
export function NewGameMenu({ title, onPlay, onBack }: Props): ReactNode {
	const needsSetup = title === 'melee' || title === 'custom';
	const [rules, setRules] = useState<Rules>(ruleSets[title === 'custom' ? 'classic' : title]);
	const [question, setQuestion] = useState<'setup' | 'opponent' | 'forget'>(needsSetup ? 'setup' : 'opponent');
	const [notice, setNotice] = useState(legend);

	// Null unless the seats are being filled one at a time.
	const [seated, setSeated] = useState<readonly (BuiltInName | 'human')[] | null>(null);

	function choose(choice: BuiltInName | 'human' | 'mixed' | 'forget'): void {
		if (choice === 'forget') setQuestion(choice);
		else if (choice === 'mixed') setSeated([]);
		else if (seated && seated.length < rules.seats - 2) setSeated([...seated, choice]);
		else onPlay(makeSetup(title, rules, { opponents: [...(seated ?? []), choice] }));
	}

	function answerForget(answer: 'keep' | 'forget'): void {
		setQuestion('opponent');
		if (answer === 'keep') return;
		try {
			forgetHabits();
			setNotice({ text: 'Admiral has forgotten your habits.', role: 'good' });
		} catch (error) {
			setNotice({ text: `The habits cannot be removed: ${causeOf(error)}.`, role: 'warning' });
		}
	}

	if (question === 'setup') {
		const accept = (chosen: Rules): void => {
			setRules(chosen);
			setQuestion('opponent');
		};
		return <SetupScreen rules={rules} onAccept={accept} onBack={onBack} />;
	}
	if (question === 'forget') {
		return (
			<ListScreen
				key={question}
				title={capitalised(title)}
				question="Should Admiral forget where you hide and look?"
				options={[
					{ value: 'keep', name: 'No', summary: 'Keep what it has learned' },
					{ value: 'forget', name: 'Yes', summary: 'Forget it all. Your games are kept' },
				]}
				onChoose={answerForget}
				onBack={() => answerForget('keep')}
			/>
		);
	}
	const everyone = rules.seats > 2 ? `${rules.seats - 1} opponents` : 'opponent';
	const extras = [...(rules.seats > 2 ? [mixed] : []), ...(hasHabits() ? [forget] : [])];
	return (
		<ListScreen
			key={question}
			title={capitalised(title)}
			question={seated ? `Choose opponent ${seated.length + 1} of ${rules.seats - 1}` : `Choose your ${everyone}`}
			options={[...opponentOptions(rules), human, ...(seated ? [] : extras)]}
			notice={notice}
			initial={defaultBot(rules)}
			onChoose={choose}
			onBack={seated ? () => setSeated(null) : needsSetup ? () => setQuestion('setup') : onBack}
		/>
	);
}

function opponentOptions(rules: Rules): Option<BuiltInName>[] {
	const playable = builtInNames.filter((name) => canPlay(name, rules));
	return playable.map((name) => {
		const { level, shots, summary } = levels[name];
		const strength = `${level.padEnd(10)}${shots.toFixed(1)} shots`;
		return { value: name, name: capitalised(name), summary: `${strength}  ${summary}` };
	});
}
