import { Box } from 'ink';
import type { ReactNode } from 'react';
import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import type { FormPage } from '../../app/core/form.js';
import { layOutFramed } from '../../layout/board.js';
import { clamp } from '../../layout/clamp.js';
import { padded, wrapped } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { FramedBoard } from '../board/board.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import { Title } from '../components/title.js';
import { useClicks } from '../components/use-clicks.js';
import { DetailsPanel } from './details.js';
import { previewScene } from './preview.js';

/** A form, with notes under it and a board that fills the rest of the window. */
export function FormView({ page, current }: { readonly page: FormPage; readonly current: number }): ReactNode {
	const { theme, space } = useSurface();
	const { width: columns, height: lines } = space;
	const { heading, rows, notes, preview } = page;
	const scene = preview && previewScene(preview);
	const isWide = columns >= 72;
	const width = isWide && scene ? clamp(Math.floor(columns * 0.45), 40, 72) : columns;
	const count = rows.length;
	// With three lines to a row, its hint goes under it.
	const mostSpacing = rows.every(({ hint }) => hint.length + 6 <= width) ? 3 : 2;
	const spacing = isWide ? clamp(Math.floor((lines - 10) / count), 1, mostSpacing) : 1;
	const height = Math.min(lines, count * spacing + (spacing > 1 ? 3 : 2));
	const rest = lines - height;
	const notesLines = notes.paragraphs.flatMap((text) => wrapped(text, width - 4)).length + 2;
	const boardLines = isWide ? lines : rest - Math.max(5, notesLines);
	const hasBoard = scene !== undefined && (isWide || boardLines >= scene.rules.size + 3);
	// The notes' own length is not used, since it changes with the selection and would move the form.
	const spare = isWide ? rest - Math.max(7, count + 2) : 0;
	const sceneLines = spare >= 9 && width > 51 ? Math.min(spare, 14) : 0;
	const notesHeight = hasBoard && !isWide ? rest - boardLines : rest - sceneLines;
	const board = { width: isWide ? columns - width : columns, height: boardLines };
	return (
		<Box flexDirection={isWide ? 'row' : 'column'}>
			<Box flexDirection="column">
				<Title width={width} lines={sceneLines} theme={theme} />
				<Rows
					{...{ heading, rows, current }}
					width={width}
					height={notesHeight > 2 ? height : lines}
					spacing={spacing}
				/>
				{notesHeight > 2 && (
					<DetailsPanel details={{ ...notes, preview }} hasBoard={false} width={width} height={notesHeight} />
				)}
			</Box>
			{hasBoard && (
				<FramedBoard
					scene={scene}
					layout={{ ...layOutFramed(scene.rules.size, board.width, board.height), ...board }}
					title="Preview"
				/>
			)}
		</Box>
	);
}

type Props = Size & Pick<FormPage, 'heading' | 'rows'> & { readonly current: number; readonly spacing: number };

function Rows({ heading, rows, current, width, height, spacing }: Props): ReactNode {
	const { theme, dispatch } = useSurface();
	const { paint, glyphs } = theme;
	const inner = width - 2;
	const labelWidth = Math.max(...rows.map(({ label }) => label.length)) + 2;
	const room = inner - labelWidth - 8;
	const hintAt = labelWidth + 20;
	const hasHintsBeside = spacing < 3 && rows.every(({ hint }) => hintAt + hint.length < inner);
	const footer = spacing < 3 && !hasHintsBeside && rows[current].hint.length <= width - 6 ? rows[current].hint : '';
	// Rows scroll off the top where a long notice would hide the selected one.
	const first = Math.max(0, current + 1 - (height - 2));
	// The first click on a row selects it. Later ones change it as the arrow key on that side of its value does.
	const box = useClicks(({ x, y }) => {
		const row = first + Math.floor(y / spacing);
		dispatch(row === current ? { type: 'key', key: x <= labelWidth + 3 ? 'left' : 'right' } : { type: 'row', row });
	});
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
			<Box ref={box} marginTop={spacing > 1 ? 1 : 0}>
				<Picture width={inner} lines={lines} />
			</Box>
		</Panel>
	);
}
