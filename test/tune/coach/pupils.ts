// The shooters whose games the coach is fitted on. Each has a way to search and a way to follow up a hit, and changes
// them now and then, so that every kind of shot is seen in every kind of position.
import { cellAt, compass, indexOf, isOnBoard, offset } from '../../../source/engine/cell.js';
import { pick, pickBest, pickWeighted, shuffled } from '../../../source/engine/random.js';
import { hasOpenHit } from '../../../source/solver/analysis.js';

const byPower = (random, cells, worth, power) => {
	const weights = cells.map((cell) => worth[cell] ** power + 1e-12);
	return cells[pickWeighted(random, weights)];
};

/** Each is given a stream once, to choose its habits by, and then each position. */
const searches = [
	() => (it) => (hasOpenHit(it.analysis) ? pickBest(it.random, it.open, (cell) => it.analysis.gain[cell]) : it.best),
	() => (it) => pickBest(it.random, it.open, (cell) => it.finding[cell]),
	(random) => {
		const power = pick(random, [0.01, 1, 2, 4, 8, 16]);
		return (it) => byPower(it.random, it.open, it.finding, power);
	},
	() => (it) => pick(it.random, it.open),
	(random) => {
		const [spacing, shift, slope] = [pick(random, [2, 2, 2, 3, 3, 4]), random.below(4), pick(random, [1, 11])];
		const inOrder = pick(random, [() => 0, () => 0, (_, cell) => -cell, (it, cell) => it.finding[cell]]);
		const isWary = random.below(2);
		return (it) =>
			pickBest(it.random, it.open, (cell) => {
				const { row, column } = cellAt(it.size, cell);
				const isOnGrid = (row + slope * column + shift) % spacing === 0;
				return 1e4 * isWary * (it.finding[cell] > 0) + 1e3 * isOnGrid + inOrder(it, cell);
			});
	},
	(random) => {
		const [outwards, noise] = [pick(random, [1, -1]), pick(random, [0.5, 3, 6])];
		return (it) =>
			pickBest(it.random, it.open, (cell) => {
				const { row, column } = cellAt(it.size, cell);
				return outwards * Math.min(row, column, it.size - 1 - row, it.size - 1 - column) + noise * it.random.fraction();
			});
	},
	(random) => {
		const choices = pick(random, [2, 3, 6, 12]);
		return (it) => pickBest(it.random, shuffled(it.random, it.open).slice(0, choices), it.roomAt);
	},
];

const followUps = [
	() => (it) => it.best,
	() => (it) => pickBest(it.random, it.open, (cell) => it.analysis.odds[cell]),
	(random) => {
		const power = pick(random, [1, 2, 4]);
		return (it) => byPower(it.random, it.beside, it.analysis.odds, power);
	},
	() => (it) => pick(it.random, it.beside),
	() => (it) => pickBest(it.random, it.beside, (cell) => Number(it.analysis.odds[cell] > 0.15)),
];

function habitsOf(random, cells) {
	return {
		search: pick(random, searches)(random),
		followUp: pick(random, followUps)(random),
		/** It leaves its hits while more cells than this are untried. */
		patience: random.below(4) === 0 ? cells * (1 - random.fraction() ** 2) : cells,
		slips: pick(random, [0, 0, 0, 0.05, 0.1, 0.2, 0.3, 0.7]),
		hints: pick(random, [0, 0.1, 0.1, 0.5, 0.9]),
	};
}

function positionOf(marks, { analysis, advisable, evidence: { size, struck } }, random) {
	const open = [...marks.keys()].filter((cell) => !marks[cell]);
	const near = (cell) =>
		compass.flatMap((step) => {
			const next = offset(cellAt(size, cell), step);
			return isOnBoard(size, next) ? [indexOf(size, next)] : [];
		});
	const finding = analysis.odds.map((_, cell) =>
		analysis.unfoundShips.reduce((sum, { firstHitOdds }) => sum + firstHitOdds[cell], 0),
	);
	const isFollowUp = (cell) => analysis.odds[cell] - finding[cell] > 0.02;
	const burning = new Set(open.filter(isFollowUp).flatMap((cell) => near(cell).filter((it) => struck[it])));
	const beside = [...burning].flatMap(near).filter((cell) => !marks[cell]);
	const roomAt = (cell) => near(cell).filter((it) => !marks[it]).length;
	return { size, random, analysis, open, beside, finding, roomAt, best: advisable[0].cell };
}

/** A new shooter, which is given the target's marks and the coach's assessment, and gives a cell. */
export function pupil(random, cells) {
	const fickleness = pick(random, [0, 0.05, 0.2]);
	let habits = habitsOf(random, cells);
	return (marks, assessment) => {
		if (random.fraction() < fickleness) habits = habitsOf(random, cells);
		const it = positionOf(marks, assessment, random);
		if (random.fraction() < habits.slips) return pick(random, it.open);
		if (random.fraction() < habits.hints) return it.best;
		const isSearchOver = it.analysis.unfoundShips.length === 0;
		const follows = it.beside.length > 0 && (isSearchOver || it.open.length <= habits.patience);
		return (follows ? habits.followUp : habits.search)(it);
	};
}
