import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Role } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import { smallestWindow, useViewport } from '../viewport.js';
import { type Binding, KeyBar } from './key-bar.js';

export type Notice = { readonly text: string; readonly role: Role };

type Props = {
	readonly title: string;
	/** Shown at the right end of the top line. */
	readonly status?: string;
	/** The line above the key bar: what has just happened, or what is wanted. */
	readonly notice?: Notice | null;
	readonly keys: readonly Binding[];
	/** The size of the content, where it wants more than the usual. */
	readonly width?: number;
	readonly height?: number;
	readonly children: ReactNode;
};

/** The lines that the frame itself takes. */
export const frameLines = 3;

export const usualWidth = 78;
const usualHeight = 20;

/** What every screen has: a top line, its content, a notice and the key bar. It never outgrows the window. */
export function Frame({ title, status = '', notice, keys, width: wanted = 0, height = 0, children }: Props): ReactNode {
	const viewport = useViewport();
	const { paint } = useTheme();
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
					<Text wrap="truncate">{badge + title}</Text>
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
				<KeyBar bindings={keys} width={width} />
			</Box>
		</>
	);
}

function TooSmall(): ReactNode {
	const { columns, lines } = useViewport();
	return (
		<Box width={columns} maxHeight={Math.max(1, lines)} overflowY="hidden">
			<Text>{`Window too small. Make it at least ${smallestWindow.columns}x${smallestWindow.rows}, or press q to quit.`}</Text>
		</Box>
	);
}
