import { Box, type DOMElement, Text } from 'ink';
import type { ReactNode, Ref } from 'react';
import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Glyphs } from '../theme/glyphs.js';
import { useTheme } from '../theme/theme.js';

type Props = { readonly lines: readonly string[]; readonly ref?: Ref<DOMElement> };

/** Painted strings, one a line. Ink lays out a few long texts far faster than one for each cell. */
export function Lines({ lines, ref }: Props): ReactNode {
	return (
		<Box ref={ref} flexDirection="column" flexShrink={0}>
			{lines.map((line, place) => (
				<Line key={place} text={line || ' '} />
			))}
		</Box>
	);
}

/** Text that is cut where it doesn't fit. Ink would mark the cut with an ellipsis, so ASCII hides the rest instead. */
export function Line({ text }: { readonly text: string }): ReactNode {
	if (useTheme().glyphs.hasEllipsis) return <Text wrap="truncate">{text}</Text>;
	return (
		<Box height={1} overflowY="hidden">
			<Text wrap="hard">{text}</Text>
		</Box>
	);
}

/** Painted text, cut off at a width. */
export function fitted(text: string, width: number): string {
	return stringWidth(text) > width ? sliceAnsi(text, 0, Math.max(0, width)) : text;
}

/** The same, and filled up to that width with spaces. */
export function padded(text: string, width: number): string {
	const shown = fitted(text, width);
	return shown + ' '.repeat(Math.max(0, width - stringWidth(shown)));
}

/** Plain text, cut off at a width with an ellipsis where the glyphs have one. */
export function shortened(text: string, width: number, { hasEllipsis }: Glyphs): string {
	return hasEllipsis && width > 1 && stringWidth(text) > width ? `${fitted(text, width - 1)}…` : fitted(text, width);
}

export function wrapped(text: string, width: number): string[] {
	return text
		.split('\n')
		.flatMap((line) =>
			stringWidth(line) > width ? wrapAnsi(line, Math.max(1, width), { hard: true }).split('\n') : [line],
		);
}
