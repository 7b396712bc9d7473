// Small samples of what `npm run bench -- rating campaign` measures.
import { expect, test } from 'vitest';
import { createRandom } from '../../source/engine/random.js';
import { campaignOf } from '../../source/progress/campaign.js';
import { missions } from '../../source/progress/missions.js';
import { career, dodges, poolOf } from '../support/careers.js';
import { isLong, sized } from '../support/fuzz.js';
import { opponentsOf, sail, sailors, sweepers, voyage } from '../support/sailors.js';
import { shooters } from '../support/shooters.js';

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.runIf(isLong)('the rating settles, follows a player who improves, and is not raised by stopping', () => {
	const random = createRandom('rating');
	const [pool, better] = ['hunter', 'density'].map((name) => poolOf(shooters[name], 100, random));
	const ratingsAfter = (games, poolAt, dodge) =>
		Array.from({ length: 300 }, () => career(poolAt, games, random, dodge).at(-1)?.shots ?? []).flat();
	expect(meanOf(ratingsAfter(10, () => pool).map((shots) => Math.abs(shots - 50)))).toBeLessThan(1);
	expect(meanOf(ratingsAfter(40, (number) => (number < 20 ? pool : better)))).toBeLessThan(45.6);
	const honest = meanOf(ratingsAfter(20, () => pool));
	for (const dodge of Object.values(dodges))
		expect(meanOf(ratingsAfter(20, () => pool, dodge))).toBeGreaterThan(honest - 0.2);
});

test.each(missions)('$id cannot be won by firing in order', async (mission) => {
	const random = createRandom(mission.id);
	for (const act of Object.values(sweepers))
		for (let game = 0; game < sized(1, 10); game++)
			expect(await sail(mission, act, await opponentsOf(mission, random), random, false)).toMatchObject({
				isInOrder: true,
			});
});

test('an average player sails the whole campaign, and is not taken to fire in order', async () => {
	const games = await voyage(sailors['50: hunter'], createRandom('voyage'));
	expect(campaignOf(games).isWon).toBe(true);
	expect(games.length).toBeLessThan(60);
	expect(games.filter(({ isInOrder }) => isInOrder)).toEqual([]);
});
