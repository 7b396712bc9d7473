import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Help } from '../../app/core/help.js';
import { layOutHelp, listWidths } from '../../layout/help.js';
import { padded, spaced } from '../../layout/lines.js';
import { galleryLines, legendBlocks, stacked } from '../board/legend.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { useSurface } from '../components/surface.js';
import { Title } from '../components/title.js';
import { spelled } from '../theme/glyphs.js';

/** Keys, marks and rules in panels. In a small window they do without frames, and scroll if they must. */
export function HelpView({ state }: { readonly state: Help }): ReactNode {
	const { theme, space, clicks } = useSurface();
	const { keys, legend, topic } = state;
	const { height } = space;
	const { pitch, widths, prose, spare, markColumns, hidden } = layOutHelp(state, space);
	const [width, marksWidth, fleetWidth] = widths;
	const keyLines = keys.map(
		({ name, meaning, mouse = '' }) =>
			theme.paint.accent(spelled(name, theme.glyphs).padEnd(13)) + meaning + (clicks ? mouse : ''),
	);
	const marks = legend ? legendBlocks(legend.rules, legend.marks, pitch, theme) : [];
	if (spare === null) {
		const upper =
			markColumns > 0 && legend
				? besideKeys(keyLines, marks, markColumns, space.width)
				: spaced([keyLines, marks.flat()].filter(({ length }) => length > 0));
		const top = Math.min(state.top, hidden);
		return <Lines lines={[...upper, '', ...prose].slice(top, top + height)} />;
	}

	// Without marks to show, the title scene takes the room that is left.
	const sceneLines = !legend && spare >= 10 && width >= 60 ? Math.min(spare, height >> 1) : 0;
	const lines = height - sceneLines;
	const shownKeys = spare - sceneLines > keys.length + 2 ? [...keyLines.flatMap((line) => ['', line]), ''] : keyLines;
	const keysHeight = prose.length > 0 ? shownKeys.length + 2 : lines;
	const gallery = legend && galleryLines({ rules: legend.rules, width: fleetWidth - 4, lines: height - 2 }, theme);
	return (
		<>
			<Title width={width} lines={sceneLines} theme={theme} />
			<Box>
				<Box flexDirection="column">
					<Panel title="Keys" width={width} height={keysHeight}>
						<Lines lines={shownKeys} />
					</Panel>
					{prose.length > 0 && (
						<Panel title={topic} width={width} height={lines - keysHeight}>
							<Lines lines={prose} />
						</Panel>
					)}
				</Box>
				{legend && (
					<Panel title="Marks" width={marksWidth} height={height}>
						<Lines lines={stacked(marks, height - 2)} />
					</Panel>
				)}
				{gallery && (
					<Panel title="Ships" width={fleetWidth} height={height}>
						<Lines lines={gallery} />
					</Panel>
				)}
			</Box>
		</>
	);
}

function besideKeys(keys: readonly string[], marks: readonly string[][], count: number, width: number): string[] {
	const each = Math.ceil(marks.length / count);
	const columns = Array.from({ length: count }, (_, at) => marks.slice(at * each, (at + 1) * each).flat());
	const room = Math.floor((width - listWidths.keys) / count);
	return Array.from(
		{ length: Math.max(keys.length, columns[0].length) },
		(_, line) => padded(keys[line] ?? '', listWidths.keys) + columns.map((it) => padded(it[line] ?? '', room)).join(''),
	);
}
