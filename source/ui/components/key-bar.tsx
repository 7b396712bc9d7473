import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { useTheme } from '../theme/theme.js';

export type Binding = readonly [key: string, meaning: string, weight?: 'minor'];

/** The keys that work now. Where they don't fit, minor ones give way, then later ones, but never the last two. */
export function KeyBar({
	bindings,
	width,
}: {
	readonly bindings: readonly Binding[];
	readonly width: number;
}): ReactNode {
	const { paint } = useTheme();
	const lengthOf = (some: readonly Binding[], gap: number): number =>
		some.reduce((sum, [key, meaning]) => sum + key.length + 1 + meaning.length + gap, -gap);
	let shown = bindings;
	while (lengthOf(shown, 2) > width && shown.length > 2) {
		const minor = shown.findLastIndex(([, , weight]) => weight === 'minor');
		shown = shown.toSpliced(minor < 0 ? -3 : minor, 1);
	}
	const gap = ' '.repeat(lengthOf(shown, 3) <= width ? 3 : 2);
	return (
		<Box flexShrink={0}>
			<Text wrap="truncate">{shown.map(([key, meaning]) => `${paint.accent(key)} ${meaning}`).join(gap)}</Text>
		</Box>
	);
}
