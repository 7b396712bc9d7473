import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Binding } from '../../app/core/keymap.js';
import { printable } from '../../engine/text.js';
import { padded, shortened } from '../../layout/lines.js';
import { noticeText, type Size, smallestWindow, type Viewport } from '../../layout/viewport.js';
import { spelled } from '../theme/glyphs.js';
import { KeyBar } from './key-bar.js';
import { Picture } from './picture.js';
import { headingLine, type SectionTitle } from './section.js';
import { useSurface } from './surface.js';

type Props = { readonly keys: readonly Binding[]; readonly viewport: Viewport; readonly children: ReactNode };

/** What every screen has: a top line, its content, a notice and the key bar. It fills the window. */
export function Frame({ keys, viewport: { width, height }, children }: Props): ReactNode {
	const { theme, captions, space } = useSurface();
	const { paint, glyphs } = theme;
	const { notice } = captions;
	return (
		<Box flexDirection="column" width={width} height={height}>
			<TopLine />
			{/* A board may borrow the line above the content, and the one below. */}
			<Box flexDirection="column" height={space.height + 2} marginY={-1} paddingY={1} flexShrink={0} overflowY="hidden">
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

/** The title and the status. A board that has no line to spare sets its heading between them. */
export function TopLine({ board }: { readonly board?: SectionTitle & { readonly x: number } }): ReactNode {
	const { theme, captions, space } = useSurface();
	const { paint, glyphs } = theme;
	const [title, status] = [spelled(printable(captions.title), glyphs), printable(captions.status ?? '')];
	const needed = stringWidth(status) + (board ? stringWidth(board.title ?? '') + 8 : 0);
	const room = Math.min(space.width - needed, Math.max(board?.x ?? Infinity, stringWidth(title) + 1));
	const badge = stringWidth(title) + 15 <= room ? `${paint.badge(' BATTLESHIP ')} ` : '';
	const start = padded(badge + shortened(title, room - 1, glyphs), room);
	const aim = theme.painterOf({ fg: board?.colour ?? theme.palette.accent, bold: true })(status);
	const end = board ? headingLine({ ...board, note: aim }, space.width - room, theme) : aim;
	return <Picture width={space.width} lines={[start + end]} />;
}

export function TooSmall({ width, height }: Size): ReactNode {
	return (
		<Box width={width} maxHeight={Math.max(1, height)} overflowY="hidden">
			<Text>{`Window too small. Make it at least ${smallestWindow.columns}x${smallestWindow.rows}, or press q to quit.`}</Text>
		</Box>
	);
}
