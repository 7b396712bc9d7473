import { strategies } from '../../source/bots/strategies.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { parseCell } from '../../source/engine/notation.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { applyAction } from '../../source/engine/turns.js';

/** Reads a fleet from a picture in which ship A comes first. */
export function fleetOf(picture) {
	const rows = picture.trim().split(/\s+/);
	const cells = rows.flatMap((marks, row) => [...marks].map((mark, column) => ({ mark, row, column })));
	return [...new Set(cells.map(({ mark }) => mark).filter((mark) => mark !== '.'))].sort().map((letter) => {
		const [{ row, column }, ...rest] = cells.filter(({ mark }) => mark === letter);
		return { row, column, direction: rest[0]?.column === column ? 'vertical' : 'horizontal', length: rest.length + 1 };
	});
}

/** The two fleets of the lab's example game. */
export const labFleets = [
	fleetOf(`CC.... BBB... ..AAAA ...... ....DD ......`),
	fleetOf(`B..... B.DD.. B....C .....C ..AAAA ......`),
];

/** Carrier on row A, battleship on row B, and so on, all from column 1. */
export const stackedFleet = fleetOf('AAAAA BBBB. CCC.. DDD.. EE...');
export const stackedCells = 'A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2'.split(' ');

export const classicGame = (rules = ruleSets.classic) => unwrap(startGame(rules, [stackedFleet, stackedFleet], [0]));

export function labGame(rules = ruleSets.quick, humans = [0]) {
	const fleets = Array.from({ length: rules.seats }, (_, seat) => labFleets[Math.min(seat, 1)]);
	return unwrap(startGame(rules, fleets, humans));
}

export const act = (game, ...actions) => actions.reduce((state, action) => unwrap(applyAction(state, action)), game);

/** Fires shots such as `B7` in turn. `2>0,1` aims at seat 2; otherwise the first opponent is the target. */
export function fire(game, ...shots) {
	return shots.reduce((state, shot) => {
		const [text, seat] = shot.split('>').reverse();
		const target = seat ? Number(seat) : state.progress.turn === 0 ? 1 : 0;
		return act(state, { type: 'shoot', target, cell: unwrap(parseCell(state.opening.rules, text)) });
	}, game);
}

export function randomGame(rules, seed) {
	const random = createRandom(`fleets ${seed}`);
	return unwrap(
		startGame(
			rules,
			Array.from({ length: rules.seats }, () => randomFleet(rules, random)),
		),
	);
}

/** Every state of a game between bots, the first included. */
export function playOut(start, names, seed, mostActions = 20_000) {
	const random = createRandom(seed);
	const states = [start];
	for (let game = start; !game.progress.outcome && states.length <= mostActions; states.push(game)) {
		const { turn } = game.progress;
		game = act(game, strategies[names[turn % names.length]].act(viewOf(game, turn), random));
	}
	return states;
}

/** The shots that a bot needs to sink a fleet that doesn't fire back in earnest. */
export function shotsToSink(name, rules, fleet, seed) {
	const random = createRandom(seed);
	let game = unwrap(startGame(rules, [fleet, fleet]));
	const cells = [];
	while (!game.progress.outcome && game.seats[1].sides[1].sunk.includes(false)) {
		const action = strategies[name].act(viewOf(game, 0), random);
		if (action.type === 'shoot') cells.push(action.cell);
		game = act(game, action);
		game = { ...game, progress: { ...game.progress, turn: 0 } };
	}
	return cells;
}

export function deepFreeze(value) {
	if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
	for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
	return value;
}
