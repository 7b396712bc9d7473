import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Binding } from '../../app/core/keymap.js';
import type { Captions } from '../../app/core/screen.js';
import { noticeText, type Size, smallestWindow, type Viewport } from '../../layout/viewport.js';
import { spelled } from '../theme/glyphs.js';
import { KeyBar } from './key-bar.js';
import { Line } from './lines.js';
import { useSurface } from './surface.js';

type Props = Captions & {
	readonly keys: readonly Binding[];
	readonly viewport: Viewport;
	readonly children: ReactNode;
};

/** What every screen has: a top line, its content, a notice and the key bar. It fills the window. */
export function Frame({ title, status = '', notice, keys, viewport: { width, height }, children }: Props): ReactNode {
	const { paint, glyphs } = useSurface().theme;
	const badge = stringWidth(title + status) + 15 <= width ? `${paint.badge(' BATTLESHIP ')} ` : '';
	return (
		<Box flexDirection="column" width={width} height={height}>
			<Box justifyContent="space-between" flexShrink={0}>
				<Line text={badge + spelled(title, glyphs)} />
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
				<Text>{notice && paint[notice.tone](spelled(noticeText(notice), glyphs))}</Text>
			</Box>
			<KeyBar bindings={keys.map((it) => ({ ...it, name: spelled(it.name, glyphs) }))} width={width} />
		</Box>
	);
}

export function TooSmall({ width, height }: Size): ReactNode {
	return (
		<Box width={width} maxHeight={Math.max(1, height)} overflowY="hidden">
			<Text>{`Window too small. Make it at least ${smallestWindow.columns}x${smallestWindow.rows}, or press q to quit.`}</Text>
		</Box>
	);
}
