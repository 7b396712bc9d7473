// Opponents that are built to beat admiral. They are shown its habits, and so know all that it knows of them.
import { strategyAgent } from '../../source/agents/strategy-agent.js';
import { referee } from '../../source/arena/referee.js';
import { admiral } from '../../source/bots/admiral/admiral.js';
import { leaningFrom } from '../../source/bots/admiral/leaning.js';
import { density } from '../../source/bots/density.js';
import { createRandom } from '../../source/engine/random.js';
import { mirrored } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { balancedMix, fittedShooter } from '../support/fitted.js';
import { fleetStyles } from '../support/fleet-styles.js';

const { classic } = ruleSets;
const fitted = fittedShooter(balancedMix(classic));
const balanced = (rules, random) => admiral.place(rules, random);
const hidingLike = (style) => () => ({ hide: fleetStyles[style], shoot: fitted });

/** It shoots by `bait` until it sees fit to switch, and then by the very weights that admiral leans by. */
const baiting = (bait, switches) => (known) => ({
	hide: balanced,
	shoot: switches(known) ? fittedShooter(classic.ships.map(known.leaning.weightsFor)) : bait,
});

/** Each says how to hide and how to shoot, given the number of the `game`, admiral's `leaning` and its `worst` fleet. */
const steady = {
	uniform: hidingLike('uniform'),
	'never touching': hidingLike('never touching'),
	'rim, not touching': hidingLike('rim, not touching'),
	'short ships in corners': hidingLike('short ships in corners'),
	'shortest ship on the rim': hidingLike('shortest ship on the rim'),
	balanced: () => ({ hide: balanced, shoot: fitted }),
	'worst fleet': ({ worst }) => ({ hide: (rules, random) => mirrored(rules.size, worst, random), shoot: fitted }),
};

/** These differ from the rest only after the first game. */
const adapting = {
	'density, switching every other game': baiting(density.act, ({ game }) => game % 2 === 1),
	'density, switching for good after 3': baiting(density.act, ({ game }) => game >= 3),
	'density, switching when admiral may lean': baiting(density.act, ({ leaning }) => leaning.chance > 0.25),
	'fitted, switching when admiral will lean': baiting(fitted, ({ leaning }) => leaning.chance > 0.5),
	'rim for 3 games, then inland for 3': ({ game }) => hidingLike(game % 6 < 3 ? 'rim, not touching' : 'off the edge')(),
	'shortest on the rim for 4, then inland for 4': ({ game }) =>
		hidingLike(game % 8 < 4 ? 'shortest ship on the rim' : 'off the edge')(),
};

export function opponentList() {
	return Object.keys({ ...steady, ...adapting }).map((opponent) => ({ opponent, adapts: opponent in adapting }));
}

/** 1 for each game that admiral wins. */
export async function matchAgainst({ opponent, worst, games, seed }) {
	const random = createRandom(`${seed}/opponent`);
	const memory = { searches: [] };
	function learn(knowledge, before) {
		const habits = admiral.learn(knowledge, before);
		memory.searches = habits.searches;
		return habits;
	}
	const own = strategyAgent({ ...admiral, learn }, createRandom(seed));
	const firstSeat = random.below(2);
	const wins = [];
	for (let game = 0; game < games; game++) {
		const leaning = leaningFrom(classic, memory.searches, random);
		const { hide, shoot } = { ...steady, ...adapting }[opponent]({ game, leaning, worst });
		const agents = [own, { place: (rules) => hide(rules, random), act: (view) => shoot(view, random) }];
		const seat = (firstSeat + game) % 2;
		const seated = (pair) => (seat === 0 ? pair : pair.toReversed());
		wins.push(
			Number((await referee(ruleSets.classic, seated(agents), seated(['admiral', 'opponent']))).winner === seat),
		);
	}
	return wins;
}
