import { Box } from 'ink';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import { Board } from '../board/board.js';
import { layOutBoard } from '../board/layout.js';
import type { Scene } from '../board/scene.js';
import { useFormClicks } from '../clicks.js';
import { Frame, useContentLines } from '../components/frame.js';
import { padded, wrapped } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { clamp, type Key } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { titleScene } from '../title-scene.js';
import { useViewport } from '../viewport.js';
import { type Details, DetailsPanel } from './details.js';

export type Row = {
	readonly label: string;
	readonly value: string;
	/** Shown in a muted colour, where there is room for it. */
	readonly hint: string;
	/** It is typed, and not changed with the arrows. */
	readonly isText?: boolean;
};

type FormProps = {
	readonly heading: string;
	readonly rows: readonly Row[];
	readonly current: number;
	readonly onSelect: (row: number) => void;
	/** Told the arrow key that a click stands for. */
	readonly onPress: (key: Key) => void;
};

type Props = Omit<ComponentProps<typeof Frame>, 'children'> & {
	readonly form: FormProps;
	readonly notes: Pick<Details, 'title' | 'paragraphs'>;
	/** Without one the form has the whole width. */
	readonly scene?: Scene;
};

/** A form, with notes under it and a board that fills the rest of the window. */
export function FormPage({ form, notes, scene, ...frame }: Props): ReactNode {
	const theme = useTheme();
	const { columns } = useViewport();
	const lines = useContentLines(frame.notice);
	const isWide = columns >= 72;
	const width = isWide && scene ? clamp(Math.floor(columns * 0.45), 40, 72) : columns;
	const count = form.rows.length;
	// With three lines to a row, its hint goes under it.
	const mostSpacing = form.rows.every(({ hint }) => hint.length + 6 <= width) ? 3 : 2;
	const spacing = isWide ? clamp(Math.floor((lines - 10) / count), 1, mostSpacing) : 1;
	const height = Math.min(lines, count * spacing + (spacing > 1 ? 3 : 2));
	const rest = lines - height;
	const notesLines = notes.paragraphs.flatMap((text) => wrapped(text, width - 4)).length + 2;
	const boardLines = isWide ? lines : rest - Math.max(5, notesLines);
	const hasBoard = scene !== undefined && (isWide || boardLines >= scene.rules.size + 3);
	// Not measured by the notes, which change with the selection and would move the form.
	const spare = isWide ? rest - Math.max(7, count + 2) : 0;
	const sceneLines = spare >= 9 && width > 51 ? Math.min(spare, 14) : 0;
	const art = useMemo(() => (sceneLines ? titleScene(width, sceneLines, theme) : []), [width, sceneLines, theme]);
	const notesHeight = hasBoard && !isWide ? rest - boardLines : rest - sceneLines;
	const board = { width: isWide ? columns - width : columns, height: boardLines };
	return (
		<Frame {...frame}>
			<Box flexDirection={isWide ? 'row' : 'column'}>
				<Box flexDirection="column">
					{sceneLines > 0 && <Picture width={width} lines={art} />}
					<Form {...form} width={width} height={notesHeight > 2 ? height : lines} spacing={spacing} />
					{notesHeight > 2 && (
						<DetailsPanel details={{ ...notes, scene }} hasBoard={false} width={width} height={notesHeight} />
					)}
				</Box>
				{hasBoard && (
					<Board
						scene={scene}
						layout={{ ...layOutBoard(scene.rules.size, board.width, board.height), ...board }}
						title="Preview"
					/>
				)}
			</Box>
		</Frame>
	);
}

type Size = { readonly width: number; readonly height: number; readonly spacing: number };

function Form({ heading, rows, current, onSelect, onPress, width, height, spacing }: FormProps & Size): ReactNode {
	const { paint, glyphs } = useTheme();
	const inner = width - 2;
	const labelWidth = Math.max(...rows.map(({ label }) => label.length)) + 2;
	const room = inner - labelWidth - 8;
	const hintAt = labelWidth + 20;
	const hasHintsBeside = spacing < 3 && rows.every(({ hint }) => hintAt + hint.length < inner);
	const footer = spacing < 3 && !hasHintsBeside && rows[current].hint.length <= width - 6 ? rows[current].hint : '';
	// Rows scroll off the top where a long notice would hide the selected one.
	const first = Math.max(0, current + 1 - (height - 2));
	const geometry = { current: current - first, spacing, arrowAt: labelWidth + 3 };
	const box = useFormClicks(geometry, (row) => onSelect(first + row), onPress);
	const lines = rows.slice(first, first + height - 2).flatMap(({ label, value, hint, isText }, place) => {
		const isCurrent = first + place === current;
		// The end of a long text is the part that is being typed.
		const shown = sliceAnsi(value, Math.max(0, stringWidth(value) - room));
		const edited = isText ? `  ${shown}${glyphs.caret}` : `${glyphs.left} ${shown} ${glyphs.right}`;
		const name = ` ${isCurrent ? glyphs.pointer : ' '} ${label.padEnd(labelWidth)}`;
		const entry = name + (isCurrent ? edited : `  ${paint.strong(shown)}`);
		const [start, aside] = hasHintsBeside && stringWidth(entry) < hintAt ? [padded(entry, hintAt), hint] : [entry, ''];
		const line = isCurrent ? paint.badge(padded(start + aside, inner)) : start + paint.muted(aside);
		return [line, spacing > 2 ? paint.muted(`   ${hint}`) : '', ''].slice(0, spacing);
	});
	return (
		<Panel
			title={heading}
			note={rows.length > height - 2 ? paint.muted(`${current + 1} of ${rows.length}`) : ''}
			footer={footer && paint.muted(footer)}
			width={width}
			height={height}
			isActive
			padding={0}
		>
			<Box marginTop={spacing > 1 ? 1 : 0}>
				<Picture ref={box} width={inner} lines={lines} />
			</Box>
		</Panel>
	);
}
