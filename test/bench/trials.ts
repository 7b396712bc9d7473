// The trials of strength that the command line cannot run. Each plays one seeded unit, and gives a list of figures.
import { createPlayer } from '../../source/arena/built-ins.js';
import { playGame } from '../../source/arena/referee.js';
import { roster } from '../../source/bots/roster.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { isAfloat } from '../../source/engine/knowledge.js';
import { lengthOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { resolveAction } from '../../source/engine/resolve.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { act, randomGame } from '../support/games.js';

const { classic, tactics, melee } = ruleSets;

/** 1 for each game that admiral wins. */
export async function match({ seed, games }) {
	const seats = ['admiral', 'density'].map((name) => ({ name, player: createPlayer(name, { seed: seed + name }) }));
	const wins = [];
	for (let game = 0; game < games; game++) {
		const { winner } = await playGame(game % 2 ? seats.toReversed() : seats);
		wins.push(Number(winner === game % 2));
	}
	return wins;
}

/** The shots that one admiral saves over a match of 20, against a new admiral for each of the same fleets. */
export function learning({ seed, apart }) {
	const random = createRandom(seed);
	const memory = { habits: undefined };
	return Array.from({ length: 20 }, (_, game) => {
		const fleet = randomFleet({ ...classic, noTouch: apart }, random);
		const [fresh, taught] = [undefined, memory.habits].map((known) => sink(fleet, known, `${seed}/${game}`));
		memory.habits = roster.admiral.learn(taught, memory.habits);
		return lengthOf(fresh.log) - lengthOf(taught.log);
	});
}

/** What admiral knows once it has sunk a fleet that doesn't fire back. */
function sink(fleet, habits, seed) {
	let game = unwrap(startGame(classic, [fleet, fleet]));
	for (let shot = 0; isAfloat(game.seats[1].sides[1]); shot++) {
		game = unwrap(resolveAction(game, roster.admiral.act(viewOf(game, 0), createRandom(`${seed}/${shot}`), habits)));
	}
	return game.seats[0];
}

/** 1 for each decided game that the admiral with a move and a scan wins. */
export function manoeuvres({ seed }) {
	const random = createRandom(seed);
	return [0, 1, 0, 1].flatMap((equipped, round) => {
		let game = randomGame(tactics, `${seed}/${round}`);
		while (!game.progress.outcome) {
			const view = viewOf(game, game.progress.turn);
			const rules = view.seat === equipped ? tactics : { ...tactics, moves: 0, scans: 0 };
			game = act(game, roster.admiral.act({ ...view, rules }, random));
		}
		const { winner } = game.progress.outcome;
		return winner === null ? [] : [Number(winner === equipped)];
	});
}

/** The milliseconds of every move in a game of eight admirals on 26×26. */
export function crowd({ seed }) {
	const random = createRandom(seed);
	const times = [];
	for (let game = randomGame({ ...melee, size: 26, seats: 8 }, seed); !game.progress.outcome; ) {
		const start = performance.now();
		const action = roster.admiral.act(viewOf(game, game.progress.turn), random);
		times.push(performance.now() - start);
		game = act(game, action);
	}
	return times;
}
