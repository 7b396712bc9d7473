import { Box, type DOMElement, Text } from 'ink';
import type { ReactNode, Ref } from 'react';

type Props = { readonly lines: readonly string[]; readonly ref?: Ref<DOMElement> };

/** Painted strings, one a line. Ink lays out a few long texts far faster than one for each cell. */
export function Lines({ lines, ref }: Props): ReactNode {
	return (
		<Box ref={ref} flexDirection="column" flexShrink={0}>
			{lines.map((line, place) => (
				<Text key={place} wrap="truncate">
					{line || ' '}
				</Text>
			))}
		</Box>
	);
}
