import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Square } from '../../engine/grid.js';
import { resized, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { type Settings, settingChoices } from '../../storage/formats.js';
import { changeSettings, type KeptSettings, readSettings } from '../../storage/settings.js';
import { Board } from '../board/board.js';
import { layOutBoard } from '../board/layout.js';
import type { Scene } from '../board/scene.js';
import { useFormClicks } from '../clicks.js';
import { Frame, frameLines } from '../components/frame.js';
import { backAndQuit } from '../components/key-bar.js';
import { Lines } from '../components/lines.js';
import { enterOrSpace } from '../keymap.js';
import { cycled, type Key, placeAfter, stepOf, useMenuKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';

const hints: Readonly<Record<keyof Settings, string>> = {
	theme: 'Standard suits both dark and light terminals.',
	glyphs: 'Choose ASCII if the board below looks broken.',
	pace: 'The length of effects, and the pause before a computer replies. Instant has neither.',
	mouse: 'Off lets the terminal select text again.',
	bell: 'On rings the terminal bell at each hit.',
};

const labelWidth = 9;
const names = Object.keys(hints) as readonly (keyof Settings)[];

const marks: Readonly<Record<string, Square['content']>> = { o: 'miss', X: 'hit', S: 'ship', '#': 'sunk' };
const picture = ['SSXS..', '.....#', '.o...#', '......', '...o..', '......'];

const sample: Scene = {
	rules: resized(ruleSets.classic, 6),
	squares: [...picture.join('')].map((mark) => ({ content: marks[mark] ?? 'unknown', ship: null, stale: false })),
	hulls: [
		{ index: 0, state: 'afloat', ship: { row: 0, column: 0, direction: 'horizontal', length: 4 } },
		{ index: 1, state: 'sunk', ship: { row: 1, column: 5, direction: 'vertical', length: 2 } },
	],
	latest: [{ row: 2, column: 1 }],
	cursor: { row: 4, column: 1 },
};

type Props = { readonly live: LiveSettings; readonly onBack: () => void };

export function SettingsScreen({ live, onBack }: Props): ReactNode {
	const { paint, glyphs } = useTheme();
	const viewport = useViewport();
	const { settings, fault, change } = live;
	const [current, setCurrent] = useState(names[0]);
	function press(key: Key): void {
		const row = placeAfter(key, names.indexOf(current), names.length);
		if (row !== null) setCurrent(names[row]);
		else if (stepOf(key) || enterOrSpace.includes(key))
			change({ [current]: cycled<string>(settingChoices[current], settings[current], key) });
	}
	useMenuKeys(onBack, press, { onWheel: (arrow) => stepOf(arrow)?.row && press(arrow) });
	const geometry = { current: names.indexOf(current), spacing: 1, arrowAt: labelWidth + 2 };
	const box = useFormClicks(geometry, (row) => setCurrent(names[row]), press);
	const lines = names.map((name) => {
		const label = capitalised(name).padEnd(labelWidth);
		const value = settings[name] === 'ascii' ? 'ASCII' : settings[name];
		return name === current
			? paint.accent(`${glyphs.pointer} ${label}${glyphs.left} ${value} ${glyphs.right}`)
			: `  ${label}  ${value}`;
	});
	const layout = layOutBoard(sample.rules.size, viewport.columns, 9);
	return (
		<Frame
			title="Settings"
			notice={fault ? { text: fault, role: 'warning' } : { text: hints[current], role: 'muted' }}
			keys={[[glyphs.upDown, 'choose'], [glyphs.leftRight, 'change'], ...backAndQuit]}
		>
			<Box flexDirection="column" alignSelf="center" width={28} marginTop={1} rowGap={1}>
				<Lines ref={box} lines={lines} />
				{viewport.lines - frameLines > layout.height + lines.length + 1 && (
					<Board scene={sample} layout={layout} title="Preview" isActive />
				)}
			</Box>
		</Frame>
	);
}

export type LiveSettings = KeptSettings & { change(changes: Partial<Settings>): void };

/** A change takes effect at once, whether or not the disk keeps it. */
export function useLiveSettings(): LiveSettings {
	const [kept, setKept] = useState(readSettings);
	return {
		...kept,
		change: (changes) => setKept({ settings: { ...kept.settings, ...changes }, fault: changeSettings(changes) }),
	};
}

/** Milliseconds before a computer's reply is shown. */
export const paces: Readonly<Record<Settings['pace'], number>> = { slow: 1100, normal: 500, fast: 200, instant: 0 };
