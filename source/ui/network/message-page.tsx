import { Box, Text } from 'ink';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { Frame, useContentLines } from '../components/frame.js';
import { wrapped } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useTheme } from '../theme/theme.js';
import { titleScene } from '../title-scene.js';
import { useViewport } from '../viewport.js';

type Props = Omit<ComponentProps<typeof Frame>, 'children'> & {
	readonly heading: string;
	/** They may be painted. */
	readonly paragraphs: readonly string[];
};

/** A few sentences in the middle of a panel, under the title scene where there is room for it. */
export function MessagePage({ heading, paragraphs, ...frame }: Props): ReactNode {
	const theme = useTheme();
	const { columns } = useViewport();
	const height = useContentLines(frame.notice);
	const blocks = paragraphs.map((text) => wrapped(text, Math.min(columns - 4, 110)));
	const spaced = blocks.flatMap((block) => ['', ...block]).slice(1);
	const lines = spaced.length <= height - 2 ? spaced : blocks.flat().slice(0, height - 2);
	const room = Math.min(Math.floor(height / 2), height - lines.length - 2);
	const sceneLines = columns >= 60 && room >= 7 ? room : 0;
	const scene = useMemo(() => (sceneLines ? titleScene(columns, sceneLines, theme) : []), [columns, sceneLines, theme]);
	return (
		<Frame {...frame}>
			{sceneLines > 0 && <Picture lines={scene} width={columns} />}
			<Panel title={heading} width={columns} height={height - sceneLines} isActive>
				<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
					{lines.map((line, at) => (
						<Text key={at}>{line || ' '}</Text>
					))}
				</Box>
			</Panel>
		</Frame>
	);
}
