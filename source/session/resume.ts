import { type BuiltInName, canPlay, isBuiltIn } from '../agents/spec.js';
import { fitsRules } from '../bots/admiral/habits.js';
import { type Game, startGame, viewOf } from '../engine/game.js';
import { entriesOf } from '../engine/log.js';
import { unwrap } from '../engine/result.js';
import { ruleSetNames } from '../engine/rules.js';
import { advance } from '../engine/turns.js';
import { fromStored } from '../history/habits.js';
import { type Agent, Disqualification } from '../match/agent.js';
import { BattleshipModel } from '../match/model.js';
import { canShareScreen, dailySetup, humanSeats, type Setup } from '../modes/setup.js';
import { missionNamed } from '../progress/missions.js';
import type { GameFile } from '../storage/game-file.js';
import { fileError } from '../storage/read.js';
import type { OpenedGame } from '../storage/record-file.js';
import type { RunTask } from '../worker/client.js';
import { Autosaver } from './autosaver.js';
import { Session } from './session.js';
import { agentNames, openAgents } from './start.js';

type Options = {
	/** Plain mode has no shared screen, so its people take turns out of each other's sight. The save keeps their choice. */
	readonly isPlain?: boolean;
	readonly warning?: string;
};

export async function resumeSession(
	opened: OpenedGame,
	gameFile: GameFile,
	runTask: RunTask,
	{ isPlain, warning }: Options,
): Promise<Session> {
	const { file, record, game } = opened;
	const setup = setupOf(opened);
	const habits = record.resume?.habits && fromStored(record.resume.habits);
	const agents = await openAgents(setup, { runTask, habits });
	for (const [seat, agent] of agents.entries()) {
		if (!agent.observe) continue;
		await replayTurns(agent, seat, game, agentNames(setup)).catch((error) => {
			throw error instanceof Disqualification ? fileError(file, doesNotFit) : error;
		});
	}
	const authority = BattleshipModel.of(game);
	const saver = new Autosaver(setup, authority, habits, gameFile);
	const session = new Session({
		setup: isPlain ? { ...setup, sharesScreen: false } : setup,
		authority,
		agents,
		saver,
		runTask,
		isAssisted: record.assisted,
		warning,
	});
	session.save();
	return session;
}

/** Brings a `Player`, which keeps state of its own, to where a classic game stands. There each action is one shot. */
async function replayTurns(agent: Agent, seat: number, game: Game, names: readonly string[]): Promise<void> {
	const { rules, fleets, humans } = game.opening;
	await agent.begin?.(seat, names);
	await agent.place(rules);
	let view = viewOf(unwrap(startGame(rules, fleets, humans)), seat);
	for (const seen of entriesOf(viewOf(game, seat).log)) {
		if (seen.by === seat) await agent.act?.(view);
		await agent.observe?.(seen);
		view = advance(view, [seen], humans);
	}
}

const doesNotFit = 'It is damaged: what it says of the players does not fit the game. It can still be replayed.';

/** Only the names of built-in bots are taken from the file, so it can't make anything run. */
function setupOf({ file, record }: OpenedGame): Setup {
	const { rules, humans, resume: saved } = record;
	if (record.daily) return dailySetup(record.daily);
	const mission = missionNamed(record.mission);
	const ruleSet = ruleSetNames.find((name) => name === record.ruleSet) ?? 'custom';
	if (saved?.occupants.includes('outside'))
		throw fileError(file, 'A game against an outside bot can be replayed, but not resumed.');
	const isPlayable = (name: string): name is BuiltInName | 'human' | 'nobody' =>
		name === 'human' ||
		(name === 'nobody' && rules.solo === true && mission !== undefined) ||
		(isBuiltIn(name) && canPlay(name, rules));
	if (saved?.occupants.every(isPlayable) && saved.occupants.length === rules.seats) {
		const { seed, isSeeded, autoPlace, occupants: seats, habits, series } = saved;
		const names = record.names?.map((name, seat) =>
			seats[seat] === 'nobody' || (humans.length > 1 && humans.includes(seat)) ? name : undefined,
		);
		const sharesScreen = saved.sharesScreen && canShareScreen({ seats, rules });
		const setup: Setup = { ruleSet, rules, seed, isSeeded, autoPlace, seats, names, series, sharesScreen, mission };
		const isSeated = humans.length > 0 && humanSeats(setup).join() === humans.join();
		const hasScore = !series || series.wins.length === seats.length;
		if (isSeated && hasScore && (!habits || fitsRules(fromStored(habits), rules))) return setup;
	}
	throw fileError(file, doesNotFit);
}
