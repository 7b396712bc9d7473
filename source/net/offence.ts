import type { Cell } from '../engine/cell.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import type { Finding } from './findings.js';

/** Something that no honest program does. */
export type Offence =
	| {
			readonly kind:
				| 'garbled'
				| 'rollback'
				| 'false-toss'
				| 'other-fleet'
				| 'other-moves'
				| 'out-of-turn'
				| 'late-move';
	  }
	| { readonly kind: 'illegal-fleet'; readonly refusal: string }
	| { readonly kind: 'illegal-action'; readonly round: number; readonly refusal: string }
	| { readonly kind: 'impossible-answer'; readonly round: number }
	| {
			readonly kind: 'false-answer';
			readonly round: number;
			readonly cell: Cell;
			readonly said: Finding;
			readonly truth: Finding;
	  };

export function offenceSentence(rules: Rules, name: string, offence: Offence): string {
	switch (offence.kind) {
		case 'garbled':
			return `${name} sent something that is no part of the game.`;
		case 'rollback':
			return `${name} went back to an earlier position, and played it differently.`;
		case 'false-toss':
			return `${name} cheated in the toss for the first shot.`;
		case 'other-fleet':
			return `${name} revealed another fleet than the one fixed at the start.`;
		case 'other-moves':
			return `${name} revealed other moves than those that were made.`;
		case 'out-of-turn':
			return `${name} played out of turn.`;
		case 'late-move':
			return `${name} moved a ship after it was too late.`;
		case 'illegal-fleet':
			return `${name}'s fleet was illegal. ${offence.refusal}`;
		case 'illegal-action':
			return `${name} broke the rules in turn ${offence.round}, which say: "${offence.refusal}"`;
		case 'impossible-answer':
			return `${name} lied: no fleet could give the answers up to turn ${offence.round}.`;
		case 'false-answer': {
			const [said, truth] = [offence.said, offence.truth].map((finding) => findingText(rules, finding));
			return `${name} lied in turn ${offence.round}: ${makeCell(rules, offence.cell)} was ${truth}, not ${said}.`;
		}
	}
}

function findingText(rules: Rules, [what, ship]: Finding): string {
	const title = ship === null ? 'a ship' : shipTitle(rules, ship);
	return {
		miss: 'a miss',
		hit: ship === null ? 'a hit' : `a hit on ${title}`,
		sunk: `the sinking of ${title}`,
		wreck: `the wreck of ${title}`,
		water: 'water',
		ship: title,
	}[what];
}
