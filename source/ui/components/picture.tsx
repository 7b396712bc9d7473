import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';

type Props = { readonly lines: readonly string[]; readonly width: number };

/**
 * Lines that the program drew, and that are known to fit. Ink lays out blanks in their place, because measuring and
 * cleaning thousands of colour codes would take longer than a frame. Other people's text must be `printable` first.
 */
export function Picture({ lines, width }: Props): ReactNode {
	return (
		<Box width={width} height={lines.length} flexShrink={0}>
			<Transform transform={(_, line) => lines[line]}>{lines.map(() => ' ').join('\n')}</Transform>
		</Box>
	);
}
