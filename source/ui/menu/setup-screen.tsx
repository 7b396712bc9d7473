import { type ReactNode, useMemo, useReducer } from 'react';
import { refuse } from '../../engine/result.js';
import { limits, type Rules, resized, withLetters } from '../../engine/rules.js';
import { boardSentence, ruleSentences } from '../../text/descriptions.js';
import { sceneOfHulls } from '../board/scene.js';
import { Help } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { clamp, type Key, stepOf } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { FormPage } from './form-page.js';
import { closingKeys, usePageKeys } from './page-keys.js';
import { previewOf } from './preview.js';
import { fields, reduceForm, rulesOf, startForm } from './rules-form.js';

type Props = {
	readonly rules: Rules;
	/** It is a game across machines. */
	readonly isForTwo?: boolean;
	readonly onAccept: (rules: Rules) => void;
	readonly onBack: () => void;
};

export function SetupScreen({ rules, isForTwo, onAccept, onBack }: Props): ReactNode {
	const { glyphs } = useTheme();
	const [form, dispatch] = useReducer(reduceForm, rules, startForm);
	const possible = useMemo(() => rulesOf(form.rules, form.fleetText), [form.rules, form.fleetText]);
	const checked =
		isForTwo && form.rules.seats > 2 ? refuse('bad-rules', 'A game across machines has one opponent.') : possible;
	function press(key: Key): void {
		if (key !== 'enter') dispatch(key);
		else if (checked.ok) onAccept(checked.value);
	}
	const showsHelp = usePageKeys(onBack, press, {
		onPaste: (paste) => dispatch({ paste }),
		onWheel: (arrow) => stepOf(arrow)?.row && press(arrow),
	});
	if (showsHelp) {
		const keys: Binding[] = [
			[`${glyphs.upDown} Tab`, 'choose a rule'],
			[glyphs.leftRight, 'change it; so does a click'],
			['0-9', 'type a number'],
			['Enter', 'go on with these rules'],
			['Esc', 'go back'],
		];
		return <Help keys={keys} sentences={fields.map(({ label, hint }) => `${label}: ${hint}.`)} />;
	}
	const rows = fields.map(({ label, hint, show, nudge }) => ({ label, hint, value: show(form), isText: !nudge }));
	const paragraphs = checked.ok
		? [boardSentence(checked.value), ...ruleSentences(checked.value)]
		: ['No game can be played by these rules.'];
	return (
		<FormPage
			title="Set up the game"
			notice={checked.ok ? null : { text: checked.message, role: 'warning' }}
			keys={[
				[glyphs.upDown, 'choose', 'minor'],
				fields[form.row].nudge ? [glyphs.leftRight, 'change'] : ['0-9', 'type'],
				checked.ok && ['Enter', 'go on'],
				...closingKeys(true),
			]}
			form={{ heading: 'Board, fleet and rules', rows, current: form.row, onSelect: dispatch, onPress: dispatch }}
			notes={{ title: 'How it plays', paragraphs }}
			scene={
				checked.ok
					? previewOf(checked.value)
					: sceneOfHulls(resized(withLetters(rules), clamp(form.rules.size, 1, limits.size)), [])
			}
		/>
	);
}
