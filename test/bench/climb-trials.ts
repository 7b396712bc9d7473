// The rating and the campaign, as simulated players meet them.
import { createRandom } from '../../source/engine/random.js';
import { campaignOf, meetsGoal } from '../../source/progress/campaign.js';
import { missions } from '../../source/progress/missions.js';
import { career, dodges, poolOf } from '../support/careers.js';
import { opponentsOf, sail, sailors, sweepers, voyage } from '../support/sailors.js';
import { shooters } from '../support/shooters.js';

export const sailorNames = () => Object.keys(sailors);

/** Careers of 40 games: honest ones, one for each dodge, and ones whose player shoots as `better` from game 21. */
export function ratingRuns({ seed, shooter, better }) {
	const random = createRandom(seed);
	const [pool, later] = [shooter, better].map((name) => poolOf(shooters[name], 400, random));
	const careers = (poolAt, dodge) => Array.from({ length: 1000 }, () => career(poolAt, 40, random, dodge));
	const lastOf = (ratings) => ratings.at(-1)?.shots ?? [];
	return {
		honest: careers(() => pool),
		improving: careers((number) => (number < 20 ? pool : later)),
		dodged: Object.entries(dodges).map(([name, dodge]) => [name, careers(() => pool, dodge).flatMap(lastOf)]),
	};
}

export async function voyages({ seed, sailor }) {
	const games = await voyage(sailors[sailor], createRandom(seed));
	return {
		games: games.map(({ mission, shots, isInOrder }) => ({ mission, shots, isInOrder })),
		stars: campaignOf(games).stars,
	};
}

/** The stars of a first try at each mission. */
export async function missionTries({ seed, sailor }) {
	const [random, tries] = [createRandom(seed), []];
	for (const [place, mission] of missions.entries()) {
		const [games, bots] = [[], await opponentsOf(mission, random)];
		while (!campaignOf(games).missions[place].last) games.push(await sail(mission, sailors[sailor], bots, random));
		tries.push({ id: mission.id, stars: campaignOf(games).missions[place].stars });
	}
	return tries;
}

/** A game of each mission by each way of firing in order. */
export async function sweeps({ seed }) {
	const [random, games] = [createRandom(seed), []];
	for (const mission of missions)
		for (const act of Object.values(sweepers)) {
			const game = await sail(mission, act, await opponentsOf(mission, random), random, false);
			games.push({
				id: mission.id,
				isLucky: meetsGoal(mission, { ...game, isInOrder: false }),
				isWon: meetsGoal(mission, game),
			});
		}
	return games;
}
