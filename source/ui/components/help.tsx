import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Role } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { type Binding, backAndQuit, Frame } from './frame.js';
import { Lines } from './lines.js';

export type Legend = readonly [glyph: string, role: Role, meaning: string];

/** A mark that is false doesn't apply to the game at hand. */
type Props = {
	readonly keys: readonly Binding[];
	readonly marks?: readonly (Legend | false)[];
	readonly sentences?: readonly string[];
};

export function Help({ keys, marks = [], sentences = [] }: Props): ReactNode {
	const { paint } = useTheme();
	return (
		<Frame title="Help" keys={backAndQuit}>
			<Box flexWrap="wrap" columnGap={2} marginY={useViewport().lines >= 22 ? 1 : 0}>
				<Lines lines={keys.map(([key, meaning]) => paint.accent(key.padEnd(13)) + meaning)} />
				<Lines
					lines={marks.filter((it) => it !== false).map(([glyph, role, meaning]) => `${paint[role](glyph)} ${meaning}`)}
				/>
			</Box>
			{sentences.map((sentence) => (
				<Text key={sentence}>{sentence}</Text>
			))}
		</Frame>
	);
}
