// A search for the one classic fleet that a fresh admiral takes longest to sink.
import { admiral } from '../../source/bots/admiral/admiral.js';
import { checkFleet } from '../../source/engine/fleet.js';
import { makePlacement } from '../../source/engine/notation.js';
import { createRandom, pickWeighted } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { sternOf } from '../../source/engine/ship.js';
import { placementIndex, placementTable } from '../../source/solver/placements.js';
import { sink } from '../support/solo.js';

const { classic } = ruleSets;
const tables = classic.ships.map((length) => placementTable(classic.size, length));
const rounds = 20;
const gamesPerRound = 100;
/** Each round keeps this much of the earlier rounds' evidence, which was about other fleets. */
const kept = 0.85;

const shotsOn = (fleet, random) => sink(classic, fleet, (view) => admiral.act(view, random)).shots.length;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Placements that a turn or a reflection makes the same have one name, and share their evidence. */
function classOf(ship) {
	const [near, far] = [ship, sternOf(ship)];
	const margins = [Math.min(near.row, 9 - far.row), Math.min(near.column, 9 - far.column)];
	return String(ship.direction === 'horizontal' ? margins : margins.toReversed());
}

/** A mean of how much longer than usual the games were, drawn towards `prior` while there are few. */
const shrunk = (tallies, prior, games) =>
	(sum(tallies.map(({ excess }) => excess)) + prior * games) / (sum(tallies.map((it) => it.games)) + games);

function drawFleet(weights, random) {
	for (;;) {
		const fleet = weights.map((own, ship) => tables[ship].ships[pickWeighted(random, own)]);
		if (!checkFleet(classic, fleet)) return fleet;
	}
}

/** The cross-entropy method: draw fleets, play them, and draw the placements that lasted longer more often. */
function candidatesOf(random) {
	const tallies = tables.map(({ ships }) => ships.map((ship) => ({ name: classOf(ship), games: 0, excess: 0 })));
	let effects = tallies.map((own) => own.map(() => 0));
	let weights = tallies.map((own) => own.map(() => 1));
	for (let round = 0; round < rounds; round++) {
		const fleets = Array.from({ length: gamesPerRound }, () => drawFleet(weights, random));
		const shots = fleets.map((fleet) => shotsOn(fleet, random));
		effects = tallies.map((own, ship) => {
			const drawn = fleets.map((fleet) => placementIndex(classic.size, fleet[ship]));
			// The mean has risen with this ship's better placements too, and that part belongs to them.
			const usual = (sum(shots) - sum(drawn.map((placement) => effects[ship][placement]))) / gamesPerRound;
			for (const tally of own) Object.assign(tally, { games: tally.games * kept, excess: tally.excess * kept });
			for (const [game, placement] of drawn.entries()) {
				own[placement].games++;
				own[placement].excess += shots[game] - usual;
			}
			const alike = ({ name }) => own.filter((it) => it.name === name);
			return own.map((tally) => shrunk([tally], shrunk(alike(tally), 0, 10), 40));
		});
		weights = effects.map((own) => own.map((it) => Math.exp((0.4 + round ** 2 / 50) * (it - Math.max(...own))) + 1e-5));
	}
	return Array.from({ length: 32 }, () => drawFleet(weights, random));
}

/** It ends with successive halving of the candidates, and then measures the winner on new games. */
export function worstFleet({ seed }) {
	const random = createRandom(seed);
	let left = candidatesOf(random).map((fleet) => ({ fleet, total: 0 }));
	while (left.length > 1) {
		for (const it of left) for (let game = 0; game < 128 / left.length; game++) it.total += shotsOn(it.fleet, random);
		left = left.sort((one, other) => other.total - one.total).slice(0, left.length / 2);
	}
	const [{ fleet }] = left;
	const shots = Array.from({ length: 400 }, () => shotsOn(fleet, random));
	return { fleet, shots, name: fleet.map((ship) => makePlacement(classic, ship)).join(', ') };
}
