import type { ComponentProps, ReactNode } from 'react';
import { layOutSingle, leastWidthForNotes } from '../../layout/board.js';
import { wrapped } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { Lines } from '../components/lines.js';
import { Picture } from '../components/picture.js';
import { Placed, Section } from '../components/section.js';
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
	const { scene } = board;
	const layout = layOutSingle(scene.rules.size, space, resultIn !== undefined);
	const isUnder = space.width < leastWidthForNotes;
	if (isUnder && resultIn && layout.rows < scene.rules.size) return resultIn(space);
	const rest = isUnder
		? { x: 0, y: layout.height, width: space.width, height: space.height - layout.height }
		: { x: 0, y: 0, width: layout.x - 1, height: space.height };
	const { width, height } = rest;

	function panels(): ReactNode {
		if (isUnder) return <Lines lines={notes.linesFor(width, 1).slice(0, 1)} />;
		const gallery =
			height > 24 && galleryLines({ rules: scene.rules, width, lines: height - 11, sunk, current }, theme);
		const lines = Math.min(scene.rules.ships.length, height >> 1);
		const list = gallery || fleetLines({ scene, sunk, width, lines, current }, theme);
		return (
			<>
				<Section title="Ships" width={width} height={list.length + 2}>
					<Picture lines={list} width={width} />
				</Section>
				<Section title={notes.title} width={width} height={height - list.length - 2}>
					<Lines lines={notes.linesFor(width, height - list.length - 3)} />
				</Section>
			</>
		);
	}
	return (
		<>
			<Placed at={rest}>{resultIn?.(rest) ?? panels()}</Placed>
			<Board {...board} layout={layout} isActive isAlone />
		</>
	);
}
