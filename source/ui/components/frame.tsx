import { Box, Text, useInput } from 'ink';
import { type ReactNode, useState } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { isOfUnknownLayout } from '../layouts.js';
import type { Role } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import { smallestWindow, useViewport } from '../viewport.js';
import { Line } from './lines.js';

export type Notice = { readonly text: string; readonly role: Role };

type Props = {
	readonly title: string;
	/** Shown at the right end of the top line. */
	readonly status?: string;
	/** The line above the key bar: what has just happened, or what is wanted. */
	readonly notice?: Notice | null;
	/** One that is false doesn't apply just now. */
	readonly keys: readonly (Binding | false)[];
	/** The size of the content, where it wants more than the usual. */
	readonly width?: number;
	readonly height?: number;
	readonly children: ReactNode;
};

/** The lines that the frame itself takes. */
export const frameLines = 3;

const layoutWarning = 'Letter keys need a Latin or Russian keyboard layout. Arrows and Enter work.';

export const usualWidth = 78;
const usualHeight = 20;

/** What every screen has: a top line, its content, a notice and the key bar. It never outgrows the window. */
export function Frame({ title, status = '', notice, keys, width: wanted = 0, height = 0, children }: Props): ReactNode {
	const viewport = useViewport();
	const { paint } = useTheme();
	const [hasUnknownLayout, setUnknownLayout] = useState(false);
	useInput((input) => setUnknownLayout(isOfUnknownLayout(input)));
	const width = Math.min(viewport.columns, Math.max(usualWidth, wanted));
	const badge = stringWidth(title + status) + 15 <= width ? `${paint.badge(' BATTLESHIP ')} ` : '';
	const isBanner = notice?.role === 'triumph' || notice?.role === 'disaster';
	return (
		<>
			{viewport.isTooSmall && <TooSmall />}
			<Box
				display={viewport.isTooSmall ? 'none' : 'flex'}
				flexDirection="column"
				width={width}
				height={Math.min(viewport.lines, Math.max(usualHeight, height) + frameLines)}
				marginLeft={Math.floor((viewport.columns - width) / 2)}
			>
				<Box justifyContent="space-between" flexShrink={0}>
					<Line text={badge + title} />
					<Box flexShrink={0} marginLeft={1}>
						<Text>{paint.accent(status)}</Text>
					</Box>
				</Box>
				<Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
					<Box flexDirection="column" flexShrink={0}>
						{children}
					</Box>
				</Box>
				<Box flexShrink={0} minHeight={1}>
					<Text>{notice && paint[notice.role](isBanner ? ` ${notice.text} ` : notice.text)}</Text>
				</Box>
				{hasUnknownLayout && (
					<Box flexShrink={0}>
						<Text>{paint.warning(layoutWarning)}</Text>
					</Box>
				)}
				<KeyBar bindings={keys.filter((it) => it !== false)} width={width} />
			</Box>
		</>
	);
}

/** The lines that a frame of the usual width leaves for its content, once its notice has wrapped. */
export function useContentLines(notice?: Notice | null): number {
	const { columns, lines } = useViewport();
	const wrapped = wrapAnsi(notice?.text ?? '', Math.min(columns, usualWidth), { trim: false, hard: true });
	return lines - frameLines - (wrapped.split('\n').length - 1);
}

function TooSmall(): ReactNode {
	const { columns, lines } = useViewport();
	return (
		<Box width={columns} maxHeight={Math.max(1, lines)} overflowY="hidden">
			<Text>{`Window too small. Make it at least ${smallestWindow.columns}x${smallestWindow.rows}, or press q to quit.`}</Text>
		</Box>
	);
}

export type Binding = readonly [key: string, meaning: string, weight?: 'minor'];

export const quitKey: Binding = ['q', 'quit'];
export const backAndQuit: readonly Binding[] = [['Esc', 'back'], quitKey];

/** The keys that work now. Where they don't fit, minor ones give way, then later ones, but never the last two. */
function KeyBar({ bindings, width }: { readonly bindings: readonly Binding[]; readonly width: number }): ReactNode {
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
			<Line text={shown.map(([key, meaning]) => `${paint.accent(key)} ${meaning}`).join(gap)} />
		</Box>
	);
}
