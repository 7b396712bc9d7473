import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Rules } from '../../engine/rules.js';
import { type Pitch, pitches } from '../board/layout.js';
import { galleryLines, type Legend, legendLines } from '../board/legend.js';
import { upDown } from '../keymap.js';
import { clamp, type Key, stepOf, useKeys } from '../keys.js';
import { commandKeyOf } from '../layouts.js';
import { useTheme } from '../theme/theme.js';
import { titleScene } from '../title-scene.js';
import { useViewport } from '../viewport.js';
import { Frame, useContentLines } from './frame.js';
import { type Binding, backAndQuit } from './key-bar.js';
import { Lines, wrapped } from './lines.js';
import { Panel } from './panel.js';
import { Picture } from './picture.js';

type Props = {
	readonly keys: readonly Binding[];
	/** A mark that is false doesn't apply to the game at hand. */
	readonly legend?: { readonly rules: Rules; readonly marks: readonly (Legend | false)[] };
	readonly sentences?: readonly string[];
	/** What the sentences are about. */
	readonly topic?: string;
};

/** These scroll the help, and the screen behind it closes it on any other key. */
export function scrollsHelp(key: Key): boolean {
	return upDown.includes(commandKeyOf(key));
}

/** Keys, marks and rules in panels. In a small window they are one list, which scrolls. */
export function Help({ keys, legend, sentences = [], topic = 'Rules' }: Props): ReactNode {
	const theme = useTheme();
	const { paint, glyphs } = theme;
	const { columns } = useViewport();
	const height = useContentLines();
	const keyLines = keys.map(([key, meaning]) => paint.accent(key.padEnd(13)) + meaning);
	const marks = legend?.marks.filter((it) => it !== false) ?? [];
	// The marks are drawn about as large as a classic board is in this window.
	const fits = ({ across, down }: Pitch): boolean => down * 11 + 3 <= height && across * 23 <= columns;
	const pitch = pitches.find(fits) ?? pitches[pitches.length - 1];
	const markLines = legend ? legendLines(legend.rules, marks, pitch, height - 2, theme) : [];
	const prose = (width: number): string[] => sentences.flatMap((sentence) => wrapped(sentence, width));

	const side = legend ? clamp(columns >> 2, 32, 44) : 0;
	// A large window has a third column, for the fleet.
	const fleetWidth = columns >= 116 ? Math.floor(columns * 0.34) : 0;
	const gallery = legend && galleryLines({ rules: legend.rules, width: fleetWidth - 4, lines: height - 2 }, theme);
	const width = columns - side - (gallery ? fleetWidth : 0);
	const proseHeight = sentences.length > 0 ? prose(width - 4).length + 2 : 0;
	const spare = height - keyLines.length - 2 - proseHeight;
	const hasPanels = width >= 44 && spare >= 0 && markLines.length + 2 <= height;
	const list = [...keyLines, ...(legend ? ['', ...markLines] : []), '', ...prose(columns)];
	const hidden = hasPanels ? 0 : Math.max(0, list.length - height);
	const [scrolled, setScrolled] = useState(0);
	const top = Math.min(scrolled, hidden);
	useKeys((key) => setScrolled(clamp(top + (stepOf(key)?.row ?? 0), 0, hidden)));

	// Without marks to show, the title scene takes the room that is left.
	const scene =
		!legend && hasPanels && spare >= 10 && columns >= 60
			? titleScene(columns, Math.min(spare, height >> 1), theme)
			: [];
	const lines = height - scene.length;
	const shownKeys = spare - scene.length > keys.length + 2 ? [...keyLines.flatMap((line) => ['', line]), ''] : keyLines;
	const keysHeight = proseHeight > 0 ? shownKeys.length + 2 : lines;
	return (
		<Frame
			title="Help"
			notice={top < hidden ? { text: `${glyphs.down} more`, role: 'muted' } : null}
			keys={[hidden > 0 && [glyphs.upDown, 'scroll'], ...backAndQuit]}
		>
			{scene.length > 0 && <Picture lines={scene} width={columns} />}
			{hasPanels ? (
				<Box>
					<Box flexDirection="column">
						<Panel title="Keys" width={width} height={keysHeight}>
							<Lines lines={shownKeys} />
						</Panel>
						{proseHeight > 0 && (
							<Panel title={topic} width={width} height={lines - keysHeight}>
								<Lines lines={prose(width - 4)} />
							</Panel>
						)}
					</Box>
					{legend && (
						<Panel title="Marks" width={side} height={height}>
							<Lines lines={markLines} />
						</Panel>
					)}
					{gallery && (
						<Panel title="Ships" width={fleetWidth} height={height}>
							<Lines lines={gallery} />
						</Panel>
					)}
				</Box>
			) : (
				<Lines lines={list.slice(top, top + height)} />
			)}
		</Frame>
	);
}
