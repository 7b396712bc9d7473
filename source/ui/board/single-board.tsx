import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import { type Notice, useContentLines } from '../components/frame.js';
import { Lines, wrapped } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { clamp } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import type { Size } from '../viewport.js';
import { useViewport } from '../viewport.js';
import { Board } from './board.js';
import { fleetLines } from './fleet-list.js';
import type { Commentary } from './game-boards.js';
import { layOutBoard, margins } from './layout.js';
import { galleryLines } from './legend.js';

type Props = Pick<ComponentProps<typeof Board>, 'scene' | 'title' | 'focus' | 'onClick' | 'onDrag'> & {
	readonly notice?: Notice | null;
	readonly sunk?: readonly boolean[];
	/** The ship to point at. */
	readonly current: number | null;
	/** A narrow window has room only for one line of them, under the board. */
	readonly notes: Commentary;
	/** Takes the place of the fleet and the notes, and in a small window of the board too. */
	readonly resultIn?: (size: Size) => ReactNode;
};

/** With a single line, only the first paragraph is shown. */
export function notesOf(title: string, paragraphs: readonly string[]): Commentary {
	return {
		title,
		linesFor: (width, lines) =>
			lines > 1 ? paragraphs.flatMap((text) => wrapped(text, width)) : paragraphs.slice(0, 1),
	};
}

export const leastWidthForNotes = 68;

const leastResultLines = 14;

/** One board that fills the window, with its fleet and some notes beside it. */
export function SingleBoard({ current, sunk, notes, notice, resultIn, ...board }: Props): ReactNode {
	const theme = useTheme();
	const { columns } = useViewport();
	const lines = useContentLines(notice);
	const { scene } = board;
	if (columns < leastWidthForNotes) {
		const height = lines - (resultIn ? leastResultLines : 1);
		if (resultIn && height < scene.rules.size + margins.height) return resultIn({ width: columns, height: lines });
		const layout = { ...layOutBoard(scene.rules.size, columns, height), width: columns, height };
		return (
			<>
				<Board {...board} layout={layout} isActive />
				{resultIn?.({ width: columns, height: lines - height }) ?? (
					<Lines lines={notes.linesFor(columns, 1).slice(0, 1)} />
				)}
			</>
		);
	}
	const least = layOutBoard(scene.rules.size, columns - 30, lines);
	const width = Math.min(columns - least.width, clamp(Math.floor(columns * 0.44), 30, 72));
	const gallery =
		lines > 24 && galleryLines({ rules: scene.rules, width: width - 4, lines: lines - 11, sunk, current }, theme);
	const listLines = Math.min(scene.rules.ships.length, Math.floor(lines / 2));
	const list = gallery || fleetLines({ scene, sunk, width: width - 4, lines: listLines, current }, theme);
	return (
		<Box>
			<Board {...board} layout={{ ...least, width: columns - width, height: lines }} isActive />
			{resultIn?.({ width, height: lines }) ?? (
				<Box flexDirection="column">
					<Panel title="Ships" width={width} height={list.length + 2}>
						<Picture lines={list} width={width - 4} />
					</Panel>
					<Panel title={notes.title} width={width} height={lines - list.length - 2}>
						<Lines lines={notes.linesFor(width - 4, lines - list.length - 4)} />
					</Panel>
				</Box>
			)}
		</Box>
	);
}
