import { Box, useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Square } from '../../engine/grid.js';
import { resized, ruleSets } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { type Settings, settingChoices } from '../../storage/formats.js';
import { Board } from '../board/board.js';
import { layOutBoards } from '../board/layout.js';
import type { Scene } from '../board/scene.js';
import { useFormClicks } from '../clicks.js';
import { Frame, frameLines } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { cycled, isFireKey, type Key, stepOf, useKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import type { LiveSettings } from './use-settings.js';

const hints: Readonly<Record<keyof Settings, string>> = {
	theme: 'Standard suits both dark and light terminals.',
	glyphs: 'Choose ASCII if the board below looks broken.',
	pace: 'The pause before a computer replies. Instant has none.',
	mouse: 'Off lets the terminal select text again.',
};

const labelWidth = 9;
const names = Object.keys(hints) as readonly (keyof Settings)[];

const contents: Readonly<Record<string, Square['content']>> = {
	'.': 'clear',
	o: 'miss',
	X: 'hit',
	S: 'ship',
	'#': 'sunk',
};

const sample: Scene = {
	rules: resized(ruleSets.classic, 6),
	squares: [...['SSXS..', '.....#', '.o...#', '......', '...o..', '......'].join('')].map((mark) => ({
		content: contents[mark],
		ship: null,
		stale: false,
	})),
	hulls: [
		{ index: 0, state: 'afloat', ship: { row: 0, column: 0, direction: 'horizontal', length: 4 } },
		{ index: 1, state: 'sunk', ship: { row: 1, column: 5, direction: 'vertical', length: 2 } },
	],
	latest: [{ row: 2, column: 1 }],
	cursor: { row: 4, column: 1 },
};

export function SettingsScreen({
	live,
	onBack,
}: {
	readonly live: LiveSettings;
	readonly onBack: () => void;
}): ReactNode {
	const { paint, glyphs } = useTheme();
	const { exit } = useApp();
	const viewport = useViewport();
	const { settings, fault, change } = live;
	const [current, setCurrent] = useState(names[0]);
	function press(key: Key): void {
		const step = stepOf(key) ?? (isFireKey(key) ? { row: 0, column: 1 } : null);
		const way = step && step.row + step.column < 0 ? 'backtab' : 'tab';
		if (key === 'q') exit();
		else if (key === 'escape') onBack();
		else if (step?.row) setCurrent(cycled(names, current, way));
		else if (step) change({ ...settings, [current]: cycled<string>(settingChoices[current], settings[current], way) });
	}
	useKeys(press);
	const box = useFormClicks(
		{ current: names.indexOf(current), spacing: 1, arrowAt: labelWidth + 2 },
		(row) => setCurrent(names[row]),
		press,
	);
	const lines = names.map((name) => {
		const label = capitalised(name).padEnd(labelWidth);
		const value = settings[name] === 'ascii' ? 'ASCII' : settings[name];
		return name === current
			? paint.accent(`${glyphs.pointer} ${label}${glyphs.left} ${value} ${glyphs.right}`)
			: `  ${label}  ${value}`;
	});
	const layout = layOutBoards(sample.rules.size, 1, viewport.columns, 9);
	return (
		<Frame
			title="Settings"
			notice={fault ? { text: fault, role: 'warning' } : { text: hints[current], role: 'muted' }}
			keys={[
				[glyphs.upDown, 'choose'],
				[glyphs.leftRight, 'change'],
				['Esc', 'back'],
				['q', 'quit'],
			]}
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
