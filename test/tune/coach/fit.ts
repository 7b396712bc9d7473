// Fits the coach's two networks together, by TD(λ), so that for every shot
//
//   the misses expected before it + its loss - its luck = its own miss + the misses expected after it.
//
// The coach's own choice loses nothing, which tells the two apart. Taking luck out only lessens the noise.
import { writeFileSync } from 'node:fs';
import { createRandom, shuffled } from '../../../source/engine/random.js';
import { addSample, fit } from '../regression.js';
import { Learner } from './learner.js';
import { batches, column } from './lessons.js';

const epochs = 24;
const gamesPerStep = 8;
const lambda = 0.8;
const units = { misses: 40, loss: 32 };
const rate = 0.003;
const decay = 0.01;
/** The misses to come are fitted in tens, so that both networks have outputs near 1. */
const missScale = 10;

/** Only the losses are used on larger boards, so the misses there have a network that is thrown away. */
const usualSize = 10;

/** Gives each input a mean of 0 and a spread of 1, in place. */
function standardise(lessons) {
	const [{ width, firstInput }] = lessons;
	const [sums, squares, limits] = [0, 1, 2].map(() => new Float64Array(width));
	const rows = lessons.reduce((sum, { table }) => sum + table.length / width, 0);
	for (const { table } of lessons) {
		for (let at = 0; at < table.length; at++) {
			limits[at % width] = Math.max(limits[at % width], table[at]);
			sums[at % width] += table[at] / rows;
			squares[at % width] += table[at] ** 2 / rows;
		}
	}
	const spreads = squares.map((square, at) => Math.sqrt(square - sums[at] ** 2) || 1);
	for (const { table } of lessons) {
		for (let at = 0; at < table.length; at++)
			if (at % width >= firstInput) table[at] = (table[at] - sums[at % width]) / spreads[at % width];
	}
	return { means: sums.slice(firstInput), spreads: spreads.slice(firstInput), limits: limits.slice(firstInput) };
}

function gamesIn({ table, width, kind, size }) {
	const games = [];
	for (let start = 0, row = 0; row < table.length; row += width) {
		if (!table[row + column.isLast]) continue;
		games.push({ kind, size, table: table.subarray(start, row + width) });
		start = row + width;
	}
	return games;
}

function train(lessons) {
	const [{ width, firstInput, positionInputs }] = lessons;
	const scales = standardise(lessons);
	const games = lessons.flatMap(gamesIn);
	const random = createRandom('train');
	const [usualMisses, largeMisses] = [0, 1].map(() => new Learner(positionInputs, units.misses, random));
	const loss = new Learner(width - firstInput, units.loss, random);
	const [ofMisses, ofLoss] = [usualMisses, loss].map((it) => new Float64Array(it.units));
	/** For each kind of game, what each measure of luck is worth. */
	let worths = {};

	/** Goes through a game from its end, and gives the sum of the squared errors. */
	function learnFrom({ kind, size, table }, sums) {
		// Luck is less well measured on a large board, so its shots count for less.
		const [misses, trust] = size > usualSize ? [largeMisses, 0.4] : [usualMisses, 1];
		const worth = worths[kind] ?? [];
		let [after, trace, squares] = [0, 0, 0];
		for (let row = table.length - width; row >= 0; row -= width) {
			const [from, chance] = [row + firstInput, table[row + column.chance]];
			const before = missScale * misses.forward(table, from, ofMisses);
			const isOpen = chance > 0 && chance < 1 && !table[row + column.isBest];
			const share = isOpen ? 1 / (1 + Math.exp(-loss.forward(table, from, ofLoss))) : Number(chance === 0);
			let error = table[row + column.miss] + after - before - (1 - chance) * share;
			if (sums) addSample(sums, kind, table.subarray(row + column.luck, from), error);
			for (let at = 0; at < worth.length; at++) error -= worth[at] * table[row + column.luck + at];
			trace = error + lambda * trace;
			misses.blame(table, from, ofMisses, trace);
			if (isOpen) loss.blame(table, from, ofLoss, trust * trace * (1 - chance) * (0.02 + share * (1 - share)));
			squares += error ** 2;
			after = before;
		}
		return squares / (table.length / width);
	}

	for (let epoch = 0; epoch < epochs; epoch++) {
		const sums = {};
		let squares = 0;
		for (const [place, game] of shuffled(random, games).entries()) {
			squares += learnFrom(game, place % 3 === 0 && sums);
			const left = 1 - (epoch + place / games.length) / epochs;
			if ((place + 1) % gamesPerStep === 0)
				for (const it of [usualMisses, largeMisses, loss]) it.step(rate * left ** 2, decay);
		}
		worths = Object.fromEntries(Object.entries(sums).map(([kind, own]) => [kind, fit(own)]));
		console.log(`Epoch ${epoch + 1}: a shot's account is out by ${Math.sqrt(squares / games.length).toFixed(3)}`);
	}
	return { misses: usualMisses.network(scales, missScale), loss: loss.network(scales) };
}

/** A line for each unit. */
function asTable(networks) {
	return `${JSON.stringify(networks).replaceAll(/(?=\[-?\d|"(loss|misses)")/g, '\n')}\n`;
}

export async function fitCoach(pool) {
	const lessons = await Promise.all(batches.map((batch) => pool.run(batch, { name: 'playLessons' })));
	writeFileSync('source/coach/networks.json', asTable(train(lessons)));
}
