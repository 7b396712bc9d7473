import { type Cell, isOnBoard } from '../engine/cell.js';
import type { Hider } from '../engine/fleet.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Answer } from '../engine/observation.js';
import { accept, type Result, refuse } from '../engine/result.js';
import { canBeDamaged, conventionsOf, type Rules } from '../engine/rules.js';
import { capitalised } from '../engine/text.js';
import { initialKnowledge, type Knowledge, markAt, observe, shotsFired } from '../engine/view.js';
import { mayHaveLayout } from '../solver/count.js';
import { evidenceOf } from '../solver/evidence.js';
import type { AdviceRequest } from './advice.js';

// A game on a real board is known only from the answers that are called out. The player is seat 0.

/** `ship` is null unless the answer names one. */
export type CalledShot = {
	readonly cell: Cell;
	readonly answer: Exclude<Answer, 'wreck'>;
	readonly ship: number | null;
};

export const realOpponent = 1;

export function nothingKnown(rules: Rules): Knowledge {
	return initialKnowledge(rules, 0, []);
}

/** The knowledge after one more answer, unless no fleet could have given it. */
export function withShot(known: Knowledge, call: CalledShot): Result<Knowledge> {
	const next = withShotUnchecked(known, call);
	return !next.ok || isPossible(next.value) ? next : refuse('bad-text', impossibility(known, call));
}

/** The quick part of `withShot`, which doesn't look for a fleet. */
export function withShotUnchecked(known: Knowledge, { cell, answer, ship }: CalledShot): Result<Knowledge> {
	const { rules } = known;
	const { repeatShots } = conventionsOf(rules);
	if (!repeatShots && markAt(known, realOpponent, cell)?.shot)
		return refuse('already-shot', `${makeCell(rules, cell)} has already been shot.`);
	if (!canBeDamaged(rules) && answer === 'hit')
		return refuse('bad-text', 'Any hit sinks here, so name the ship, as in "2,1 sunk A".');
	const isWreck = ship !== null && known.sides[realOpponent].sunk[ship];
	if (isWreck && !repeatShots) return refuse('bad-ship', `${capitalised(shipTitle(rules, ship))} has already sunk.`);
	return accept(
		observe(known, { type: 'shot', by: 0, target: realOpponent, cell, answer: isWreck ? 'wreck' : answer, ship }),
	);
}

export function calledShotsIn(known: Knowledge): CalledShot[] {
	return shotsFired(known).map(({ cell, answer, ship }) => ({
		cell,
		answer: answer === 'wreck' ? 'sunk' : answer,
		ship,
	}));
}

/** What was known before these answers and after each, or null if no fleet could have given them. */
export function historyAfter(rules: Rules, calls: readonly CalledShot[]): Knowledge[] | null {
	const history = [nothingKnown(rules)];
	for (const call of calls) {
		const fitsShip =
			call.ship === null ? call.answer !== 'sunk' : call.answer !== 'miss' && call.ship < rules.ships.length;
		if (!fitsShip || !isOnBoard(rules.size, call.cell)) return null;
		const next = withShotUnchecked(history[history.length - 1], call);
		if (!next.ok) return null;
		history.push(next.value);
	}
	return calls.length === 0 || isPossible(history[history.length - 1]) ? history : null;
}

export function isPossible(known: Knowledge): boolean {
	return mayHaveLayout(evidenceOf(known, realOpponent));
}

/** Says why no fleet fits an answer. A ship is named only if the player named it and the name matters. */
export function impossibility({ rules }: Knowledge, { cell, answer, ship }: CalledShot, isNamed = true): string {
	const refused = (claim: string): string =>
		`No fleet fits: after the earlier answers, ${makeCell(rules, cell)} cannot ${claim}.`;
	if (ship === null) return refused(`be a ${answer}`);
	const showsName = isNamed && (answer === 'hit' || rules.nameHits);
	const title = showsName ? shipTitle(rules, ship) : `a ship of length ${rules.ships[ship]}`;
	return refused(answer === 'hit' ? `hit ${title} and leave it afloat` : `sink ${title}`);
}

/** The player's own losses aren't known, so a whole salvo is planned. */
export function requestFor(knowledge: Knowledge, hider: Hider): AdviceRequest {
	const { salvo, ships } = knowledge.rules;
	return { knowledge, target: realOpponent, hider, effort: 'thorough', shots: salvo ? ships.length : 1 };
}
