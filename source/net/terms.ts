import * as v from 'valibot';
import { checkRules } from '../engine/check-rules.js';
import { houseRulesIn } from '../engine/house-rules.js';
import { randomFleet } from '../engine/random-fleet.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet, Step } from '../engine/ship.js';
import { rules as knownRules } from '../storage/formats.js';
import type { Identity, Role } from '../storage/network-format.js';
import { hashOf, keystreamOf } from './crypto.js';
import type { ListedRules } from './messages.js';

// What both machines must work out alike: the name of a game, its commitments, the toss and the deal.

/** One game of a series. */
export type Terms = { readonly id: string; readonly rules: Rules };

export const roles: readonly Role[] = ['host', 'guest'];

export function otherRole(role: Role): Role {
	return role === 'host' ? 'guest' : 'host';
}

/** Every key and signature depends on this id, so players who disagree on the rules cannot hear each other. */
export function seriesId(players: Readonly<Record<Role, Identity>>, rules: Rules): string {
	const keys = roles.flatMap((role) => [players[role].signingKey, players[role].exchangeKey]);
	return hashOf('series', ...keys, ...listed(rules));
}

export function listed(rules: Rules): ListedRules {
	const { size, ships, sinking, moves, scans, scanSize } = rules;
	return [size, [...ships], sinking, moves, scans, scanSize, houseRulesIn(rules).sort()];
}

/** Null if this release does not know the rules, or no game can be played by them. */
export function rulesFrom([size, ships, sinking, moves, scans, scanSize, added]: ListedRules): Rules | null {
	const switches = Object.fromEntries(added.map((name) => [name, true]));
	const rules = { size, ships, seats: 2, sinking, moves, scans, scanSize, ...switches };
	return v.is(knownRules, rules) && checkRules(rules).ok ? rules : null;
}

export function secretHash({ id }: Terms, role: Role, secret: string): string {
	return hashOf('secret', id, role, secret);
}

/** The salt is needed because hashing every possible fleet would take only seconds. */
export function fleetHash({ id }: Terms, role: Role, salt: string, fleet: Fleet): string {
	const ships = fleet.map(({ row, column, direction, length }) => [row, column, direction, length]);
	return hashOf('fleet', id, role, salt, ships);
}

export type SaltedMove = { readonly ship: number; readonly step: Step; readonly salt: string };

export function moveHash({ id }: Terms, role: Role, { ship, step, salt }: SaltedMove): string {
	return hashOf('move', id, role, salt, ship, step);
}

export function tossOf({ id }: Terms, hostNonce: string, guestNonce: string): string {
	return hashOf('toss', id, hostNonce, guestNonce);
}

/** Seat 0 shoots first. */
export function seatOf(toss: string, role: Role): number {
	return (Number.parseInt(toss[0], 16) + roles.indexOf(role)) % 2;
}

/** The salt was fixed before the toss, so nobody can deal again until the fleet pleases them. */
export function dealtFleet({ rules }: Terms, toss: string, salt: string): Fleet {
	return randomFleet(rules, keystreamOf(hashOf('deal', toss, salt)));
}
