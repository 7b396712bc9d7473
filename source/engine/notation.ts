import type { Cell } from './cell.js';
import { conventionsOf, hasClassicFleet, type Rules } from './rules.js';
import type { Ship, Step } from './ship.js';

export const classicShipNames = ['carrier', 'battleship', 'destroyer', 'submarine', 'patrolship'] as const;

export function letterOf(index: number): string {
	return String.fromCharCode(65 + index);
}

export function isNumbered(rules: Rules): boolean {
	return conventionsOf(rules).notation === 'numbered';
}

export function rowLabel(rules: Rules, row: number): string {
	return isNumbered(rules) ? String(row) : letterOf(row);
}

export function columnLabel(rules: Rules, column: number): string {
	return String(isNumbered(rules) ? column : column + 1);
}

/** `B7`, or `(1,6)`. */
export function makeCell(rules: Rules, { row, column }: Cell): string {
	return isNumbered(rules) ? `(${row},${column})` : letterOf(row) + (column + 1);
}

/** `F5 vertical`. */
export function makePlacement(rules: Rules, ship: Ship): string {
	return `${makeCell(rules, ship)} ${ship.direction}`;
}

/** `carrier` in the classic fleet, and a letter in any other. */
export function shipName(rules: Rules, ship: number): string {
	return hasClassicFleet(rules) ? classicShipNames[ship] : letterOf(ship);
}

export function shipInitial(rules: Rules, ship: number): string {
	return shipName(rules, ship)[0].toUpperCase();
}

/** A ship as a sentence names it: `the carrier`, `your carrier`, `ship B`, `your ship B`. */
export function shipTitle(rules: Rules, ship: number, owner?: string): string {
	if (hasClassicFleet(rules)) return `${owner ?? 'the'} ${shipName(rules, ship)}`;
	return `${owner ? `${owner} ` : ''}ship ${letterOf(ship)}`;
}

export function stepName(ship: Ship, step: Step): string {
	if (ship.direction === 'horizontal') return step < 0 ? 'left' : 'right';
	return step < 0 ? 'up' : 'down';
}
