import type { Cell } from './cell.js';
import type { Step } from './ship.js';

/** `wreck` is a shot at a ship that had already sunk, which only any-hit rules allow. */
export type Answer = 'miss' | 'hit' | 'sunk' | 'wreck';

export type SeenShot = {
	readonly type: 'shot';
	readonly by: number;
	readonly target: number;
	readonly cell: Cell;
	readonly answer: Answer;
	/** Null for a miss, and for a mere hit unless the ship is your own or the rules name hits. */
	readonly ship: number | null;
};

export type SeenScan = {
	readonly type: 'scan';
	readonly by: number;
	readonly target: number;
	readonly sightings: readonly Sighting[];
};

/** What a scan found in one cell. `ship` is null for water, and where the rules keep ships nameless. */
export type Sighting = { readonly cell: Cell; readonly sight: Sight; readonly ship: number | null };

export type Sight = 'water' | 'ship' | 'hit' | 'sunk';

/** One event as one seat experienced it. The `other-` kinds are what bystanders are told. */
export type Observation =
	| SeenShot
	| { readonly type: 'other-shot'; readonly by: number; readonly target: number; readonly sunk: number | null }
	| { readonly type: 'move'; readonly by: number; readonly ship: number; readonly step: Step }
	| { readonly type: 'other-move'; readonly by: number }
	| SeenScan
	| { readonly type: 'other-scan'; readonly by: number }
	| { readonly type: 'resign'; readonly by: number; readonly reason: string | null };

export function isHit({ answer }: { readonly answer: Answer }): boolean {
	return answer === 'hit' || answer === 'sunk';
}

/** The seat that lost a ship in this event, if any did. */
export function victimOf(seen: Observation): number | null {
	if (seen.type === 'shot') return seen.answer === 'sunk' ? seen.target : null;
	return seen.type === 'other-shot' && seen.sunk !== null ? seen.target : null;
}
