import type { ReactNode } from 'react';
import { clashOf, type PlacementScreen, spacingRule } from '../../app/screens/placement.js';
import { shipAt } from '../../engine/ship.js';
import { type Hull, sceneOfHulls } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';

const withKeys = ['Pick a ship up with Space, and move it with the arrows.', '', 'Press r to turn it.'];
const withMouse = [
	'Drag a ship, or pick it up with Space and move it with the arrows.',
	'',
	'A right click or r turns it.',
];

export function PlacementView({ state }: { readonly state: PlacementScreen }): ReactNode {
	const { theme, clicks } = useSurface();
	const tips = clicks ? withMouse : withKeys;
	const { rules, fleet, held, cursor } = state;
	const hulls = fleet.flatMap((ship, index): Hull[] =>
		index === held?.index ? [] : [{ ship, index, state: 'afloat' }],
	);
	const scene = held
		? sceneOfHulls(rules, [...hulls, { ...held, state: clashOf(state) ? 'clashes' : 'fits' }])
		: { ...sceneOfHulls(rules, hulls), cursor };
	return (
		<SingleBoard
			scene={scene}
			notes={notesOf('Placing', [spacingRule(rules), '', ...tips.map((tip) => theme.paint.muted(tip))])}
			title="Your fleet"
			focus={cursor}
			current={held?.index ?? shipAt(fleet, cursor)}
			isDraggable
		/>
	);
}
