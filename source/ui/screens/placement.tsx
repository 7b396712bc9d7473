import type { ReactNode } from 'react';
import { clashOf, type PlacementScreen, spacingRule } from '../../app/screens/placement.js';
import { shipAt } from '../../engine/ship.js';
import { type Hull, sceneOfHulls } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';

const tips = ['Drag a ship, or pick it up with Space and move it with the arrows.', '', 'A right click or r turns it.'];

export function PlacementView({ state }: { readonly state: PlacementScreen }): ReactNode {
	const { paint } = useSurface().theme;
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
			notes={notesOf('Placing', [spacingRule(rules), '', ...tips.map((tip) => paint.muted(tip))])}
			title="Your fleet"
			focus={cursor}
			current={held?.index ?? shipAt(fleet, cursor)}
			isDraggable
		/>
	);
}
