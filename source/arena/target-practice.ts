import { isStrategyName, strategies } from '../bots/strategies.js';
import type { Action } from '../engine/action.js';
import { startGame, viewOf } from '../engine/game.js';
import { isAfloat } from '../engine/knowledge.js';
import { entriesOf } from '../engine/log.js';
import type { SeenShot } from '../engine/observation.js';
import { createRandom } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { resolveAction } from '../engine/resolve.js';
import { unwrap } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { Contestant, Disqualification } from './contestant.js';
import { type Counters, claimGame, closingAfter, finishGame, isStopped } from './counters.js';
import { type Entrant, nameOfEntrant } from './entrant.js';
import { count, type Histogram } from './histogram.js';
import { addOffence, type Offences } from './offences.js';
import { openPlayer } from './open-player.js';

export type Practice = {
	readonly entrant: Entrant;
	readonly rules: Rules;
	readonly games: number;
	readonly seed: string;
	readonly counters: Counters;
};

export type PracticeResult = {
	readonly shots: Histogram;
	readonly milliseconds: Histogram;
	readonly offences: Offences;
};

type Gunner = { act(view: View): Action | Promise<Action>; hear?(shot: SeenShot): unknown };

/** Has fresh bots sink random fleets that don't fire back. Each game is seeded by its number, so threads can share them out. */
export async function practise(practice: Practice): Promise<PracticeResult> {
	const { rules, games, seed, counters } = practice;
	const result: PracticeResult = { shots: new Map(), milliseconds: new Map(), offences: {} };
	for (let game = claimGame(counters); game < games && !isStopped(counters); game = claimGame(counters)) {
		const fleet = randomFleet(rules, createRandom(`${seed}/fleet/${game}`));
		try {
			const sink = (gunner: Gunner): Promise<number> => shotsToSink(rules, fleet, gunner, result.milliseconds);
			count(result.shots, await withFreshGunner(practice, `${seed}/bot/${game}`, sink));
		} catch (error) {
			if (!(error instanceof Disqualification)) throw error;
			if (!isStopped(counters)) addOffence(result.offences, error.message);
		}
		finishGame(counters);
	}
	return result;
}

async function withFreshGunner(
	{ entrant, counters }: Practice,
	seed: string,
	sink: (gunner: Gunner) => Promise<number>,
): Promise<number> {
	if (typeof entrant === 'string' && isStrategyName(entrant)) {
		const random = createRandom(seed);
		return sink({ act: (view) => strategies[entrant].act(view, random) });
	}
	const bot = await openPlayer(entrant, seed);
	const contestant = new Contestant(nameOfEntrant(entrant), bot.player, 0);
	return closingAfter(counters, [bot], async () => {
		try {
			await bot.prepare();
			await contestant.begin('bench');
			await contestant.place();
			const shots = await sink({ act: (view) => contestant.aim(view), hear: (shot) => contestant.hear(shot) });
			await contestant.end(true, null);
			return shots;
		} catch (error) {
			if (error instanceof Disqualification) await contestant.end(false, error.message);
			throw error;
		}
	});
}

async function shotsToSink(rules: Rules, fleet: Fleet, gunner: Gunner, milliseconds: Histogram): Promise<number> {
	// The turn is never passed. The gunner's own fleet is a fixed one, which says nothing about its target.
	let game = unwrap(startGame(rules, [randomFleet(rules, createRandom('gunner')), fleet]));
	let shots = 0;
	while (isAfloat(game.seats[1].sides[1])) {
		const view = viewOf(game, 0);
		const start = performance.now();
		const action = await gunner.act(view);
		count(milliseconds, roundedTime(performance.now() - start));
		game = unwrap(resolveAction(game, 0, action));
		for (const seen of entriesOf(game.seats[0].log, view.log.length)) {
			if (seen.type !== 'shot') continue;
			shots++;
			if (gunner.hear) await gunner.hear(seen);
		}
	}
	return shots;
}

/** To about 2%, so that the histogram stays small. */
function roundedTime(milliseconds: number): number {
	return Math.exp(Math.round(Math.log(milliseconds) * 25) / 25);
}
