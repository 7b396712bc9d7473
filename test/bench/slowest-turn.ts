// The search for a bot's slowest turn, in the corners of the limits.
import { freshBeliefs } from '../../source/bots/admiral/models.js';
import { strategies } from '../../source/bots/strategies.js';
import { isFire } from '../../source/engine/action.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { BattleshipModel } from '../../source/match/model.js';
import { makeSetup } from '../../source/modes/setup.js';
import { Autosaver } from '../../source/session/autosaver.js';
import { playOut, randomGame } from '../support/games.js';

const fleets = {
	'26 ships of 2': new Array(26).fill(2),
	'26 ships of 6': new Array(26).fill(6),
	'26 ships of 13': new Array(26).fill(13),
	'ships of 1 to 26': Array.from({ length: 26 }, (_, ship) => 26 - ship),
};
const melee = { ...ruleSets.melee, size: 26, seats: 8 };
const fullMelee = { ...melee, moves: 99, scans: 99 };
const salvo = { ...ruleSets.salvo, size: 26 };

export const corners = {
	melee: melee,
	'melee, 5 ships of 13, scans of 13': { ...melee, ships: new Array(5).fill(13), scanSize: 13 },
	'melee, 99 moves and scans': fullMelee,
	...Object.fromEntries(
		Object.entries(fleets).flatMap(([name, ships]) => [
			[`melee, ${name}, 99 moves and scans`, { ...fullMelee, ships }],
			[`melee, ${name}, 99 scans of 20`, { ...fullMelee, ships, scanSize: 20 }],
			[`duel, ${name}, 99 moves and scans of 13`, { ...fullMelee, ships, seats: 2, scanSize: 13 }],
			[`salvo, ${name}`, { ...salvo, ships }],
			[`salvo, ${name}, 99 scans of 13`, { ...salvo, ships, scans: 99, scanSize: 13 }],
		]),
	),
	'salvo, 5 ships of 20, 3 scans': { ...salvo, ships: new Array(5).fill(20), scans: 3 },
	'salvo, 10 ships of 13, 99 scans': { ...salvo, ships: new Array(10).fill(13), scans: 99 },
	'salvo, 26 ships of 26': { ...salvo, ships: new Array(26).fill(26) },
	'salvo, 26 ships of 4 on 12x12': { ...salvo, size: 12, ships: fleets['26 ships of 2'].map(() => 4) },
	'salvo, 10 ships of 5 on 14x14': { ...salvo, size: 14, ships: new Array(10).fill(5) },
	'salvo, 26 ships of 8, no touching': { ...salvo, ships: new Array(26).fill(8), noTouch: true },
	'salvo, ships of 1 to 13, every rule, 99 scans of 26': {
		...salvo,
		ships: Array.from({ length: 26 }, (_, ship) => 13 - (ship % 13)),
		noTouch: true,
		nameHits: true,
		scans: 99,
		scanSize: 26,
	},
};

const positionsPerGame = 8;

// Each trial gives milliseconds of processor time.

/** On a fresh thread, the first turn also pays for building tables and compiling code. */
export function opening({ corner, bot, hasHabits }) {
	const rules = corners[corner];
	const habits = hasHabits ? everyHabit(rules) : undefined;
	const turn = turnTime(randomGame(rules, corner), bot, habits);
	return { turn, placing: timeOf(() => strategies[bot].place(rules, createRandom(corner), habits)) };
}

/** Each player's slowest turn, in games that quick bots play: random scatters its hits, and hunter sinks what it finds. */
export function laterTurns({ corner, players }) {
	const rules = corners[corner];
	const positions = ['random', 'hunter'].flatMap((bot) => {
		const turns = playOut(randomGame(rules, corner), [bot], corner, 6000).filter(
			({ progress }, at, all) => !progress.outcome && progress.turn !== all[at - 1]?.progress.turn,
		);
		const stride = Math.ceil(turns.length / positionsPerGame);
		return turns.reverse().filter((_, at) => at % stride === 0);
	});
	return players.map(({ bot, hasHabits }) => {
		const habits = hasHabits ? everyHabit(rules) : undefined;
		// This one is the warm-up that earlier turns would have given.
		turnTime(positions.at(-1), bot, habits);
		return Math.max(...positions.map((game) => turnTime(game, bot, habits)));
	});
}

/** As in a session, each decision gets a copy of the view, as another thread would, and each action is saved. */
function turnTime(game, bot, habits) {
	const model = BattleshipModel.of(game);
	const autosaver = new Autosaver(makeSetup('custom', game.opening.rules), model, habits);
	const seat = game.progress.turn;
	return timeOf(() => {
		for (let hasFired = false; !hasFired; ) {
			const copy = structuredClone({ view: model.viewOf(seat), habits });
			const action = strategies[bot].act(copy.view, createRandom(copy.view.log.length), copy.habits);
			const fault = model.submit(seat, action)?.message ?? autosaver.save(false);
			if (fault) throw new Error(fault);
			hasFired = isFire(action);
		}
	});
}

/** The habits that cost most: every model has a share, and the list of searches is full. */
function everyHabit(rules) {
	const beliefs = freshBeliefs(rules);
	const searching = Array.from({ length: rules.size ** 2 / 2 }, (_, at) => 2 * at);
	return {
		...beliefs,
		posterior: beliefs.posterior.map((_, __, all) => 1 / all.length),
		games: 40,
		searches: new Array(40).fill({ searching, following: [] }),
	};
}

function timeOf(work) {
	const before = process.cpuUsage();
	work();
	const { user, system } = process.cpuUsage(before);
	return (user + system) / 1000;
}
