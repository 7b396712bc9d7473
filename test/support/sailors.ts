// Simulated people for the campaign and the rating. Unlike the shooters, they can play by any rules.
import { openAgent } from '../../source/agents/open.js';
import { strategyAgent } from '../../source/agents/strategy-agent.js';
import { density } from '../../source/bots/density.js';
import { hunter } from '../../source/bots/hunter.js';
import { strategies } from '../../source/bots/strategies.js';
import { inSalvos, liveTargets } from '../../source/bots/strategy.js';
import { startGame } from '../../source/engine/game.js';
import { shootableCells } from '../../source/engine/legality.js';
import { pick, pickBest } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { recordOf } from '../../source/engine/record.js';
import { unwrap } from '../../source/engine/result.js';
import { markAt } from '../../source/engine/view.js';
import { storedAppraisal } from '../../source/history/history.js';
import { endingOf, runMatch } from '../../source/match/match.js';
import { BattleshipModel } from '../../source/match/model.js';
import { hidersOf, missionLineup, occupantsOf } from '../../source/modes/setup.js';
import { campaignOf } from '../../source/progress/campaign.js';
import { isFiredInOrder } from '../../source/progress/in-order.js';
import { missions } from '../../source/progress/missions.js';
import { summaryOf } from '../../source/storage/game-file.js';
import { appraisalsIn } from '../../source/worker/tasks.js';

const firingAt = (choose) =>
	inSalvos((view, random) => {
		const [target] = liveTargets(view);
		const cells = shootableCells(view, target);
		const untried = cells.filter((cell) => !markAt(view, target, cell)?.shot);
		return { type: 'shoot', target, cell: choose(untried.length > 0 ? untried : cells, random) };
	});
const anywhere = firingAt((cells, random) => pick(random, cells));
const mixing = (share, other) => (view, random) => (random.fraction() < share ? other : density.act)(view, random);

/** Each is named after its true strength in classic, which `npm run bench -- strength` measures. */
export const sailors = {
	'45: density': density.act,
	'46: one in ten at random': mixing(0.1, anywhere),
	'47: density and hunter by turns': mixing(0.5, hunter.act),
	'49: one in four at random': mixing(0.25, anywhere),
	'50: hunter': hunter.act,
	'55: half at random': mixing(0.5, anywhere),
};

/** Each of these fires from one cell to the next, whatever it finds. */
export const sweepers = {
	'row by row': firingAt((cells) => cells[0]),
	'column by column, backwards': firingAt((cells, random) => pickBest(random, cells, (it) => 100 * it.column + it.row)),
	'to and fro': firingAt((cells, random) =>
		pickBest(random, cells, ({ row, column }) => -100 * row + (row % 2 ? column : -column)),
	),
};

/** Admiral keeps what it learns for as long as these are used. */
export function opponentsOf({ opponents }, random) {
	const seed = `${random.fraction()}`;
	return Promise.all(
		opponents.map((name) => (name === 'alpha' ? openAgent(name, { seed }) : strategyAgent(strategies[name], random))),
	);
}

/** Plays one game of a mission with a random fleet, and gives its summary. */
export async function sail(mission, act, bots, random, isAppraised = true) {
	const lineup = missionLineup(mission, [0, 0]);
	const { rules, ruleSet } = lineup;
	const agents = [{ act: (view) => act(view, random) }, ...bots];
	for (const [seat, bot] of bots.entries()) await bot.begin?.(seat + 1, lineup.seats);
	const fleets = await Promise.all(
		lineup.seats.map((_, seat) => agents[seat]?.place?.(rules) ?? randomFleet(rules, random)),
	);
	const model = BattleshipModel.of(unwrap(startGame(rules, fleets, [0])));
	await runMatch(model, agents);
	for (const [seat, bot] of bots.entries()) await bot.end?.(endingOf(model.viewOf(0)), model.viewOf(seat + 1));
	const record = {
		...recordOf(model.game),
		ruleSet,
		mission: mission.id,
		isInOrder: isFiredInOrder(model.viewOf(0)),
		hiders: hidersOf(lineup),
		occupants: occupantsOf(lineup),
	};
	return { ...summaryOf(record, model.viewOf(0)), ...(isAppraised && storedAppraisal(appraisalsIn(record)[0])) };
}

/** Plays each mission until it lets the player on, and the last until it is won. It gives every game's summary. */
export async function voyage(act, random) {
	const games = [];
	const bots = await Promise.all(missions.map((mission) => opponentsOf(mission, random)));
	for (let campaign = campaignOf(games); !campaign.isWon; campaign = campaignOf(games))
		games.push(await sail(missions[campaign.next], act, bots[campaign.next], random));
	return games;
}
