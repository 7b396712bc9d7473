import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** Painted strings, one a line. Ink lays out a few long texts far faster than one for each cell. */
export function Lines({ lines }: { readonly lines: readonly string[] }): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0}>
			{lines.map((line, place) => (
				<Text key={place} wrap="truncate">
					{line || ' '}
				</Text>
			))}
		</Box>
	);
}
