import { Box } from 'ink';
import type { ReactNode } from 'react';
import { shipName } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { Lines } from '../components/lines.js';
import { useTheme } from '../theme/theme.js';

type Props = {
	readonly rules: Rules;
	/** The ship to point at. */
	readonly current: number | null;
	readonly sunk?: readonly boolean[];
	/** The height of the board that it stands beside. */
	readonly lines: number;
};

export const shipListWidth = 24;

/** A fleet, one ship a line. */
export function ShipList({ rules, current, sunk, lines }: Props): ReactNode {
	const { paint, glyphs } = useTheme();
	const nameWidth = Math.max(...rules.ships.map((_, ship) => shipName(rules, ship).length));
	const entries = rules.ships.map((length, ship) => {
		const hull = nameWidth + length < 19 ? (sunk?.[ship] ? glyphs.wreck : glyphs.ship).repeat(length) : length;
		const entry = `${shipName(rules, ship).padEnd(nameWidth)} ${hull}`;
		if (ship === current) return paint.accent(`${glyphs.pointer} ${entry}`);
		return `  ${sunk?.[ship] ? paint.muted(entry) : entry}`;
	});
	const first = Math.max(0, (current ?? 0) - lines + 3);
	return (
		<Box width={shipListWidth} paddingLeft={2} paddingTop={2} flexDirection="column">
			<Lines lines={entries.slice(first, first + lines - 2)} />
		</Box>
	);
}
