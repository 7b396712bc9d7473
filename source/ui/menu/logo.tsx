import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Lines } from '../components/lines.js';
import { useTheme } from '../theme/theme.js';

const letters = [
	'###   ##  ##### ##### #    ####  ### #  # ### ### ',
	'#  # #  #   #     #   #    #    #    #  #  #  #  #',
	'###  ####   #     #   #    ###   ##  ####  #  ### ',
	'#  # #  #   #     #   #    #       # #  #  #  #   ',
	'###  #  #   #     #   #### #### ###  #  # ### #   ',
];

const ship = [
	'                      #                            ',
	'                    ####   ##                      ',
	'          ######   ######  ##  ##   ######         ',
	'             #### ################ ####            ',
	'      ########################################     ',
	'        #####################################      ',
];

export const logoWidth = letters[0].length;
export const logoLines = 8;

export function Logo(): ReactNode {
	const { paint, glyphs } = useTheme();
	const lines = !glyphs.hasBlocks
		? letters.map((row) => paint.accent(row))
		: [
				...halved(ship, glyphs.halves).map((row) => paint.muted(row)),
				paint.accent('~   '.repeat(13).slice(0, logoWidth)),
				...halved(['', ...letters], glyphs.halves).map((row) => paint.accent(row)),
			];
	return (
		<Box justifyContent="center" alignItems="flex-end" height={logoLines}>
			<Lines lines={lines} />
		</Box>
	);
}

/** Two rows of pixels to a line, which makes them square. */
function halved(pixels: readonly string[], halves: string): string[] {
	const isSet = (row: number, column: number): number => (pixels[row]?.[column] === '#' ? 1 : 0);
	return Array.from({ length: pixels.length / 2 }, (_, line) =>
		Array.from({ length: logoWidth }, (_cell, x) => halves[isSet(line * 2, x) + 2 * isSet(line * 2 + 1, x)]).join(''),
	);
}
