import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { printable } from '../../engine/text.js';
import { fitted } from '../../layout/lines.js';
import type { Area, Size } from '../../layout/viewport.js';
import type { Colour } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';
import { Picture } from './picture.js';
import { useSurface } from './surface.js';

export type SectionTitle = {
	readonly title?: string;
	/** It is set at the right, if the title leaves room, and may be painted. */
	readonly note?: string;
	readonly isActive?: boolean;
	/** The colour of the title, and of an active rule, where it is not the usual one. */
	readonly colour?: Colour;
};

/** A rule of this width, with the words set into it. `ends` are the corners of a frame. */
export function headingLine(
	heading: SectionTitle,
	width: number,
	theme: Theme,
	ends: readonly string[] = ['', ''],
): string {
	const { title = '', note = '', isActive = false, colour = isActive ? theme.palette.accent : undefined } = heading;
	const across = theme.glyphs[isActive ? 'activeFrame' : 'frame'][4];
	const strong = theme.painterOf({ fg: colour, bold: true });
	const rule = isActive ? strong : theme.paint.border;
	const inner = width - 2 - ends.join('').length;
	const label = title && ` ${strong(fitted(printable(title), inner - 2))} `;
	const room = Math.max(0, inner - stringWidth(label));
	const aside = note && stringWidth(note) + 2 <= room ? ` ${note} ` : '';
	return (
		rule(ends[0] + across) + label + rule(across.repeat(room - stringWidth(aside))) + aside + rule(across + ends[1])
	);
}

/** A heading with something under it. Beside a board it saves the lines and columns that a frame would take. */
export function Section({
	width,
	height,
	children,
	...heading
}: Size & SectionTitle & { children?: ReactNode }): ReactNode {
	const { theme } = useSurface();
	return (
		<Box flexDirection="column" width={width} height={height} flexShrink={0} overflowY="hidden">
			<Picture width={width} lines={[headingLine(heading, width, theme)]} />
			{children}
		</Box>
	);
}

/** Puts its content at a fixed place in the space. */
export function Placed({ at, children }: { readonly at: Area; readonly children?: ReactNode }): ReactNode {
	return (
		<Box position="absolute" left={at.x} top={at.y} width={at.width} height={at.height} flexDirection="column">
			{children}
		</Box>
	);
}
