import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import { type Notice, useContentLines } from '../components/frame.js';
import { Lines, wrapped } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { clamp } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { Board } from './board.js';
import { fleetLines } from './fleet-list.js';
import { layOutBoard } from './layout.js';
import { galleryLines } from './legend.js';

type Props = Pick<ComponentProps<typeof Board>, 'scene' | 'title' | 'focus' | 'onClick' | 'onDrag'> & {
	readonly notice: Notice;
	readonly sunk?: readonly boolean[];
	/** The ship to point at. */
	readonly current: number | null;
	/** A panel of paragraphs. A narrow window has room only for the first, under the board. */
	readonly notes: { readonly title: string; readonly paragraphs: readonly string[] };
};

/** One board that fills the window, with its fleet and some notes beside it. */
export function SingleBoard({ current, sunk, notes, notice, ...board }: Props): ReactNode {
	const theme = useTheme();
	const { columns } = useViewport();
	const lines = useContentLines(notice);
	const { scene } = board;
	if (columns < 68) {
		const layout = { ...layOutBoard(scene.rules.size, columns, lines - 1), width: columns, height: lines - 1 };
		return (
			<>
				<Board {...board} layout={layout} isActive />
				<Lines lines={notes.paragraphs.slice(0, 1)} />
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
			<Box flexDirection="column">
				<Panel title="Ships" width={width} height={list.length + 2}>
					<Picture lines={list} width={width - 4} />
				</Panel>
				<Panel title={notes.title} width={width} height={lines - list.length - 2}>
					<Lines lines={notes.paragraphs.flatMap((text) => wrapped(text, width - 4))} />
				</Panel>
			</Box>
		</Box>
	);
}
