import { cellNamed } from '../../source/agents/player.js';
import { classicShipNames } from '../../source/engine/notation.js';
import { shotAt } from '../../source/engine/resolve.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { initialKnowledge, observe } from '../../source/engine/view.js';

export function keepsApart(fleet) {
	const cells = fleet.flatMap((ship, index) => cellsOf(ship).map((cell) => ({ ...cell, index })));
	const touch = (one, other) => Math.abs(one.row - other.row) <= 1 && Math.abs(one.column - other.column) <= 1;
	return cells.every((one) => cells.every((other) => one.index === other.index || !touch(one, other)));
}

/** The shots that a `Player` needs for a classic fleet that doesn't fire back. */
export function sinkAsPlayer(player, fleet, opponent = 'target') {
	player.newGame(opponent);
	let owner = initialKnowledge(ruleSets.classic, 1, fleet);
	let shots = 0;
	for (; owner.sides[1].sunk.includes(false); shots++) {
		const target = player.nextTarget();
		const shot = shotAt(owner, 0, cellNamed(target));
		owner = observe(owner, shot);
		player.targetResult(target, shot.answer !== 'miss', shot.answer === 'sunk' ? classicShipNames[shot.ship] : null);
	}
	player.gameOver('victory', null);
	return shots;
}
