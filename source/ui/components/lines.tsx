import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { useSurface } from './surface.js';

/** Draws one painted string a line, since Ink lays out a few long texts far faster than one for each cell. */
export function Lines({ lines }: { readonly lines: readonly string[] }): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0}>
			{lines.map((line, place) => (
				<Line key={place} text={line || ' '} />
			))}
		</Box>
	);
}

/** Cuts text off where it doesn't fit. Ink would mark the cut with an ellipsis, so in ASCII the rest is hidden instead. */
export function Line({ text }: { readonly text: string }): ReactNode {
	if (useSurface().theme.glyphs.hasEllipsis) return <Text wrap="truncate">{text}</Text>;
	return (
		<Box height={1} overflowY="hidden">
			<Text wrap="hard">{text}</Text>
		</Box>
	);
}
