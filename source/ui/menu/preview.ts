import { cellAt, indexOf } from '../../engine/cell.js';
import type { Square } from '../../engine/grid.js';
import { findLayout } from '../../engine/packing.js';
import { createRandom } from '../../engine/random.js';
import { completedFleet } from '../../engine/random-fleet.js';
import { canBeDamaged, type Rules, withLetters } from '../../engine/rules.js';
import { cellsOf, type Fleet } from '../../engine/ship.js';
import { boardOrder, type View } from '../../engine/view.js';
import { playersView } from '../../history/game-list.js';
import { writtenAt } from '../../storage/home.js';
import { noise } from '../board/art.js';
import { type Hull, openWater, type Scene, sceneOf } from '../board/scene.js';

/** Kept because a board is drawn again whenever its scene changes. */
const previews = new WeakMap<Rules, Scene>();

/** A made-up game under these rules, which must be possible: a fleet, some misses, a hit and a wreck. */
export function previewOf(rules: Rules): Scene {
	const scene = previews.get(rules) ?? underFire(withLetters(rules), fleetFor(rules));
	previews.set(rules, scene);
	return scene;
}

/** Dealing at random would take too long on a crowded board. */
function fleetFor(rules: Rules): Fleet {
	const isRoomy = 3 * rules.ships.reduce((sum, length) => sum + length) <= rules.size ** 2;
	const fleet = (isRoomy && completedFleet(rules, [], createRandom('preview'))) || findLayout(rules);
	return Array.isArray(fleet) ? fleet : [];
}

export function underFire(rules: Rules, fleet: Fleet): Scene {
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

/** The last that was read, since a list is drawn again for every key and a long game is slow to replay. */
let stored: { readonly key: string; readonly view: View | null } = { key: '', view: null };

/** The first of the player's boards in a stored game, unless that is a secret. */
export function storedScene(file: string): Scene | undefined {
	const key = `${file} ${writtenAt(file)}`;
	if (stored.key !== key) stored = { key, view: playersView(file) };
	return stored.view ? sceneOf(stored.view, boardOrder(stored.view)[0]) : undefined;
}
