import type { Action, Salvo, Scan } from './action.js';
import { type Cell, sameCell, squareOf } from './cell.js';
import { type Game, viewOf } from './game.js';
import { type Knowledge, observe } from './knowledge.js';
import { refusalOf } from './legality.js';
import { append } from './log.js';
import type { Answer, Observation, SeenShot, Sighting } from './observation.js';
import { accept, type Result } from './result.js';
import { sinksOnAnyHit } from './rules.js';
import { cellsOf, shipAt } from './ship.js';
import { markAt } from './view.js';

/** Carries out an action and tells each seat its share of it. It neither passes the turn nor judges the end. */
export function resolveAction(game: Game, action: Action): Result<Game> {
	const refusal = refusalOf(viewOf(game, game.progress.turn), action);
	if (refusal) return refusal;
	const by = game.progress.turn;
	const seats =
		action.type === 'salvo'
			? action.cells.reduce((known, cell) => told(known, witnessShot(known[action.target], by, cell)), game.seats)
			: told(game.seats, witness(game, action));
	return accept({ opening: game.opening, seats, progress: game.progress, actions: append(game.actions, action) });
}

function told(seats: Game['seats'], seenBy: Witness): Game['seats'] {
	const after = new Array<Knowledge>(seats.length);
	for (let seat = 0; seat < seats.length; seat++) after[seat] = observe(seats[seat], seenBy(seat));
	return after;
}

/** Says what each seat observes. Every secret of the game is kept or given away here, and nowhere else. */
type Witness = (seat: number) => Observation;

function witness(game: Game, action: Exclude<Action, Salvo>): Witness {
	const by = game.progress.turn;
	switch (action.type) {
		case 'shoot':
			return witnessShot(game.seats[action.target], by, action.cell);
		case 'move':
			return (seat) =>
				seat === by ? { type: 'move', by, ship: action.ship, step: action.step } : { type: 'other-move', by };
		case 'scan':
			return witnessScan(game.seats[action.target], by, action);
		case 'resign':
			return () => ({ type: 'resign', by: action.seat, reason: action.reason ?? null });
	}
}

function witnessShot(owner: Knowledge, by: number, cell: Cell): Witness {
	const target = owner.seat;
	const shot = shotAt(owner, by, cell);
	return (seat) => {
		if (seat === target) return shot;
		if (seat === by) return shot.answer === 'hit' ? { ...shot, ship: null } : shot;
		return { type: 'other-shot', by, target, sunk: shot.answer === 'sunk' ? shot.ship : null };
	};
}

/** A shot as the owner of the fleet sees it. */
export function shotAt(owner: Knowledge, by: number, cell: Cell): SeenShot {
	const ship = shipAt(owner.fleet, cell);
	const answer = ship < 0 ? 'miss' : answerOf(owner, ship, cell);
	return { type: 'shot', by, target: owner.seat, cell, answer, ship: ship < 0 ? null : ship };
}

function answerOf(owner: Knowledge, ship: number, cell: Cell): Answer {
	if (owner.sides[owner.seat].sunk[ship]) return 'wreck';
	if (sinksOnAnyHit(owner.rules)) return 'sunk';
	const isHit = (part: Cell): boolean => sameCell(part, cell) || markAt(owner, owner.seat, part) !== null;
	return cellsOf(owner.fleet[ship]).every(isHit) ? 'sunk' : 'hit';
}

function witnessScan(owner: Knowledge, by: number, { target, corner }: Scan): Witness {
	const sightings = squareOf(owner.rules.scanSize, corner).map((cell) => sightingOf(owner, cell));
	return (seat) => (seat === by ? { type: 'scan', by, target, sightings } : { type: 'other-scan', by });
}

function sightingOf(owner: Knowledge, cell: Cell): Sighting {
	const ship = shipAt(owner.fleet, cell);
	if (ship < 0) return { cell, sight: 'water', ship: null };
	if (sinksOnAnyHit(owner.rules)) return { cell, sight: owner.sides[owner.seat].sunk[ship] ? 'sunk' : 'ship', ship };
	// Where a hit names no ship, neither does a scan.
	const sight = markAt(owner, owner.seat, cell)?.sight ?? 'ship';
	return { cell, sight, ship: sight === 'sunk' ? ship : null };
}
