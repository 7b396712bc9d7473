import * as v from 'valibot';
import { limits } from './rules.js';
import { printable } from './text.js';

// The shapes of the engine's data, for whatever reads it from a file or a program. They say nothing of what is legal.

export const whole = v.pipe(v.number(), v.safeInteger());

/** The length is checked first, so that a list which is far too long is refused at once. */
export function listOf<Item>(
	item: v.GenericSchema<unknown, Item>,
	most: number,
): v.GenericSchema<unknown, readonly Item[]> {
	const isShort = (list: unknown): boolean => !Array.isArray(list) || list.length <= most;
	return v.pipe(v.unknown(), v.check(isShort, `It has more than ${most} entries`), v.array(item));
}

export const cell = v.object({ row: whole, column: whole });

export const ship = v.object({ ...cell.entries, direction: v.picklist(['horizontal', 'vertical']), length: whole });

export const action = v.variant('type', [
	v.object({ type: v.literal('shoot'), target: whole, cell }),
	v.object({ type: v.literal('salvo'), target: whole, cells: listOf(cell, limits.ships) }),
	v.object({ type: v.literal('move'), ship: whole, step: v.picklist([-1, 1]) }),
	v.object({ type: v.literal('scan'), target: whole, corner: cell }),
	v.object({ type: v.literal('resign'), seat: whole, reason: v.optional(v.string()) }),
]);

export function describeIssue(issue: v.BaseIssue<unknown>): string {
	const field = `"${printable(v.getDotPath(issue) ?? 'the top level', 60)}"`;
	return issue.input === undefined ? `${field} is missing` : `${field}: ${printable(issue.message, 100)}`;
}
