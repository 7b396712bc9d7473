import { cellAt } from '../../engine/cell.js';
import { ruleSets } from '../../engine/rules.js';
import type { CalledShot } from '../adviser.js';
import type { Position } from './puzzle.js';

/** The three ideas, in the order taught. `o` is a miss, `X` a hit on a ship afloat, and a digit that ship's wreck. */
const boards = {
	line: `
		..........
		.o......3.
		.....o..3.
		........3.
		..oXXX....
		..........
		...o...o..
		..........
		.00000o.44
		..........`,
	chequerboard: `
		o.o.o.o.o.
		.00000.o.o
		o.o.o.o.1.
		.o.o.o.o1o
		o.2.o.o.1.
		.o2o.o.o1o
		o.2.o...o.
		.o.o.o.o.o
		o.333.o.o.
		.o.o.o.o.o`,
	room: `
		..o..o..o.
		o1111o..o.
		..o..o.o..
		.o..o..o.2
		o..o..o..2
		..o.o..o.2
		.o....o.o.
		333o.....o
		o...o.o...
		.o44.o..o.`,
} as const;

export type Lesson = keyof typeof boards;

export const lessons = Object.keys(boards) as readonly Lesson[];

export function positionOf(lesson: Lesson): Position {
	const rules = ruleSets.classic;
	const marks = boards[lesson].replaceAll(/\s/g, '');
	// The shots sink one ship at a time, so that each wreck's cells follow from the answers.
	const shots = [...'o01234X'].flatMap((mark, place) =>
		[...marks.matchAll(new RegExp(mark, 'g'))].map(({ index }): CalledShot => {
			const hasSunk = /\d/.test(mark) && index === marks.lastIndexOf(mark);
			return {
				cell: cellAt(rules.size, index),
				answer: mark === 'o' ? 'miss' : hasSunk ? 'sunk' : 'hit',
				ship: hasSunk ? place - 1 : null,
			};
		}),
	);
	return { rules, shots };
}
