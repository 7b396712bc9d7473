// The trials of strength that the command line cannot run. Each plays one seeded unit, and gives a list of figures.
import { createPlayer } from '../../source/agents/create-player.js';
import { strategies } from '../../source/bots/strategies.js';
import { viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { initialKnowledge, observe } from '../../source/engine/view.js';
import { playGame } from '../../source/library/play-game.js';
import { analysisUnder, balancedMix, fittedShooter } from '../support/fitted.js';
import { fleetStyles } from '../support/fleet-styles.js';
import { act, randomGame } from '../support/games.js';
import { peopleModel, peopleModels } from '../support/people.js';
import { sinkAsPlayer } from '../support/players.js';
import { sink } from '../support/solo.js';
import { luckIn } from '../tune/luck.js';
import { addSample, fit } from '../tune/regression.js';

export { missionTries, ratingRuns, sailorNames, sweeps, voyages } from './climb-trials.js';
export { coachedGames, oddsShown, playouts, shooterNames, trueShots } from './coach-trials.js';
export { matchAgainst, opponentList } from './opponents.js';
export { corners, laterTurns, opening } from './slowest-turn.js';
export { worstFleet } from './worst-fleet.js';

const { classic, tactics } = ruleSets;
const { admiral } = strategies;

/** 1 for each game that the first of the bots wins. */
export async function match({ seed, games, bots = ['admiral', 'density'] }) {
	const seats = bots.map((name) => ({ name, player: createPlayer(name, { seed: seed + name }) }));
	const firstSeat = createRandom(seed).below(2);
	const wins = [];
	for (let game = firstSeat; game < firstSeat + games; game++) {
		const { winner } = await playGame(game % 2 ? seats.toReversed() : seats);
		wins.push(Number(winner === game % 2));
	}
	return wins;
}

export const styleNames = () => Object.keys(fleetStyles);

/** The shots that a bot needs for each fleet of a style. Each game is its first. */
export function shotsOnStyle({ seed, bot, style, games }) {
	const random = createRandom(seed);
	return Array.from({ length: games }, (_, game) =>
		sinkAsPlayer(createPlayer(bot, { seed: `${seed}/${game}` }), fleetStyles[style](classic, random)),
	);
}

/** A game's shots, and then the measures of their luck if the fleet was drawn with these weights. */
function figuresOf({ knowledge, shots }, weights) {
	const before = [initialKnowledge(knowledge.rules, 0, [])];
	for (const seen of entriesOf(knowledge.log).slice(0, -1)) before.push(observe(before.at(-1), seen));
	const analyses = before.map((known) => analysisUnder(weights, known, 1));
	return [shots.length, ...luckIn(analyses, shots)];
}

export const peopleModelNames = () => peopleModels;

/** A fresh admiral's figures on a model of people's fleets. Luck can be measured only where the model has weights. */
export function shotsOnPeople({ seed, model, games }) {
	const [random, { draw, weights }] = [createRandom(seed), peopleModel(model)];
	return Array.from({ length: games }, () => {
		const game = sink(classic, draw(random), (view) => admiral.act(view, random));
		return weights ? figuresOf(game, weights) : [game.shots.length];
	});
}

/** The shots that a bot needs on people's fleets, by maximum entropy. Each game is its first. */
export function levelOnPeople({ seed, bot, games }) {
	const [random, { draw }] = [createRandom(seed), peopleModel(peopleModels[0])];
	return Array.from({ length: games }, (_, game) =>
		sinkAsPlayer(createPlayer(bot, { seed: `${seed}/${game}` }), draw(random)),
	);
}

const variants = {
	...ruleSets,
	'classic, no touching': { ...classic, noTouch: true },
	'8x8, ships of 4, 3, 2': { ...classic, size: 8, ships: [4, 3, 2] },
};

/** The figures of a shooter that knows how `admiral` hides in first games, or how `density` does, which is uniformly. */
export function fittedShots({ seed, name, hider, games, measuresLuck }) {
	const rules = variants[name];
	const random = createRandom(seed);
	const weights = hider === 'admiral' ? balancedMix(rules) : null;
	const shoot = fittedShooter(weights);
	return Array.from({ length: games }, () => {
		const game = sink(rules, strategies[hider].place(rules, random), (view) => shoot(view, random));
		return measuresLuck ? figuresOf(game, weights) : [game.shots.length];
	});
}

/** For each game of a match of 20, admiral's figures. Luck can be measured only where fleets are uniform. */
export function learning({ seed, style, learns }) {
	const [fleets, random] = [createRandom(seed), createRandom(`${seed}/shots`)];
	const memory = {};
	return Array.from({ length: 20 }, () => {
		const game = sink(classic, fleetStyles[style](classic, fleets), (view) => admiral.act(view, random, memory.habits));
		if (learns) memory.habits = admiral.learn(game.knowledge, memory.habits);
		return style === 'uniform' ? figuresOf(game) : [game.shots.length];
	});
}

/** The shots in each game of these runs, less what their luck explains. */
export function lessLuck({ runs }) {
	const sums = {};
	for (const [shots, ...luck] of runs.flat()) addSample(sums, 'shots', [1, ...luck], shots);
	const [, ...worth] = fit(sums.shots);
	return runs.map((games) =>
		games.map(([shots, ...luck]) => luck.reduce((left, amount, kind) => left - amount * worth[kind], shots)),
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
			game = act(game, admiral.act({ ...view, rules }, random));
		}
		const { winner } = game.progress.outcome;
		return winner === null ? [] : [Number(winner === equipped)];
	});
}
