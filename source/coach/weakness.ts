import type { Fault } from './fault.js';
import type { Judgement } from './judge.js';

/** The kinds of fault, grouped into the few things that a player can practise. */
export const weaknesses = ['leaving-hits', 'wrong-side', 'tight-gaps', 'thin-search'] as const;

export type Weakness = (typeof weaknesses)[number];

/** The shots that each weakness has lost. */
export type Losses = Readonly<Record<Weakness, number>>;

export function weaknessOf(fault: Fault, hadOpenHit: boolean): Weakness {
	switch (fault.kind) {
		case 'left-hit':
		case 'left-line':
		case 'left-certain':
		case 'left-sighting':
			return 'leaving-hits';
		case 'no-room':
		case 'short-ships':
			return 'tight-gaps';
		case 'poor-search':
			return 'thin-search';
		default:
			return hadOpenHit ? 'wrong-side' : 'thin-search';
	}
}

export function lossesOf(shots: readonly Judgement[]): Losses {
	const losses = { 'leaving-hits': 0, 'wrong-side': 0, 'tight-gaps': 0, 'thin-search': 0 };
	for (const { fault, hadOpenHit, cost } of shots) if (fault) losses[weaknessOf(fault, hadOpenHit)] += cost;
	return losses;
}
