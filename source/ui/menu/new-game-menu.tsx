import { type ReactNode, useMemo, useState } from 'react';
import { type BuiltInName, isBuiltIn } from '../../agents/spec.js';
import { defaultBot } from '../../bots/strategies.js';
import { type Rules, ruleSetOf, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { lastChoices } from '../../history/game-list.js';
import { isHotSeat, makeSetup, type Setup, titleOf } from '../../modes/setup.js';
import { type Ladder, ladderOf } from '../../progress/ladder.js';
import { forgetHabits, hasHabits } from '../../storage/habits.js';
import { causeOf } from '../../storage/home.js';
import { readFinished } from '../../storage/summaries.js';
import type { Option } from '../components/choice.js';
import type { Notice } from '../components/frame.js';
import type { Details } from './details.js';
import { ListScreen } from './list-screen.js';
import { botDetails, botOptions } from './opponent-options.js';
import { PeopleScreen } from './people-screen.js';
import { previewOf } from './preview.js';
import { SetupScreen } from './setup-screen.js';

type Props = { readonly title: Setup['ruleSet']; readonly onPlay: (setup: Setup) => void; readonly onBack: () => void };

type Opponent = BuiltInName | 'human';
type Answer = Opponent | 'mixed' | 'forget';

const others = {
	human: {
		name: 'A friend',
		summary: 'Take turns at this keyboard',
		paragraphs: ['People play each other at this keyboard, and take turns.', 'You can give your names next.'],
	},
	mixed: {
		name: 'A mix',
		summary: 'Choose seat by seat',
		paragraphs: ['Give each seat to a person, or to a computer of your choice.'],
	},
	forget: {
		name: 'Forget',
		summary: 'Admiral remembers your habits. Make it forget them',
		paragraphs: ['In games of two, Admiral learns where you hide and look.', 'Forgetting that keeps all your games.'],
	},
} as const;

function legendOf({ next, records }: Ladder, rules: Rules): Notice {
	const advice = next ? `Try ${capitalised(next)} next.` : records.at(-1)?.isBeaten && 'You have beaten the strongest.';
	const key = ruleSetOf(rules) !== 'custom' && 'Shots: how many it needs on average to sink a fleet.';
	return { text: [advice, key].filter(Boolean).join(' '), role: 'muted' };
}

/** Asks for the rules, where the title leaves them open, then for the opponent, and then for people's names. */
export function NewGameMenu({ title, onPlay, onBack }: Props): ReactNode {
	const needsSetup = title === 'melee' || title === 'custom';
	const [last] = useState(() => lastChoices(({ ruleSet, people }) => ruleSet === title && people > 0));
	const [rules, setRules] = useState<Rules>(
		needsSetup && last ? last.rules : ruleSets[title === 'custom' ? 'classic' : title],
	);
	const [question, setQuestion] = useState<'setup' | 'opponent' | 'forget'>(needsSetup ? 'setup' : 'opponent');
	const [notice, setNotice] = useState<Notice | null>(null);
	// Null unless the seats are being filled one at a time.
	const [seated, setSeated] = useState<readonly Opponent[] | null>(null);
	// A game that only lacks its people's names.
	const [unnamed, setUnnamed] = useState<Setup | null>(null);
	const [answer, setAnswer] = useState<Answer | null>(
		new Set(last?.opponents).size > 1 ? 'mixed' : (last?.opponents[0] ?? null),
	);

	const [finished] = useState(() => readFinished().summaries);
	const ladder = useMemo(() => ladderOf(finished, titleOf(title, rules), rules), [finished, title, rules]);

	function choose(choice: Answer): void {
		if (choice === 'forget') setQuestion(choice);
		else if (choice === 'mixed') setSeated([]);
		else if (seated && seated.length < rules.seats - 2) setSeated([...seated, choice]);
		else {
			const setup = makeSetup(title, rules, { opponents: [...(seated ?? []), choice] });
			setAnswer(seated ? 'mixed' : choice);
			(isHotSeat(setup) ? setUnnamed : onPlay)(setup);
		}
	}

	function answerForget(reply: 'keep' | 'forget'): void {
		setQuestion('opponent');
		if (reply === 'keep') return;
		try {
			forgetHabits();
			setNotice({ text: 'Admiral has forgotten your habits.', role: 'good' });
		} catch (error) {
			setNotice({ text: `The habits cannot be removed: ${causeOf(error)}.`, role: 'warning' });
		}
	}

	function describe(value: Answer): Details {
		if (isBuiltIn(value)) return botDetails(value, rules, ladder);
		return { title: others[value].name, paragraphs: others[value].paragraphs, scene: previewOf(rules) };
	}

	if (unnamed) return <PeopleScreen setup={unnamed} onPlay={onPlay} onBack={() => setUnnamed(null)} />;
	if (question === 'setup') {
		const accept = (chosen: Rules): void => {
			setRules(chosen);
			setQuestion('opponent');
		};
		return <SetupScreen rules={rules} onAccept={accept} onBack={onBack} />;
	}
	if (question === 'forget') {
		const replies: Option<'keep' | 'forget'>[] = [
			{ value: 'keep', name: 'No', summary: 'Keep what it has learned' },
			{ value: 'forget', name: 'Yes', summary: 'Forget it all. Your games are kept' },
		];
		return (
			<ListScreen
				key={question}
				title={capitalised(title)}
				groups={[{ title: 'Should Admiral forget your habits?', options: replies }]}
				describe={() => describe('forget')}
				onChoose={answerForget}
				onBack={() => answerForget('keep')}
			/>
		);
	}
	const extras = (
		['human', !seated && rules.seats > 2 && 'mixed', !seated && hasHabits() && 'forget'] as const
	).flatMap((value): Option<Answer>[] => (value ? [{ value, ...others[value] }] : []));
	const options = [...botOptions(rules, ladder), ...extras];
	const remembered = seated ? last?.opponents[seated.length] : answer;
	const everyone = rules.seats > 2 ? `${rules.seats - 1} opponents` : 'opponent';
	const heading = seated ? `Choose opponent ${seated.length + 1} of ${rules.seats - 1}` : `Choose your ${everyone}`;
	return (
		<ListScreen
			key={heading}
			title={capitalised(title)}
			groups={[{ title: heading, options }]}
			notice={notice ?? legendOf(ladder, rules)}
			initial={options.find(({ value }) => value === remembered)?.value ?? defaultBot(rules)}
			describe={describe}
			onChoose={choose}
			onBack={seated ? () => setSeated(null) : needsSetup ? () => setQuestion('setup') : onBack}
		/>
	);
}
