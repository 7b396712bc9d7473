import { useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import { capitalised } from '../../engine/text.js';
import { lastChoices } from '../../history/game-list.js';
import { canShareScreen, humanSeats, longestName, type Setup, seatNames } from '../../modes/setup.js';
import { isCharacter, type Key, placeAfter, stepOf, useKeys } from '../keys.js';
import { edit, pastedInto, type TextField } from '../text-input.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { FormPage, type Row } from './form-page.js';
import { previewOf } from './preview.js';

type Props = { readonly setup: Setup; readonly onPlay: (setup: Setup) => void; readonly onBack: () => void };

const nameField: TextField = { label: 'Name', allowed: /^./u, longest: longestName };

const ways = {
	shared: { value: 'on one screen', hint: 'only the two target boards, nobody looks away' },
	hidden: { value: 'hidden', hint: 'pass the keyboard' },
} as const;

/** Asks what the people at this keyboard are called, and how they keep their fleets secret. */
export function PeopleScreen({ setup, onPlay, onBack }: Props): ReactNode {
	const { glyphs } = useTheme();
	const { isTooSmall } = useViewport();
	const { exit } = useApp();
	const people = humanSeats(setup);
	const [names, setNames] = useState(() => {
		const last = lastChoices((summary) => summary.people > 1)?.names ?? [];
		return people.map((_, place) => pastedInto(nameField, '', last[place] ?? ''));
	});
	const [sharesScreen, setSharesScreen] = useState(canShareScreen(setup));
	// A letter adds to a name that is being typed, and replaces one that was only remembered.
	const [{ row, isTyping }, setPlace] = useState({ row: 0, isTyping: false });

	const usual = seatNames(setup);
	const way = ways[sharesScreen ? 'shared' : 'hidden'];
	const rows: Row[] = [
		...people.map((seat, place) => ({ label: usual[seat], value: names[place], hint: 'type a name', isText: true })),
		...(canShareScreen(setup) ? [{ label: 'Play', ...way }] : []),
	];
	const isName = row < people.length;
	const goesOn = isTyping && row < people.length - 1;
	const select = (next: number): void => setPlace({ row: next, isTyping: false });

	function write(text: string): void {
		setNames(names.with(row, text));
		setPlace({ row, isTyping: true });
	}

	function play(): void {
		const bySeat = setup.seats.map((_, seat) => names[people.indexOf(seat)]?.trim() || undefined);
		onPlay({ ...setup, names: bySeat, sharesScreen });
	}

	function press(key: Key): void {
		const next = isCharacter(key) ? null : placeAfter({ tab: 'down', backtab: 'up' }[key] ?? key, row, rows.length);
		// Only `q` gets through to a window that is too small, which says that it quits.
		if (isTooSmall) exit();
		else if (key === 'escape') onBack();
		else if (key === 'enter') (goesOn ? () => select(row + 1) : play)();
		else if (next !== null) select(next);
		else if (isName) {
			const edited = edit(nameField, isTyping || key === 'backspace' ? names[row] : '', key);
			if (typeof edited !== 'string') write(edited.text);
		} else if (key === ' ' || stepOf(key)?.column) setSharesScreen(!sharesScreen);
	}
	useKeys(press, {
		onPaste: (paste) => isName && write(pastedInto(nameField, isTyping ? names[row] : '', paste) || names[row]),
		onWheel: (arrow) => stepOf(arrow)?.row && press(arrow),
	});

	const paragraphs = [`${capitalised(way.value)}: ${way.hint}.`, 'Names are optional.'];
	return (
		<FormPage
			title={capitalised(setup.ruleSet)}
			takesText
			keys={[
				[glyphs.upDown, 'choose', 'minor'],
				!isName && [glyphs.leftRight, 'change'],
				['Enter', goesOn ? 'next' : 'start'],
				['Esc', 'cancel'],
			]}
			form={{ heading: 'Who is playing?', rows, current: row, onSelect: select, onPress: press }}
			notes={{ title: 'At one keyboard', paragraphs }}
			scene={previewOf(setup.rules)}
		/>
	);
}
