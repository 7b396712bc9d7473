// Models of people's classic fleets. All agree with the totals for each cell in cliambrown/battleship-data, which don't
// say which ship lay there or whether ships touched. They share no code with what admiral and the coach expect.
import { checkFleet } from '../../source/engine/fleet.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { placementTable } from '../../source/solver/placements.js';

const { classic } = ruleSets;
const tables = classic.ships.map((length) => placementTable(10, length));

/** How often a cell held a ship, in percent, averaged over the board's symmetries. A row starts on the diagonal. */
export const peopleCover = [
	[18.07, 18.29, 19.61, 19.17, 19.26],
	[16.41, 16.7, 17, 16.87],
	[15.58, 15.27, 15.06],
	[15.05, 14.98],
	[15.48],
].flat();

/** A cell's place in `peopleCover`. */
export function kindOfCell({ row, column }) {
	const [near, far] = [Math.min(row, 9 - row), Math.min(column, 9 - column)].sort();
	return (near * (11 - near)) / 2 + far - near;
}

/** Draws fleets that are as likely as the product of their placements' weights, among those that the rules allow. */
export function drawerOf(rules, weights) {
	const sums = weights.map((own) => {
		let sum = 0;
		return own.map((weight) => (sum += weight));
	});
	const draw = (random, own) => {
		const threshold = random.fraction() * own.at(-1);
		return own.findIndex((sum) => sum > threshold);
	};
	return (random) => {
		for (;;) {
			const fleet = sums.map((own, ship) => placementTable(rules.size, rules.ships[ship]).ships[draw(random, own)]);
			if (!checkFleet(rules, fleet)) return fleet;
		}
	};
}

/** The shares that shuffle and that keep ships apart, and how far each ship follows the cells' weights. */
const models = {
	'by maximum entropy': {},
	'half keep ships apart': { apart: 0.5 },
	'a third shuffle': { shuffle: 1 / 3 },
	'short ships seek the edge': { pull: [0.3, 0.5, 1, 1, 2] },
	'some shuffle, most keep apart': { shuffle: 0.2, apart: 0.7, pull: [0.6, 0.7, 1, 1, 1.4] },
};

export const peopleModels = Object.keys(models);

function modelWith({ shuffle = 0, apart = 0, pull = [1, 1, 1, 1, 1] }, logWeights) {
	const weights = tables.map(({ ships }, ship) =>
		Float64Array.from(ships, (it) =>
			Math.exp(pull[ship] * cellsOf(it).reduce((sum, cell) => sum + logWeights[kindOfCell(cell)], 0)),
		),
	);
	const [touching, separate] = [classic, { ...classic, noTouch: true }].map((rules) => drawerOf(rules, weights));
	function draw(random) {
		const choice = random.fraction();
		return choice < shuffle ? randomFleet(classic, random) : (choice < shuffle + apart ? separate : touching)(random);
	}
	// Only a single product of weights gives the solver a model's true odds.
	return { draw, weights: shuffle + apart === 0 ? weights : null };
}

/** How often these fleets cover each kind of cell, in percent. */
export function coverBy(draw, random, fleets) {
	const counts = peopleCover.map(() => 0);
	for (let fleet = 0; fleet < fleets; fleet++)
		for (const cell of draw(random).flatMap(cellsOf)) counts[kindOfCell(cell)]++;
	return counts.map((count, kind) => (100 * count) / fleets / ([0, 5, 9, 12, 14].includes(kind) ? 4 : 8));
}

const fitted = {};

/** Fits the cells' weights by iterative scaling, with ever smaller steps to settle the noise of sampling. */
export function peopleModel(name) {
	if (fitted[name]) return fitted[name];
	const random = createRandom(name);
	let logWeights = peopleCover.map(() => 0);
	for (let round = 0; round < 60; round++) {
		const cover = coverBy(modelWith(models[name], logWeights).draw, random, 1500);
		const step = 0.6 * Math.min(1, 8 / Math.max(1, round - 20));
		logWeights = logWeights.map((weight, kind) => weight + step * Math.log(peopleCover[kind] / cover[kind]));
	}
	fitted[name] = modelWith(models[name], logWeights);
	return fitted[name];
}
