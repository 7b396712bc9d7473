import { cellAt } from '../../source/engine/cell.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { shotAt } from '../../source/engine/resolve.js';
import { initialKnowledge, observe } from '../../source/engine/view.js';
import { analyse } from '../../source/solver/analysis.js';
import { evidenceOf } from '../../source/solver/evidence.js';
import { scoreShots, situationOf } from '../../source/solver/score.js';
import { efforts, solve } from '../../source/solver/solve.js';
import { luckOf } from './luck.js';
import { addSample } from './regression.js';

/**
 * Plays games with a little exploration, and regresses the misses that followed each shot on how its features differed
 * from the usual. The position and the luck that followed are regressed out too, which removes most of the noise.
 */
export function practise({ rules, weights, temperature, seed, games }) {
	const sums = {};
	const totals = {};
	for (let game = 0; game < games; game++) {
		const steps = playOnce(rules, weights, temperature, createRandom(`${seed}/${game}`));
		const luck = steps[0].luck.map(() => 0);
		let misses = 0;
		for (const step of steps.toReversed()) {
			misses += step.miss;
			for (const [kind, amount] of step.luck.entries()) luck[kind] += amount;
			if (step.surprise) addSample(sums, step.situation, [...step.surprise, ...step.position, ...luck], -misses);
		}
		addSample(totals, 'shots', [1, ...luck], steps.length);
	}
	return { sums, totals };
}

function playOnce(rules, weights, temperature, random) {
	let owner = initialKnowledge(rules, 1, randomFleet(rules, random));
	let shooter = initialKnowledge(rules, 0, []);
	const isFound = rules.ships.map(() => false);
	const steps = [];
	while (owner.sides[1].sunk.includes(false)) {
		const evidence = evidenceOf(shooter, 1);
		const analysis = analyse(evidence, solve(evidence, efforts.fast).placements);
		const situation = situationOf(analysis, rules, evidence.noTouch);
		const { cell, surprise } = explore(scoreShots(analysis, weights[situation]), temperature, random);
		const shot = shotAt(owner, 0, cellAt(rules.size, cell));
		const isHit = shot.answer === 'hit' || shot.answer === 'sunk';
		const found = isHit && !isFound[shot.ship] ? shot.ship : null;
		if (isHit) isFound[shot.ship] = true;
		steps.push({
			situation,
			surprise,
			miss: isHit ? 0 : 1,
			position: positionOf(analysis),
			luck: luckOf(analysis, cell, isHit, found, shot.answer === 'sunk' && found === null),
		});
		owner = observe(owner, shot);
		shooter = observe(shooter, shot.answer === 'hit' ? { ...shot, ship: null } : shot);
	}
	return steps;
}

function explore(candidates, temperature, random) {
	if (candidates.length === 1 || candidates[0].features.length === 0) return { cell: candidates[0].cell };
	const priority = candidates.map(({ score }) => Math.exp((score - candidates[0].score) / temperature));
	const total = priority.reduce((sum, part) => sum + part);
	let chosen = 0;
	for (let left = random.fraction() * total - priority[0]; left > 0 && chosen < priority.length - 1; )
		left -= priority[++chosen];
	const surprise = [...candidates[chosen].features];
	for (const [place, { features }] of candidates.entries()) {
		const share = priority[place] / total;
		if (share > 1e-6)
			for (let feature = 0; feature < features.length; feature++) surprise[feature] -= share * features[feature];
	}
	return { cell: candidates[chosen].cell, surprise };
}

function positionOf({ unfoundShips, savings, damaged, odds }) {
	const sum = (measure) => unfoundShips.reduce((total, ship, place) => total + ship.unfound * measure(ship, place), 0);
	const cellsToTry = ({ firstHitOdds, table }) =>
		firstHitOdds.reduce((cells, chance) => cells + (chance > 0), 0) / table.length;
	return [
		1,
		damaged,
		damaged * Math.max(...odds),
		sum(() => 1),
		sum(({ searchLength }) => searchLength),
		sum((_, place) => savings[place]),
		sum(({ table }) => table.length),
		sum(cellsToTry),
		sum((ship, place) => (place === 0 ? cellsToTry(ship) : 0)),
		sum(({ searchLength }, place) => (place === 0 ? searchLength : 0)),
	];
}
