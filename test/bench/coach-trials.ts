// The coach, checked against what happens when games are played out.
import { admiral } from '../../source/bots/admiral/admiral.js';
import { assess } from '../../source/coach/assessment.js';
import { judge } from '../../source/coach/judge.js';
import { cellAt, indexOf, squareOf } from '../../source/engine/cell.js';
import { createRandom, pick } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { shipAt } from '../../source/engine/ship.js';
import { markAt } from '../../source/engine/view.js';
import { efforts } from '../../source/solver/solve.js';
import { judgedGame } from '../support/judged.js';
import { peopleModel } from '../support/people.js';
import { ring, shooters, unseenShooters } from '../support/shooters.js';
import { sink } from '../support/solo.js';
import { luckOf } from '../tune/luck.js';

const { classic } = ruleSets;
const everyShooter = { ...shooters, ...unseenShooters };
const fireAt = (size, cell) => ({ type: 'shoot', target: 1, cell: cellAt(size, cell) });

export const shooterNames = () => ({ seen: Object.keys(shooters), unseen: Object.keys(unseenShooters) });

/** The length of each game, with no coach involved. */
export function trueShots({ seed, name, shooter, games }) {
	const [rules, random] = [ruleSets[name], createRandom(seed)];
	const play = () => sink(rules, randomFleet(rules, random), (view) => everyShooter[shooter](view, random));
	return Array.from({ length: games }, () => play().shots.length);
}

/** The coach's figures for each game: played to its end, and stopped where a good opponent would have won. */
export function coachedGames({ seed, name, shooter, games, opponentShots }) {
	const [rules, random] = [ruleSets[name], createRandom(seed)];
	return Array.from({ length: games }, () => {
		const game = judgedGame(rules, randomFleet(rules, random), (view) => everyShooter[shooter](view, random));
		return {
			strength: game.account.strength,
			inDuel: game.accountAfter(pick(random, opponentShots))?.strength,
			mistakes: game.shots.filter(({ grade }) => grade === 'mistake').length,
		};
	});
}

/** Plays `opening`, and then the coach's shots. It gives the length of the game, and the measures of the later luck. */
function playedOut(fleet, opening, from) {
	const analyses = [];
	const { shots } = sink(classic, fleet, (view) => {
		const number = analyses.length;
		const assessment = number >= from ? assess(view, 1, efforts.fast) : null;
		analyses.push(assessment?.analysis);
		return fireAt(classic.size, opening[number] ?? assessment.advisable[0].cell);
	});
	const luck = shots.slice(from).map((shot) => luckOf(analyses[shot.number], shot));
	return [shots.length, ...luck.reduce((sums, own) => sums.map((sum, kind) => sum + own[kind]))];
}

/** For a position of each game: a shot's cost, and how the game differs after it from the one after the best shot. */
export function playouts({ seed, games }) {
	const random = createRandom(seed);
	return Array.from({ length: games }, () => {
		const [fleet, shoot, views] = [randomFleet(classic, random), pick(random, Object.values(unseenShooters)), []];
		const { shots } = sink(classic, fleet, (view) => views.push(view) && shoot(view, random));
		// The position must not depend on how long the game turns out, or the fleet would not be a fair draw.
		const from = random.below(60);
		if (from >= shots.length) return [];
		const untried = squareOf(10).filter((cell) => !markAt(views[from], 1, cell));
		const cell = random.below(3) === 0 ? indexOf(10, pick(random, untried)) : shots[from].cell;
		const [{ cost, hadOpenHit }] = judge({ knowledge: views[from], action: fireAt(10, cell) }).shots;
		if (cost === 0) return [];
		const opening = shots.slice(0, from).map((shot) => shot.cell);
		const [own, best] = [[...opening, cell], opening].map((cells) => playedOut(fleet, cells, from));
		return [{ cost, hadOpenHit, figures: own.map((figure, at) => figure - best[at]) }];
	}).flat();
}

/** For each tenth of chance and each ring of the board: the cells shown, the sum of their odds, and their ships. */
export function oddsShown({ seed, fleets, games }) {
	const random = createRandom(seed);
	const [hider, draw] =
		fleets === 'admiral' ? ['balanced', (it) => admiral.place(classic, it)] : ['people', peopleModel(fleets).draw];
	const tallies = {};
	for (let game = 0; game < games; game++) {
		const fleet = draw(random);
		sink(classic, fleet, (view) => {
			// Positions that follow each other are nearly the same, so one in five is enough.
			const odds = random.below(5) === 0 ? assess(view, 1, efforts.fast, hider).analysis.odds : [];
			for (const [at, chance] of odds.entries()) {
				const cell = cellAt(10, at);
				const place = cell.row % 9 === 0 && cell.column % 9 === 0 ? 'corners' : `ring ${ring(cell, view)}`;
				for (const group of chance > 0 ? [`tenth ${Math.min(9, Math.floor(chance * 10))}`, place] : []) {
					const [cells, shown, ships] = tallies[group] ?? [0, 0, 0];
					tallies[group] = [cells + 1, shown + chance, ships + (shipAt(fleet, cell) >= 0)];
				}
			}
			return shooters.hunter(view, random);
		});
	}
	return tallies;
}
