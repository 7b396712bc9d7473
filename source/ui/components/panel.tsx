import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { printable } from '../../engine/text.js';
import { fitted } from '../../layout/lines.js';
import { Picture } from './picture.js';
import { useSurface } from './surface.js';

type Props = {
	/** The outer size, frame included. */
	readonly width: number;
	readonly height: number;
	readonly title?: string;
	/** The note is set into the right of the top edge, if the title leaves room. It and the footer may be painted. */
	readonly note?: string;
	readonly footer?: string;
	readonly isActive?: boolean;
	/** Blank columns inside each side of the frame. */
	readonly padding?: number;
	readonly children?: ReactNode;
};

/** A titled frame of a fixed size. Lines that don't fit are cut off. */
export function Panel(props: Props): ReactNode {
	const { width, height, title = '', note = '', footer = '', isActive = false, padding = 1, children } = props;
	const { paint, glyphs } = useSurface().theme;
	const [topLeft, topRight, bottomLeft, bottomRight, across, down] = isActive ? glyphs.activeFrame : glyphs.frame;
	const frame = isActive ? paint.accent : paint.border;

	function edge(left: string, start: string, end: string, right: string): ReactNode {
		const label = start && ` ${fitted(start, width - 6)} `;
		const room = Math.max(0, width - 4 - stringWidth(label));
		const aside = end && stringWidth(end) + 2 <= room ? ` ${end} ` : '';
		const rule = across.repeat(room - stringWidth(aside));
		return (
			<Picture width={width} lines={[frame(left + across) + label + frame(rule) + aside + frame(across + right)]} />
		);
	}

	const side = <Picture width={1} lines={new Array(Math.max(0, height - 2)).fill(frame(down))} />;
	return (
		<Box flexDirection="column" width={width} height={height} flexShrink={0}>
			{edge(topLeft, (isActive ? paint.accent : paint.strong)(printable(title)), note, topRight)}
			<Box height={height - 2} flexShrink={0}>
				{side}
				<Box flexDirection="column" width={width - 2} paddingX={padding} overflowY="hidden">
					{children}
				</Box>
				{side}
			</Box>
			{edge(bottomLeft, footer, '', bottomRight)}
		</Box>
	);
}
