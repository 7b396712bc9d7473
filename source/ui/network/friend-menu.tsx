import { useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import { InputError } from '../../engine/result.js';
import { type Rules, ruleSetNames, ruleSets } from '../../engine/rules.js';
import { longestName, type Setup } from '../../modes/setup.js';
import type { NetworkRequest } from '../../remote/network-start.js';
import { changeSettings, readSettings } from '../../storage/settings.js';
import { ruleSummaries } from '../../text/descriptions.js';
import { cycled, isCharacter, type Key, placeAfter, stepOf, useKeys } from '../keys.js';
import { FormPage, type Row } from '../menu/form-page.js';
import { ListScreen } from '../menu/list-screen.js';
import { previewOf } from '../menu/preview.js';
import { SetupScreen } from '../menu/setup-screen.js';
import { edit, pastedInto, type TextField } from '../text-input.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';

type Props = { readonly onStart: (request: NetworkRequest) => void; readonly onBack: () => void };

const sides = [
	{ value: 'host', name: 'Host', summary: 'Choose the rules, and get a code of four words' },
	{ value: 'join', name: 'Join', summary: 'Type the code that your friend has' },
] as const;

type Side = (typeof sides)[number]['value'];

export const aboutFriends = [
	'Play someone on another machine, with no account. One of you hosts, and reads out four words.',
	'Your fleet stays on your machine, and at the end every answer is checked.',
];

/** Asks whether to host or to join, and then for what that needs. */
export function FriendMenu({ onStart, onBack }: Props): ReactNode {
	const [{ side, isOpen }, select] = useState<{ side?: Side; isOpen: boolean }>({ isOpen: false });
	if (side && isOpen)
		return <FriendForm side={side} onStart={onStart} onBack={() => select({ side, isOpen: false })} />;
	return (
		<ListScreen
			title="Play a friend"
			groups={[{ title: 'Host a game, or join one', options: sides }]}
			initial={side}
			describe={() => ({ title: 'Play a friend', paragraphs: aboutFriends, scene: previewOf(ruleSets.classic) })}
			onChoose={(chosen) => select({ side: chosen, isOpen: true })}
			onBack={onBack}
		/>
	);
}

const titles: readonly Setup['ruleSet'][] = [...ruleSetNames, 'custom'];

const reaches = {
	anywhere: 'Through public relays, which see your IP address, and on this network.',
	'this network': 'Nothing leaves this network. You must both be on it.',
	'own relay': 'Only through the relay that you name. "battleship-tui relay" runs one.',
} as const;

type Reach = keyof typeof reaches;

const fields = {
	code: { label: 'Code', allowed: /^./u, longest: 200 },
	name: { label: 'Name', allowed: /^./u, longest: longestName },
	relay: { label: 'Relay', allowed: /^./u, longest: 200 },
} as const satisfies Record<string, TextField>;

type Field = keyof typeof fields;

function FriendForm({ side, onStart, onBack }: Props & { readonly side: Side }): ReactNode {
	const { glyphs } = useTheme();
	const { isTooSmall } = useViewport();
	const { exit } = useApp();
	const [{ name = '', connection }] = useState(() => readSettings().settings);
	const [texts, setTexts] = useState({ code: '', relay: connection === 'lan' ? '' : (connection ?? ''), name });
	const [title, setTitle] = useState(titles[0]);
	const [reach, setReach] = useState<Reach>(
		connection === 'lan' ? 'this network' : connection ? 'own relay' : 'anywhere',
	);
	const [current, setCurrent] = useState(0);
	const [fault, setFault] = useState<string | null>(null);
	const [isCustomising, setCustomising] = useState(false);
	const rules: Rules = { ...ruleSets[title === 'custom' ? 'classic' : title], seats: 2 };

	const textRow = (field: Field, hint: string): Row & { readonly field: Field } => ({
		field,
		label: fields[field].label,
		value: texts[field],
		hint,
		isText: true,
	});
	const rows: (Row & { readonly field?: Field; change?(key: Key): void })[] = [
		side === 'join'
			? textRow('code', 'the four words')
			: {
					label: 'Rules',
					value: title,
					hint: 'you choose them',
					change: (key) => setTitle(cycled(titles, title, key)),
				},
		textRow('name', 'what your friend sees'),
		{
			label: 'Connect',
			value: reach,
			hint: 'choose the same as your friend',
			change: (key) => setReach(cycled(Object.keys(reaches) as Reach[], reach, key)),
		},
		...(reach === 'own relay' ? [textRow('relay', 'its ws:// URL')] : []),
	];
	const { field, change } = rows[current];

	async function start(played: Rules, isSettled: boolean): Promise<void> {
		const route = { lan: reach === 'this network', relay: reach === 'own relay' ? [texts.relay] : undefined };
		const request = { ...(side === 'host' ? { rules: played } : { code: texts.code }), name: texts.name, ...route };
		try {
			await (await import('../../remote/network-start.js')).checkRequest(request);
			// Someone who avoids the public relays must not get them by a habitual Enter.
			const chosen = route.lan ? 'lan' : route.relay?.[0].trim();
			if (chosen !== connection) changeSettings({ connection: chosen });
			if (isSettled) onStart(request);
			else setCustomising(true);
		} catch (error) {
			if (error instanceof InputError) setFault(error.message);
			else exit(error as Error);
		}
	}

	function press(key: Key): void {
		const next = isCharacter(key) ? null : placeAfter({ tab: 'down', backtab: 'up' }[key] ?? key, current, rows.length);
		const edited = field && edit(fields[field], texts[field], key);
		setFault(null);
		// Only `q` gets through to a window that is too small, which says that it quits.
		if (isTooSmall) exit();
		else if (key === 'escape') onBack();
		else if (key === 'enter') void start(rules, title !== 'custom');
		else if (next !== null) setCurrent(next);
		else if (field && typeof edited === 'object') setTexts({ ...texts, [field]: edited.text });
		else if (key === ' ' || stepOf(key)?.column) change?.(key);
	}
	useKeys((key) => isCustomising || press(key), {
		onPaste: (paste) =>
			field && !isCustomising && setTexts({ ...texts, [field]: pastedInto(fields[field], texts[field], paste) }),
		onWheel: (arrow) => !isCustomising && stepOf(arrow)?.row && press(arrow),
	});

	if (isCustomising)
		return (
			<SetupScreen
				rules={rules}
				isForTwo
				onAccept={(chosen) => void start(chosen, true)}
				onBack={() => setCustomising(false)}
			/>
		);
	const summary =
		title === 'custom'
			? 'You set the board, fleet and rules next'
			: title === 'melee'
				? 'Quick, plus three moves and three scans'
				: ruleSummaries[title];
	return (
		<FormPage
			title="Play a friend"
			takesText
			notice={fault ? { text: fault, role: 'warning' } : null}
			keys={[
				[glyphs.upDown, 'choose', 'minor'],
				!field && [glyphs.leftRight, 'change'],
				['Enter', side],
				['Esc', 'cancel'],
			]}
			form={{
				heading: side === 'host' ? 'Host a game' : 'Join a game',
				rows,
				current,
				onSelect: setCurrent,
				onPress: press,
			}}
			notes={{
				title: 'How it works',
				paragraphs: [side === 'host' ? `${summary}.` : 'The host chooses the rules.', reaches[reach]],
			}}
			scene={side === 'host' ? previewOf(ruleSets[title === 'custom' ? 'classic' : title]) : undefined}
		/>
	);
}
