import { Box, useStdin } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { useClicks } from '../clicks.js';
import { useTheme } from '../theme/theme.js';
import { Line } from './lines.js';

export type Binding = readonly [key: string, meaning: string, weight?: 'minor'];

export const quitKey: Binding = ['q', 'quit'];
export const backAndQuit: readonly Binding[] = [['Esc', 'back'], quitKey];

/** What a terminal sends for each key that has a name. */
const sequences: Readonly<Record<string, string>> = {
	Enter: '\r',
	Space: ' ',
	Tab: '\t',
	Esc: '\x1b[27u',
	'↑': '\x1b[A',
	'↓': '\x1b[B',
	'→': '\x1b[C',
	'←': '\x1b[D',
};

/** The key that a click means, `at` characters into an item. Of several arrows it is the one under the mouse. */
function sequenceOf(name: string, at: number): string | undefined {
	const [first] = name.split(' ');
	return sequences[name[at]] ?? sequences[first] ?? (first.length === 1 ? first : undefined);
}

type Props = { readonly bindings: readonly Binding[]; readonly width: number };

/**
 * The keys that work now. Where they don't fit, minor ones give way, then later ones, but never the last two. A click
 * types the key, so that every screen takes it just as it would from the keyboard.
 */
export function KeyBar({ bindings, width }: Props): ReactNode {
	const { paint } = useTheme();
	const { stdin } = useStdin();
	const lengthOf = (some: readonly Binding[], gap: number): number =>
		some.reduce((sum, [key, meaning]) => sum + key.length + 1 + stringWidth(meaning) + gap, -gap);
	let shown = bindings;
	while (lengthOf(shown, 2) > width && shown.length > 2) {
		const minor = shown.findLastIndex(([, , weight]) => weight === 'minor');
		shown = shown.toSpliced(minor < 0 ? -3 : minor, 1);
	}
	const gap = lengthOf(shown, 3) <= width ? 3 : 2;
	const box = useClicks(({ x, button }) => {
		const place = shown.findIndex((_, last) => x < lengthOf(shown.slice(0, last + 1), gap));
		const at = x - lengthOf(shown.slice(0, place), gap) - gap;
		const sequence = button === 'left' && place >= 0 && at >= 0 && sequenceOf(shown[place][0], at);
		if (sequence) (stdin as NodeJS.ReadWriteStream).write(sequence);
	});
	return (
		<Box ref={box} flexShrink={0}>
			<Line text={shown.map(([key, meaning]) => `${paint.accent(key)} ${meaning}`).join(' '.repeat(gap))} />
		</Box>
	);
}
