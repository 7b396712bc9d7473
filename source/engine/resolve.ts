import type { Action, Salvo, Scan, Shoot } from './action.js';
import { type Cell, sameCell, squareOf } from './cell.js';
import { type Game, viewOf } from './game.js';
import { refusalOf } from './legality.js';
import { append } from './log.js';
import type { Answer, Observation, SeenScan, SeenShot, Sighting } from './observation.js';
import { accept, type Result, refuse } from './result.js';
import { canBeDamaged, type Rules } from './rules.js';
import { cellsOf, shipAt } from './ship.js';
import { type Knowledge, markAt, observe, observeAll } from './view.js';

// Every secret of the game is kept or given away in this file, and nowhere else.

/** What the owner of a fleet tells a seat that has shot at it or scanned it. It holds nothing else of the fleet. */
export type Reply = readonly (SeenShot | SeenScan)[];

/** Carries out a seat's action and tells each seat its share of it. It neither passes the turn nor judges the end. */
export function resolveAction(game: Game, by: number, action: Action): Result<Game> {
	if (!game.seats[by]) return refuse('bad-target', 'That seat is not in the game.');
	const refusal = refusalOf(viewOf(game, by), action);
	if (refusal) return refusal;
	const reply = action.type === 'move' || action.type === 'resign' ? [] : answer(game.seats[action.target], by, action);
	const seats = game.seats.map((known) => observeAll(known, observationsFor(known, by, action, reply)));
	return accept({ opening: game.opening, seats, progress: game.progress, actions: append(game.actions, action) });
}

/** Answers a shot or a scan from the target's knowledge alone, so the fleets need not be in one place. */
export function answer(owner: Knowledge, by: number, action: Shoot | Salvo | Scan): Reply {
	const { rules, seat: target } = owner;
	if (action.type === 'scan') {
		const sightings = squareOf(rules.scanSize, action.corner).map((cell) => sightingOf(owner, cell));
		return [{ type: 'scan', by, target, sightings }];
	}
	if (action.type === 'shoot') return [answerShot(owner, by, action.cell)];
	// The earlier shots of a salvo count towards a sinking.
	let known = owner;
	return action.cells.map((cell) => {
		const shot = answerShot(known, by, cell);
		known = observe(known, shot);
		return shot;
	});
}

function answerShot(owner: Knowledge, by: number, cell: Cell): SeenShot {
	const shot = shotAt(owner, by, cell);
	return shot.answer === 'hit' && !owner.rules.nameHits ? { ...shot, ship: null } : shot;
}

/** Whether `answer` can say such a thing under these rules, for some fleet or other. */
export function couldBeAnswer(rules: Rules, seen: Reply[number]): boolean {
	const isDamaged = canBeDamaged(rules);
	const fits = (what: string, ship: number | null, water: string, others: readonly string[]): boolean => {
		const isNamed = what !== water && (what === 'sunk' || !isDamaged || rules.nameHits === true);
		return (
			(what === water || others.includes(what)) &&
			(isNamed ? ship !== null && ship < rules.ships.length : ship === null)
		);
	};
	if (seen.type === 'shot') return fits(seen.answer, seen.ship, 'miss', ['sunk', isDamaged ? 'hit' : 'wreck']);
	return seen.sightings.every(({ sight, ship }) =>
		fits(sight, ship, 'water', ['ship', 'sunk', ...(isDamaged ? ['hit'] : [])]),
	);
}

/** What one seat observes of an action and its reply. */
export function observationsFor(known: Knowledge, by: number, action: Action, reply: Reply): readonly Observation[] {
	const { seat, fleet } = known;
	if (action.type === 'resign') return [{ type: 'resign', by, reason: action.reason ?? null }];
	if (action.type === 'move')
		return seat === by ? [{ type: 'move', by, ship: action.ship, step: action.step }] : hiddenMoveBy(by);
	if (seat === by) return reply;
	return reply.map((seen): Observation => {
		if (seen.type === 'scan') return { type: 'other-scan', by };
		if (seat === seen.target) return seen.answer === 'hit' ? { ...seen, ship: shipAt(fleet, seen.cell) } : seen;
		return { type: 'other-shot', by, target: seen.target, sunk: seen.answer === 'sunk' ? seen.ship : null };
	});
}

/** What the other seats observe of a move: that it was made, but not which ship went where. */
export function hiddenMoveBy(by: number): readonly Observation[] {
	return [{ type: 'other-move', by }];
}

/** A shot as the owner of the fleet sees it. */
export function shotAt(owner: Knowledge, by: number, cell: Cell): SeenShot {
	const ship = shipAt(owner.fleet, cell);
	const answer = ship < 0 ? 'miss' : damageTo(owner, ship, cell);
	return { type: 'shot', by, target: owner.seat, cell, answer, ship: ship < 0 ? null : ship };
}

function damageTo(owner: Knowledge, ship: number, cell: Cell): Answer {
	if (owner.sides[owner.seat].sunk[ship]) return 'wreck';
	if (!canBeDamaged(owner.rules)) return 'sunk';
	const isHit = (part: Cell): boolean => sameCell(part, cell) || markAt(owner, owner.seat, part) !== null;
	return cellsOf(owner.fleet[ship]).every(isHit) ? 'sunk' : 'hit';
}

function sightingOf(owner: Knowledge, cell: Cell): Sighting {
	const ship = shipAt(owner.fleet, cell);
	if (ship < 0) return { cell, sight: 'water', ship: null };
	if (!canBeDamaged(owner.rules)) return { cell, sight: owner.sides[owner.seat].sunk[ship] ? 'sunk' : 'ship', ship };
	// Where a hit names no ship, neither does a scan.
	const sight = markAt(owner, owner.seat, cell)?.sight ?? 'ship';
	return { cell, sight, ship: sight === 'sunk' || owner.rules.nameHits ? ship : null };
}
