import { indexOf } from '../../source/engine/cell.js';
import { startGame } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { isHit } from '../../source/engine/observation.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { resolveAction } from '../../source/engine/resolve.js';
import { unwrap } from '../../source/engine/result.js';
import { isAfloat, makeView, ownTurn } from '../../source/engine/view.js';
import { weightsOf } from '../../source/solver/hiders.js';
import { drawerOf } from './people.js';

/**
 * Has `act` fire at a fleet that doesn't fire back, until it sinks. It gives what the shooter knows by then, and what
 * each shot did: the ship that it `found`, if any, and whether it `sank` one that was found before.
 */
export function sink(rules, fleet, act) {
	let game = unwrap(startGame({ ...rules, seats: 2 }, [fleet, fleet]));
	while (isAfloat(game.seats[1].sides[1])) game = unwrap(resolveAction(game, 0, act(makeView(game.seats[0], ownTurn))));
	const shots = entriesOf(game.seats[1].log).map((shot, number, all) => {
		const found = isHit(shot) && all.findIndex(({ ship }) => ship === shot.ship) === number ? shot.ship : null;
		const sank = shot.answer === 'sunk' && found === null;
		return { cell: indexOf(rules.size, shot.cell), number, isHit: isHit(shot), found, sank };
	});
	return { knowledge: game.seats[0], shots };
}

/** A fleet that is drawn by the very odds that the coach has for this hider. */
export function fleetBy(hider, rules, random) {
	const weights = weightsOf(hider, rules);
	return weights ? drawerOf(rules, weights)(random) : randomFleet(rules, random);
}
