import type { Preview } from '../../app/core/list.js';
import { cellAt, indexOf } from '../../engine/cell.js';
import type { Square } from '../../engine/grid.js';
import { findLayout } from '../../engine/packing.js';
import { createRandom } from '../../engine/random.js';
import { completedFleet } from '../../engine/random-fleet.js';
import { canBeDamaged, forScreen, type Rules, resized, ruleSets } from '../../engine/rules.js';
import { cellsOf, type Fleet } from '../../engine/ship.js';
import { boardOrder, type View } from '../../engine/view.js';
import { noise } from '../art/art.js';
import { cached } from '../board/cached.js';
import { type Hull, openWater, type Scene, sceneOf, sceneOfHulls } from '../board/scene.js';

export function previewScene(preview: Preview): Scene {
	if (preview === 'sample') return sampleScene();
	if ('view' in preview) return savedGame(preview.view);
	return preview.isEmpty ? sceneOfHulls(forScreen(preview.rules), []) : madeUpGame(preview.rules);
}

const savedGame = cached(
	(view: View): Scene => sceneOf({ ...view, rules: forScreen(view.rules) }, boardOrder(view)[0]),
);

/** It has a fleet, some misses, a hit and a wreck. The rules must be possible. */
const madeUpGame = cached((rules: Rules): Scene => underFire(forScreen(rules), fleetFor(rules)));

/** Seven cells a side fill the usual sizes of window best. */
function sampleScene(): Scene {
	const scene = underFire(forScreen(resized(ruleSets.classic, 7)), [
		{ row: 0, column: 1, direction: 'horizontal', length: 5 },
		{ row: 2, column: 0, direction: 'vertical', length: 4 },
		{ row: 2, column: 6, direction: 'vertical', length: 3 },
		{ row: 6, column: 2, direction: 'horizontal', length: 3 },
		{ row: 2, column: 2, direction: 'horizontal', length: 2 },
	]);
	return { ...scene, cursor: { row: 4, column: 3 } };
}

/** Dealing at random would take too long on a crowded board. */
function fleetFor(rules: Rules): Fleet {
	const isRoomy = 3 * rules.ships.reduce((sum, length) => sum + length) <= rules.size ** 2;
	const fleet = (isRoomy && completedFleet(rules, [], createRandom('preview'))) || findLayout(rules);
	return Array.isArray(fleet) ? fleet : [];
}

function underFire(rules: Rules, fleet: Fleet): Scene {
	const { size } = rules;
	const holding = (content: Square['content']): Square => ({ ...openWater, content });
	const squares = Array.from({ length: size * size }, (_, at) => {
		const { row, column } = cellAt(size, at);
		return noise(row + 1, column + 2) < 0.12 ? holding('miss') : openWater;
	});
	const hulls = fleet.map((ship, index): Hull => ({ ship, index, state: index === 2 ? 'sunk' : 'afloat' }));
	for (const { ship, index, state } of hulls) {
		for (const [part, cell] of cellsOf(ship).entries()) {
			const isHit = index === 0 && part === 1 && canBeDamaged(rules);
			squares[indexOf(size, cell)] = holding(state === 'sunk' ? 'sunk' : isHit ? 'hit' : 'ship');
		}
	}
	return { rules, squares, hulls };
}
