import { cellsFiredAt, type Salvo, type Scan, type Shoot } from '../engine/action.js';
import { type Cell, squareOf } from '../engine/cell.js';
import type { Answer, Sight } from '../engine/observation.js';
import { couldBeAnswer, type Reply } from '../engine/resolve.js';
import type { Rules } from '../engine/rules.js';

// A reply travels as one finding for each cell that was asked about, so it cannot speak of any other.

export const findingWords = ['miss', 'hit', 'sunk', 'wreck', 'water', 'ship'] as const;

/** What one cell was said to hold, and which ship if the rules name it. */
export type Finding = readonly [what: (typeof findingWords)[number], ship: number | null];

export type Question = Shoot | Salvo | Scan;

export function cellsAskedBy(rules: Rules, question: Question): readonly Cell[] {
	return question.type === 'scan' ? squareOf(rules.scanSize, question.corner) : cellsFiredAt(question);
}

export function findingsIn(reply: Reply): Finding[] {
	return reply.flatMap((seen): Finding[] =>
		seen.type === 'shot' ? [[seen.answer, seen.ship]] : seen.sightings.map(({ sight, ship }) => [sight, ship]),
	);
}

/** Builds a reply from its findings, or gives null if these rules allow no such reply. */
export function replyFrom(rules: Rules, by: number, question: Question, findings: readonly Finding[]): Reply | null {
	const { target } = question;
	const cells = cellsAskedBy(rules, question);
	if (findings.length !== cells.length) return null;
	const reply: Reply =
		question.type === 'scan'
			? [
					{
						type: 'scan',
						by,
						target,
						sightings: findings.map(([sight, ship], at) => ({ cell: cells[at], sight: sight as Sight, ship })),
					},
				]
			: findings.map(([answer, ship], at) => ({
					type: 'shot',
					by,
					target,
					cell: cells[at],
					answer: answer as Answer,
					ship,
				}));
	return reply.every((seen) => couldBeAnswer(rules, seen)) ? reply : null;
}
