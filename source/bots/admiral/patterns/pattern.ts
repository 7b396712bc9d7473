import type { Cell } from '../../../engine/cell.js';

export type FleetTrait =
	| 'ships-along-edge'
	| 'ships-off-edge'
	| 'horizontal'
	| 'vertical'
	| 'touching'
	| 'one-along-edge'
	| 'corner'
	| 'apart'
	| 'parallel';

/** A trait of the opponent's play, and how often admiral saw it. */
export type Pattern = {
	readonly trait: FleetTrait | 'same-place' | 'same-opening' | 'edge-late';
	readonly count: number;
	/** Games, or ships that were located, whichever the trait counts. */
	readonly outOf: number;
	/** A ship that was not located may have added to the count. */
	readonly isLowerBound: boolean;
	/** The cell that it is about, or the two ends of the ship. Most traits have none. */
	readonly cells: readonly Cell[];
	/** The chance of a count this high in random play. */
	readonly chance: number;
};
