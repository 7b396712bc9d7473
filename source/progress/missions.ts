import type { BuiltInName } from '../agents/spec.js';
import { type Rules, ruleSets } from '../engine/rules.js';

export type Mission = {
	/** Records name their mission by this, so it must never change. */
	readonly id: string;
	readonly title: string;
	readonly rules: Rules;
	/** There are none in a hunt, where the fleet does not fire back. */
	readonly opponents: readonly BuiltInName[];
	/** The player must win so many games before the opponent does, each within so many shots. */
	readonly goal: { readonly wins: number; readonly shots?: number };
	/** The two stars for good shooting need this strength under the classic rules, and otherwise this skill in percent. */
	readonly thresholds: readonly [number, number];
	readonly story: string;
	/** It is said again before the first shot, so it should fit on one line. */
	readonly lesson: string;
};

const { classic, quick, tactics, melee, salvo, russian } = ruleSets;

const hunt = (size: number, ...ships: number[]): Rules => ({ ...classic, size, ships, solo: true });
const within = (shots: number): Mission['goal'] => ({ wins: 1, shots });
const win = { wins: 1 };

/** `npm run bench -- campaign` measures how hard each goal and each threshold is. */
// biome-ignore format: One mission to a row is easier to compare than one field to a line.
export const missions: readonly Mission[] = [
	{ id: 'harbour', title: 'Target practice', rules: hunt(6, 4, 3), opponents: [], goal: within(20), thresholds: [88, 96],
		story: 'Two old hulks lie in the harbour mist, so show the captain how you shoot.',
		lesson: 'Start near the middle. After a hit, fire beside it and follow the line.' },
	{ id: 'fog', title: 'Fog bank', rules: hunt(7, 3, 2, 2), opponents: [], goal: within(26), thresholds: [94, 98],
		story: "Three smugglers' boats have slipped into the fog, and shells are short.",
		lesson: 'Every ship covers two cells, so search only one colour of a chequerboard.' },
	{ id: 'powder', title: 'Powder boats', rules: quick, opponents: ['hunter'], goal: win, thresholds: [92, 95],
		story: 'Both fleets carry gunpowder, and both fire in every round, even the last.',
		lesson: 'One hit sinks a ship, so never fire beside a wreck: look for open water.' },
	{ id: 'anchors', title: 'Anchors up', rules: { ...quick, moves: 2 }, opponents: ['hunter'], goal: win, thresholds: [92, 95],
		story: 'The tide is running, and both fleets can slip their anchors twice.',
		lesson: 'A move costs no shot. Slide a ship into water that has been fired at.' },
	{ id: 'sonar', title: 'Sonar', rules: { ...quick, scans: 3, solo: true }, opponents: [], goal: within(10), thresholds: [88, 96],
		story: 'One hit sinks each of four minelayers, and your new sonar has three pings.',
		lesson: 'A scan costs no shot. Scan open water, and fire at what it shows.' },
	{ id: 'strait', title: 'Cat and mouse', rules: tactics, opponents: ['density'], goal: win, thresholds: [89, 95],
		story: 'The captain who guards the strait works out the odds of every shot.',
		lesson: 'Your one scan and one move are worth most when few ships are left.' },
	{ id: 'pirates', title: 'Pirate cove', rules: melee, opponents: ['hunter', 'hunter'], goal: win, thresholds: [89, 95],
		story: 'Two pirate fleets want the cove, and each side has 3 scans and 3 moves.',
		lesson: 'Choose your target each turn, and let the pirates wear each other down.' },
	{ id: 'open-sea', title: 'The open sea', rules: classic, opponents: ['alpha'], goal: win, thresholds: [47, 45],
		story: 'You have a real fleet at last, and your first enemy is a careless one.',
		lesson: 'Ships take a hit on every cell again. Search where the longest could lie.' },
	{ id: 'hunter', title: 'The hunter', rules: classic, opponents: ['hunter'], goal: win, thresholds: [47, 45],
		story: 'This one searches in a pattern, and shoots as well as most people do.',
		lesson: 'Skip any gap that is too small for the ships still afloat.' },
	{ id: 'radio', title: 'Broken code', rules: { ...classic, nameHits: true }, opponents: ['hunter'], goal: win, thresholds: [93, 98],
		story: 'Both sides have broken the radio code, and hear every damage report.',
		lesson: 'A hit names its ship. Its length tells you which ways it can lie.' },
	{ id: 'broadside', title: 'Broadsides', rules: salvo, opponents: ['hunter'], goal: win, thresholds: [89, 94],
		story: 'The fleets draw up in line, and every ship afloat fires in each turn.',
		lesson: 'Spread your salvo. Each ship that you sink takes a shot from the enemy.' },
	{ id: 'ice', title: 'Pack ice', rules: russian, opponents: ['hunter'], goal: win, thresholds: [94, 96],
		story: 'In the northern ice ten ships keep apart, and a hit earns another shot.',
		lesson: 'Hunt the long ships first: each wreck clears the water all round it.' },
	{ id: 'night', title: 'Night raid', rules: { ...classic, scans: 2, scanSize: 3 }, opponents: ['density'], goal: win, thresholds: [92, 98],
		story: "You slip into enemy waters by night, and each side has two flares.",
		lesson: 'A flare is a scan of nine cells. Save one for the last small ship.' },
	{ id: 'escort', title: 'The escort', rules: classic, opponents: ['density'], goal: win, thresholds: [47, 45],
		story: "Only the flagship's escort is left, and it fires where most ships fit.",
		lesson: 'It starts in the middle, so hide near the edge and search as it does.' },
	{ id: 'admiral', title: 'The Admiral', rules: classic, opponents: ['admiral'], goal: { wins: 3 }, thresholds: [48, 45],
		story: 'The Admiral sails out to meet you at last, and offers you a match.',
		lesson: 'It learns where you hide and where you look, so change both every game.' },
];

export function missionNamed(id: string | undefined): Mission | undefined {
	return missions.find((it) => it.id === id);
}

/** Missions are numbered from 1. */
export function numberOf({ id }: Mission): number {
	return missions.findIndex((it) => it.id === id) + 1;
}
