import type { ReactNode } from 'react';
import { indexOf } from '../../engine/cell.js';
import { gridOf, visibleFleet } from '../../engine/grid.js';
import { letterOf, shipName } from '../../engine/notation.js';
import { hasClassicFleet } from '../../engine/rules.js';
import { cellsOf } from '../../engine/ship.js';
import { hitsOn, type View } from '../../engine/view.js';
import { Lines } from '../components/lines.js';
import { type Theme, useTheme } from '../theme/theme.js';

type Props = { readonly view: View; readonly side: number; readonly width: number; readonly lines: number };

/** The state of one fleet, in the fullest form that fits. An opponent's damage shows only if hits are named. */
export function FleetList({ view, side, width, lines }: Props): ReactNode {
	const theme = useTheme();
	const { ships } = view.rules;
	const bars = hullBars(view, side, theme);
	const { sunk } = view.sides[side];
	const chipsOf = (labelOf: (ship: number) => string): Chip[] =>
		ships.map((length, ship) => ({
			text: (sunk[ship] ? theme.paint.muted(labelOf(ship)) : labelOf(ship)) + bars[ship],
			width: labelOf(ship).length + length,
		}));
	const named = chipsOf((ship) => `${shipName(view.rules, ship)} `);
	const terse = chipsOf((ship) => (hasClassicFleet(view.rules) ? '' : letterOf(ship)));
	const forms = [inColumns(named, width - 1, 2), inColumns(named, width - 1, 1), inColumns(terse, width - 1, 1)];
	const rows = [...forms.slice(0, 2).filter((form) => form?.length === 1), ...forms].find(
		(form) => form && form.length <= lines,
	);
	if (rows) return <Lines lines={rows.map((row) => ` ${row}`)} />;
	return <Lines lines={[` ${sunk.filter((gone) => !gone).length} of ${ships.length} afloat`]} />;
}

type Chip = { readonly text: string; readonly width: number };

function hullBars(view: View, side: number, { paint, glyphs }: Theme): string[] {
	const fleet = visibleFleet(view, side);
	const squares = fleet ? gridOf(view, side) : [];
	return view.rules.ships.map((length, ship) => {
		if (view.sides[side].sunk[ship]) return paint.bad(glyphs.wreck.repeat(length));
		if (!fleet) {
			const hits = view.rules.nameHits ? hitsOn(view, side, ship).length : 0;
			return paint.bad(glyphs.hit.repeat(hits)) + glyphs.ship.repeat(length - hits);
		}
		return cellsOf(fleet[ship])
			.map((cell) => (squares[indexOf(view.rules.size, cell)].content === 'hit' ? paint.bad(glyphs.hit) : glyphs.ship))
			.join('');
	});
}

/** As many aligned columns as fit, or null if not even one does. */
function inColumns(chips: readonly Chip[], width: number, gap: number): string[] | null {
	for (let count = chips.length; count > 0; count--) {
		const widths = Array.from({ length: count }, (_, column) =>
			Math.max(...chips.filter((_chip, place) => place % count === column).map((chip) => chip.width)),
		);
		if (widths.reduce((sum, each) => sum + each + gap, -gap) > width) continue;
		return Array.from({ length: Math.ceil(chips.length / count) }, (_, row) =>
			chips
				.slice(row * count, (row + 1) * count)
				.map((chip, column) => chip.text + ' '.repeat(widths[column] - chip.width))
				.join(' '.repeat(gap))
				.trimEnd(),
		);
	}
	return null;
}
