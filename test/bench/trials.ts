// The trials of strength that the command line cannot run. Each plays one seeded unit, and gives a list of figures.
import { createPlayer } from '../../source/agents/create-player.js';
import { playGame } from '../../source/arena/referee.js';
import { strategies } from '../../source/bots/strategies.js';
import { assess } from '../../source/coach/assessment.js';
import { indexOf } from '../../source/engine/cell.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { lastOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { resolveAction } from '../../source/engine/resolve.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { isAfloat } from '../../source/engine/view.js';
import { efforts } from '../../source/solver/solve.js';
import { act, randomGame } from '../support/games.js';
import { luckOf } from '../tune/luck.js';
import { addSample, fit } from '../tune/regression.js';

export { corners, laterTurns, opening } from './slowest-turn.js';

const { classic, tactics } = ruleSets;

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

/**
 * For each game of a match of 20, the shots that one admiral saves against a new admiral on the same fleet, and then
 * how their luck differed.
 */
export function learning({ seed, noTouch }) {
	const random = createRandom(seed);
	const memory = { habits: undefined };
	return Array.from({ length: 20 }, (_, game) => {
		const fleet = randomFleet({ ...classic, noTouch: noTouch }, random);
		const [fresh, taught] = [undefined, memory.habits].map((known) => sink(fleet, known, `${seed}/${game}`, !noTouch));
		memory.habits = strategies.admiral.learn(taught.knowledge, memory.habits);
		return fresh.figures.map((figure, place) => figure - taught.figures[place]);
	});
}

/** Sinks a fleet that doesn't fire back. Luck can be measured only where fleets are uniform, as the odds assume. */
function sink(fleet, habits, seed, measuresLuck) {
	let game = unwrap(startGame(classic, [fleet, fleet]));
	const [figures, found] = [[0], new Set()];
	while (isAfloat(game.seats[1].sides[1])) {
		const view = viewOf(game, 0);
		const action = strategies.admiral.act(view, createRandom(`${seed}/${figures[0]++}`), habits);
		game = unwrap(resolveAction(game, 0, action));
		if (!measuresLuck) continue;
		const { answer, ship } = lastOf(game.seats[1].log);
		const isNew = ship !== null && !found.has(ship);
		found.add(ship);
		const { analysis } = assess(view, 1, efforts.fast);
		const luck = luckOf(
			analysis,
			indexOf(10, action.cell),
			ship !== null,
			isNew ? ship : null,
			answer === 'sunk' && !isNew,
		);
		for (const [place, amount] of luck.entries()) figures[place + 1] = (figures[place + 1] ?? 0) + amount;
	}
	return { knowledge: game.seats[0], figures };
}

/** The shots saved in each game of those matches, less what luck explains. */
export function lessLuck({ matches }) {
	const sums = {};
	for (const [saved, ...luck] of matches.flat()) addSample(sums, 'saved', [1, ...luck], saved);
	const [, ...worth] = fit(sums.saved).coefficients;
	return matches.map((games) =>
		games.map(([saved, ...luck]) => luck.reduce((left, amount, kind) => left - amount * worth[kind], saved)),
	);
}

/** 1 for each decided game that the admiral with a move and a scan wins. */
export function manoeuvres({ seed }) {
	const random = createRandom(seed);
	return [0, 1, 0, 1].flatMap((equipped, round) => {
		let game = randomGame(tactics, `${seed}/${round}`);
		while (!game.progress.outcome) {
			const view = viewOf(game, game.progress.turn);
			const rules = view.seat === equipped ? tactics : { ...tactics, moves: 0, scans: 0 };
			game = act(game, strategies.admiral.act({ ...view, rules }, random));
		}
		const { winner } = game.progress.outcome;
		return winner === null ? [] : [Number(winner === equipped)];
	});
}
