// A player's run of classic games, as the rating sees them. Games are drawn from a pool, since judging them is slow.
import { pick } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { ratedGames, ratingOver } from '../../source/progress/rating.js';
import { judgedGame } from './judged.js';

const { classic } = ruleSets;

export const classicGame = (strength, rest) => ({
	...{ ruleSet: 'classic', size: 10, people: 1, opponents: ['Hunter'], occupants: ['hunter'], hiding: [] },
	...{ result: 'win', byForfeit: false, assisted: false, shots: 50, strength, ...rest },
});

export function poolOf(act, games, random) {
	return Array.from({ length: games }, () => {
		const { shots, account, accountAfter } = judgedGame(classic, randomFleet(classic, random), (view) =>
			act(view, random),
		);
		const known = new Map([[shots.length, account]]);
		const strengthAfter = (count) =>
			(known.has(count) ? known : known.set(count, accountAfter(count))).get(count)?.strength;
		return { shots, strength: account.strength, strengthAfter };
	});
}

const lostIn = (shots) => shots.reduce((sum, { cost }) => sum + cost, 0);

/** Each gives the shot after which it stops, if it does. The last three know more than a real player could. */
export const dodges = {
	'if 9 shots find nothing': ({ shots }) => shots.slice(0, 9).every(({ answer }) => answer === 'miss') && 9,
	'once a game has lasted 45 shots': ({ shots }) => shots.length > 45 && 45,
	'once a game has lasted 60 shots': ({ shots }) => shots.length > 60 && 60,
	'after a poor start of 9 shots': ({ shots }) => lostIn(shots.slice(0, 9)) > 0.5 && 9,
	'before the last shot of a poor game': ({ shots, strength }, rating) => strength > rating && shots.length - 1,
	'at shot 30 of a game that will go very badly': ({ shots, strength }, rating) =>
		strength > rating + 5 && shots.length > 30 && 30,
};

/** Gives the rating after each game. `poolAt` gives the pool for a game's number. Stopping means resigning or leaving. */
export function career(poolAt, games, random, dodge = () => false) {
	const [summaries, ratings] = [[], []];
	for (let number = 0; number < games; number++) {
		const game = pick(random, poolAt(number));
		const shots = dodge(game, ratings.at(-1)?.shots ?? Infinity);
		const ending = number % 2 ? { result: 'loss', byForfeit: true } : { result: 'unfinished' };
		summaries.push(shots ? classicGame(game.strengthAfter(shots), { ...ending, shots }) : classicGame(game.strength));
		ratings.push(ratingOver(ratedGames(summaries)).rating);
	}
	return ratings;
}
