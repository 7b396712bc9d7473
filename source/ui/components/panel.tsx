import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { fitted } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { Picture } from './picture.js';
import { headingLine, type SectionTitle } from './section.js';
import { useSurface } from './surface.js';

/** The size is the outer one, frame included. */
type Props = Size &
	Omit<SectionTitle, 'colour'> & {
		/** It is set into the bottom edge, and may be painted. */
		readonly footer?: string;
		/** Blank columns inside each side of the frame. */
		readonly padding?: number;
		readonly children?: ReactNode;
	};

/** A titled frame of a fixed size. Lines that don't fit are cut off. */
export function Panel({ width, height, footer = '', padding = 1, children, ...heading }: Props): ReactNode {
	const { theme } = useSurface();
	const { paint, glyphs } = theme;
	const [topLeft, topRight, bottomLeft, bottomRight, across, down] = glyphs[heading.isActive ? 'activeFrame' : 'frame'];
	const frame = heading.isActive ? paint.accent : paint.border;
	const label = footer && ` ${fitted(footer, width - 6)} `;
	const bottom =
		frame(bottomLeft + across) + label + frame(across.repeat(width - 3 - stringWidth(label)) + bottomRight);
	const side = <Picture width={1} lines={new Array(Math.max(0, height - 2)).fill(frame(down))} />;
	return (
		<Box flexDirection="column" width={width} height={height} flexShrink={0}>
			<Picture width={width} lines={[headingLine(heading, width, theme, [topLeft, topRight])]} />
			<Box height={height - 2} flexShrink={0}>
				{side}
				<Box flexDirection="column" width={width - 2} paddingX={padding} overflowY="hidden">
					{children}
				</Box>
				{side}
			</Box>
			<Picture width={width} lines={[bottom]} />
		</Box>
	);
}
