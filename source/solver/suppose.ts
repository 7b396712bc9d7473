import { chartOf } from './chart.js';
import type { Evidence } from './evidence.js';

/** Up to this chance a shot is taken for a miss. */
const doubt = 0.6;

/**
 * The evidence to plan the rest of a salvo on, once a shot with this chance has been aimed but not answered. Taking it
 * for a miss sends the next shot to the ships that it would leave untouched.
 */
export function supposing(evidence: Evidence, cell: number, chance: number): Evidence {
	const { size, lengths, occupied, struck } = evidence;
	if (chance > doubt) return { ...evidence, occupied: occupied.with(cell, 1), struck: struck.with(cell, 1) };
	const weights = evidence.weights.map((given, ship) => {
		const left = given.slice();
		for (const berth of chartOf(size, lengths[ship]).through[cell]) left[berth] = 0;
		return left;
	});
	return { ...evidence, weights };
}
