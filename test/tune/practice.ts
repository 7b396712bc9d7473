import { candidatesIn, situationOf } from '../../source/bots/admiral/merit.js';
import { outlookOf } from '../../source/bots/admiral/outlook.js';
import { cellAt } from '../../source/engine/cell.js';
import { initialKnowledge, observe } from '../../source/engine/knowledge.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { shotAt } from '../../source/engine/resolve.js';
import { canBeDamaged } from '../../source/engine/rules.js';
import { evidenceOf } from '../../source/solver/evidence.js';
import { efforts, solve } from '../../source/solver/solve.js';
import { luckOf } from './luck.js';
import { addSample } from './regression.js';

/**
 * Plays games with a little exploration, and regresses the misses that followed each shot on how its traits differed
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
	let gunner = initialKnowledge(rules, 0, []);
	const isFound = rules.ships.map(() => false);
	const steps = [];
	while (owner.sides[1].sunk.includes(false)) {
		const evidence = evidenceOf(gunner, 1);
		const outlook = outlookOf(evidence, solve(evidence, efforts.brisk).berths);
		const situation = situationOf(outlook, !canBeDamaged(rules), evidence.apart);
		const { cell, surprise } = explore(candidatesIn(outlook, situation, weights), temperature, random);
		const shot = shotAt(owner, 0, cellAt(rules.size, cell));
		const isHit = shot.answer === 'hit' || shot.answer === 'sunk';
		const found = isHit && !isFound[shot.ship] ? shot.ship : null;
		if (isHit) isFound[shot.ship] = true;
		steps.push({
			situation,
			surprise,
			miss: isHit ? 0 : 1,
			position: positionOf(outlook),
			luck: luckOf(outlook, cell, isHit, found, shot.answer === 'sunk' && found === null),
		});
		owner = observe(owner, shot);
		gunner = observe(gunner, shot.answer === 'hit' ? { ...shot, ship: null } : shot);
	}
	return steps;
}

function explore(candidates, temperature, random) {
	if (candidates.length === 1 || candidates[0].traits.length === 0) return { cell: candidates[0].cell };
	const appeal = candidates.map(({ merit }) => Math.exp((merit - candidates[0].merit) / temperature));
	const total = appeal.reduce((sum, part) => sum + part);
	let chosen = 0;
	for (let left = random.fraction() * total - appeal[0]; left > 0 && chosen < appeal.length - 1; )
		left -= appeal[++chosen];
	const surprise = [...candidates[chosen].traits];
	for (const [place, { traits }] of candidates.entries()) {
		const share = appeal[place] / total;
		if (share > 1e-6) for (let trait = 0; trait < traits.length; trait++) surprise[trait] -= share * traits[trait];
	}
	return { cell: candidates[chosen].cell, surprise };
}

function positionOf({ quarries, savings, damaged, odds }) {
	const sum = (measure) =>
		quarries.reduce((total, quarry, place) => total + quarry.unfound * measure(quarry, place), 0);
	const cellsToTry = ({ heat, chart }) => heat.reduce((cells, chance) => cells + (chance > 0), 0) / chart.length;
	return [
		1,
		damaged,
		damaged * Math.max(...odds),
		sum(() => 1),
		sum(({ horizon }) => horizon),
		sum((_, place) => savings[place]),
		sum(({ chart }) => chart.length),
		sum(cellsToTry),
		sum((quarry, place) => (place === 0 ? cellsToTry(quarry) : 0)),
		sum(({ horizon }, place) => (place === 0 ? horizon : 0)),
	];
}
