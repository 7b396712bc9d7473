import { shipTitle } from './notation.js';
import { type Refusal, type RefusalCode, refuse } from './result.js';
import { conventionsOf, type Rules } from './rules.js';
import { type Fleet, isWithin, overlaps, type Ship } from './ship.js';

/** Who or what laid a fleet out. `random` favours no layout, and `balanced` is how admiral hides from a stranger. */
export const hiders = ['random', 'people', 'balanced'] as const;

export type Hider = (typeof hiders)[number];

/** A person's fleet is random where the rules deal it. */
export function personUnder(rules: Rules): Hider {
	return conventionsOf(rules).dealtFleets ? 'random' : 'people';
}

/** The ship that stands in this one's way, or -1. The fleet's own copy of it, at `index`, is passed over. */
export function obstacleTo({ noTouch }: Rules, fleet: Fleet, index: number, ship: Ship): number {
	return fleet.findIndex((other, place) => place !== index && overlaps(ship, other, noTouch ? 1 : 0));
}

/** Why ship number `index` cannot lie here, or null if it can. The fleet may be only partly placed. */
export function checkPlacement(rules: Rules, fleet: Fleet, index: number, ship: Ship): Refusal | null {
	const noRoom = (code: RefusalCode, why: string): Refusal =>
		refuse(code, `There is no room for ${shipTitle(rules, index)}: it would ${why}.`);
	if (!isWithin(rules.size, ship)) return noRoom('off-board', 'run off the board');
	const obstacle = obstacleTo(rules, fleet, index, ship);
	if (obstacle < 0) return null;
	return noRoom('blocked', `${overlaps(ship, fleet[obstacle]) ? 'overlap' : 'touch'} ${shipTitle(rules, obstacle)}`);
}

export function checkFleet(rules: Rules, fleet: Fleet): Refusal | null {
	if (fleet.length !== rules.ships.length || fleet.some((ship, index) => ship.length !== rules.ships[index])) {
		return refuse('bad-fleet', `A fleet must have ships of length ${rules.ships.join(', ')}, in that order.`);
	}
	for (const [index, ship] of fleet.entries()) {
		if (ship.direction !== 'horizontal' && ship.direction !== 'vertical') {
			return refuse('bad-fleet', 'A ship lies "horizontal" or "vertical".');
		}
		const refusal = checkPlacement(rules, fleet.slice(0, index), index, ship);
		if (refusal) return refusal;
	}
	return null;
}
