import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Help } from '../../app/core/help.js';
import { layOutHelp } from '../../layout/help.js';
import { galleryLines, legendLines } from '../board/legend.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { useSurface } from '../components/surface.js';
import { Title } from '../components/title.js';
import { spelled } from '../theme/glyphs.js';

/** Keys, marks and rules in panels. In a small window they are one list, which scrolls. */
export function HelpView({ state }: { readonly state: Help }): ReactNode {
	const { theme, space } = useSurface();
	const { keys, legend, topic } = state;
	const { height } = space;
	const {
		pitch,
		widths: [width, marksWidth, fleetWidth],
		prose,
		spare,
		hidden,
	} = layOutHelp(state, space);
	const keyLines = keys.map(
		({ name, meaning }) => theme.paint.accent(spelled(name, theme.glyphs).padEnd(13)) + meaning,
	);
	const markLines = legend ? legendLines(legend.rules, legend.marks, pitch, height - 2, theme) : [];
	if (spare === null) {
		const top = Math.min(state.top, hidden);
		return (
			<Lines lines={[...keyLines, ...(legend ? ['', ...markLines] : []), '', ...prose].slice(top, top + height)} />
		);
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
						<Lines lines={markLines} />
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
