import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Binding } from '../../app/core/keymap.js';
import type { Key } from '../../app/core/keys.js';
import { Line } from './lines.js';
import { useSurface } from './surface.js';
import { useClicks } from './use-clicks.js';

const keysByName: Readonly<Record<string, Key>> = {
	Enter: 'enter',
	Space: ' ',
	Tab: 'tab',
	Esc: 'escape',
	'↑': 'up',
	'↓': 'down',
	'→': 'right',
	'←': 'left',
};

/** Gives the key that a click means, `at` characters into an item. Of several arrows it is the one under the mouse. */
function keyAt(name: string, at: number): Key | undefined {
	const [first] = name.split(' ');
	return keysByName[name[at]] ?? keysByName[first] ?? (first.length === 1 ? first : undefined);
}

type Props = { readonly bindings: readonly Binding[]; readonly width: number };

/**
 * The keys that work now. Where they don't fit, minor ones give way, then later ones, but never the last two. A click
 * types the key, so that every screen takes it just as it would from the keyboard.
 */
export function KeyBar({ bindings, width }: Props): ReactNode {
	const { theme, dispatch } = useSurface();
	const lengthOf = (some: readonly Binding[], gap: number): number =>
		some.reduce((sum, { name, meaning }) => sum + name.length + 1 + stringWidth(meaning) + gap, -gap);
	let shown = bindings;
	while (lengthOf(shown, 2) > width && shown.length > 2) {
		const minor = shown.findLastIndex(({ isMinor }) => isMinor);
		shown = shown.toSpliced(minor < 0 ? -3 : minor, 1);
	}
	const gap = lengthOf(shown, 3) <= width ? 3 : 2;
	const box = useClicks(({ x, button }) => {
		const place = shown.findIndex((_, last) => x < lengthOf(shown.slice(0, last + 1), gap));
		const at = x - lengthOf(shown.slice(0, place), gap) - gap;
		const key = button === 'left' && place >= 0 && at >= 0 && keyAt(shown[place].name, at);
		if (key) dispatch({ type: 'key', key });
	});
	return (
		<Box ref={box} flexShrink={0}>
			<Line text={shown.map(({ name, meaning }) => `${theme.paint.accent(name)} ${meaning}`).join(' '.repeat(gap))} />
		</Box>
	);
}
