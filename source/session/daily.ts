import { dirname } from 'node:path';
import { playSolo } from '../agents/solo.js';
import type { Game } from '../engine/game.js';
import { createRandom } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { InputError } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { startSoloGame } from '../engine/solo.js';
import { shotsFired } from '../engine/view.js';
import { readAttempts } from '../history/attempts.js';
import { BattleshipModel } from '../match/model.js';
import { dailySetup } from '../modes/setup.js';
import { isOnItsDay } from '../progress/streaks.js';
import { addDays, dateOf, type Moment, momentAt } from '../storage/dates.js';
import type { Daily } from '../storage/formats.js';
import { freshPath, GameFile, lockSave } from '../storage/game-file.js';
import { homePath } from '../storage/home.js';
import { fileError } from '../storage/read.js';
import { readGame } from '../storage/record-file.js';
import { dailyFiles, dailyTag, dailyTagIn } from '../storage/tags.js';
import type { RunTask } from '../worker/client.js';
import { Autosaver } from './autosaver.js';
import { Session } from './session.js';

// A date's fleet and par must never change, and nor must anything that they follow from. A test pins them.

export function dailyFleet(date: string): Fleet {
	return randomFleet(ruleSets.classic, createRandom(`daily/${date}`));
}

const parGames = 20;

/** The shots that `hunter` needs on average. Its search is random, so par says little of where the ships lie. */
export async function parFor(date: string): Promise<number> {
	const [fleet, random] = [dailyFleet(date), createRandom(`daily/${date}/par`)];
	let shots = 0;
	for (let game = 0; game < parGames; game++) shots += shotsFired(await playSolo('hunter', fleet, random)).length;
	return Math.round(shots / parGames);
}

/** The date's one attempt: a new one, the one that was left unfinished, or the finished one, for its result. */
export async function openDaily(runTask: RunTask, wanted?: string): Promise<Session> {
	const now = momentAt();
	const date = wanted ?? dateOf(now);
	const fresh = freshPath('saves', dailyTag(date));
	// The date is locked before its file is looked for, so that two windows can't both begin.
	const lock = lockSave(fresh);
	try {
		const path = dailyFiles().find((it) => dailyTagIn(it) === dailyTag(date));
		const { daily, game } = path ? readAttempt(path, date) : await newAttempt(date, now);
		const [setup, authority] = [dailySetup(daily), BattleshipModel.of(game)];
		const saver = new Autosaver(setup, authority, undefined, new GameFile(path ?? fresh, lock));
		const warning = game.progress.outcome ? undefined : warningBefore(date);
		const session = new Session({ setup, authority, agents: [{}, {}], saver, runTask, warning });
		if (path && dirname(path) === homePath('saves')) session.save();
		return session;
	} catch (error) {
		lock.release();
		throw error;
	}
}

type DailyGame = { readonly daily: Daily; readonly game: Game };

/** Only a new attempt is refused for lying ahead. An old one may, after a change of time zone or of the clock. */
async function newAttempt(date: string, now: Moment): Promise<DailyGame> {
	if (date > dateOf(now))
		throw new InputError(`The fleet of ${date} is not out yet. Choose today, ${dateOf(now)}, or an earlier day.`);
	return {
		daily: { date, par: await parFor(date), ...now },
		game: startSoloGame(ruleSets.classic, dailyFleet(date), [0]),
	};
}

function readAttempt(path: string, date: string): DailyGame {
	const { record, game } = readGame(path);
	if (record.daily?.date !== date) throw fileError(path, `It is not an attempt at the fleet of ${date}.`);
	return { daily: record.daily, game };
}

/** Warns of yesterday's unfinished attempt, since after midnight the player gets a new fleet in its place. */
function warningBefore(date: string): string | undefined {
	const { attempts, warning } = readAttempts();
	const left = attempts.find((it) => it.date === addDays(date, -1) && it.result === 'unfinished' && isOnItsDay(it));
	if (warning || !left) return warning;
	return `The fleet of ${left.date} is unfinished, and still counts. Continue it from the menu, or with --date ${left.date}.`;
}
