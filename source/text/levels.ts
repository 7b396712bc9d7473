import type { BuiltInName } from '../agents/spec.js';

/** How the menu presents each opponent. `shots` is its measured mean for a classic fleet; see docs/strength.md. */
export const levels: Readonly<
	Record<BuiltInName, { readonly level: string; readonly shots: number; readonly summary: string }>
> = {
	random: { level: 'harmless', shots: 95.4, summary: 'Fires anywhere at all' },
	alpha: { level: 'easy', shots: 70.0, summary: 'Fires at random, then near its hits' },
	hunter: { level: 'medium', shots: 50.0, summary: 'Searches in a pattern' },
	density: { level: 'hard', shots: 44.6, summary: 'Fires where most ships could lie' },
	admiral: { level: 'expert', shots: 43.6, summary: 'Hides well, remembers your habits' },
};
