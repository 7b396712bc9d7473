import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import { layOutSingle, leastWidthForNotes, margins } from '../../layout/board.js';
import { wrapped } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import { Board } from './board.js';
import { fleetLines } from './fleet-list.js';
import type { Commentary } from './game-boards.js';
import { galleryLines } from './legend.js';

type Props = Pick<ComponentProps<typeof Board>, 'scene' | 'title' | 'focus' | 'side' | 'isDraggable'> & {
	readonly sunk?: readonly boolean[];
	/** The ship to point at. */
	readonly current?: number;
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

/** One board that fills the window, with its fleet and some notes beside it. */
export function SingleBoard({ current = -1, sunk, notes, resultIn, ...board }: Props): ReactNode {
	const { theme, space } = useSurface();
	const { width: columns, height: lines } = space;
	const { scene } = board;
	const layout = layOutSingle(scene.rules.size, space, resultIn !== undefined);
	if (columns < leastWidthForNotes) {
		const { height } = layout;
		if (resultIn && height < scene.rules.size + margins.height) return resultIn(space);
		return (
			<>
				<Board {...board} layout={layout} isActive />
				{resultIn?.({ width: columns, height: lines - height }) ?? (
					<Lines lines={notes.linesFor(columns, 1).slice(0, 1)} />
				)}
			</>
		);
	}
	const width = columns - layout.width;
	const gallery =
		lines > 24 && galleryLines({ rules: scene.rules, width: width - 4, lines: lines - 11, sunk, current }, theme);
	const listLines = Math.min(scene.rules.ships.length, Math.floor(lines / 2));
	const list = gallery || fleetLines({ scene, sunk, width: width - 4, lines: listLines, current }, theme);
	return (
		<Box>
			<Board {...board} layout={layout} isActive />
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
