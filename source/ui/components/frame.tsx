import { Box, Text, useInput } from 'ink';
import { type ReactNode, useState } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { isOfUnknownLayout } from '../layouts.js';
import { type Role, useTheme } from '../theme/theme.js';
import { smallestWindow, useViewport } from '../viewport.js';
import { type Binding, KeyBar } from './key-bar.js';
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
	/** Any letter is text here, so none is a sign of the wrong keyboard layout. */
	readonly takesText?: boolean;
	readonly children: ReactNode;
};

/** The lines that the frame itself takes. */
const frameLines = 3;

const layoutWarning = 'Letter keys need a Latin or Russian keyboard layout. Arrows and Enter work.';

/** What every screen has: a top line, its content, a notice and the key bar. It fills the window. */
export function Frame({ title, status = '', notice, keys, takesText, children }: Props): ReactNode {
	const viewport = useViewport();
	const { paint } = useTheme();
	const [hasUnknownLayout, setUnknownLayout] = useState(false);
	useInput((input) => setUnknownLayout(!takesText && isOfUnknownLayout(input)));
	const width = viewport.columns;
	const badge = stringWidth(title + status) + 15 <= width ? `${paint.badge(' BATTLESHIP ')} ` : '';
	return (
		<>
			{viewport.isTooSmall && <TooSmall />}
			<Box display={viewport.isTooSmall ? 'none' : 'flex'} flexDirection="column" width={width} height={viewport.lines}>
				<Box justifyContent="space-between" flexShrink={0}>
					<Line text={badge + title} />
					<Box flexShrink={0} marginLeft={1}>
						<Text>{paint.accent(status)}</Text>
					</Box>
				</Box>
				<Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
					<Box flexDirection="column" flexGrow={1} flexShrink={0}>
						{children}
					</Box>
				</Box>
				<Box flexShrink={0} minHeight={1}>
					<Text>{notice && paint[notice.role](textOf(notice))}</Text>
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

/** A banner has a space at each end. */
function textOf({ text, role }: Notice): string {
	return role === 'triumph' || role === 'disaster' ? ` ${text} ` : text;
}

/** The lines that a frame leaves for its content, once its notice has wrapped. */
export function useContentLines(notice?: Notice | null): number {
	const { columns, lines } = useViewport();
	const wrapped = wrapAnsi(notice ? textOf(notice) : '', columns, { trim: false, hard: true });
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
