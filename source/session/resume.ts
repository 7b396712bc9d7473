import { isBuiltIn } from '../arena/built-ins.js';
import { canPlay } from '../arena/entrant.js';
import { fitsRules } from '../bots/admiral/habits.js';
import { viewOf } from '../engine/game.js';
import { replayWatched } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import { ruleSetNames } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { shelveLate } from '../storage/game-file.js';
import { latestFiles } from '../storage/history.js';
import { fileError } from '../storage/read.js';
import { type OpenedGame, readGame } from '../storage/record-file.js';
import { Keeper } from './keeper.js';
import { fromStored } from './memory.js';
import { openOpponents } from './opponent.js';
import { type Seated, Session } from './session.js';
import { humanSeats, type Occupant, type Setup } from './setup.js';

/** Continues the game that was played last, of those that can be. Newer ones that can't are left as they are, with a warning. */
export async function resumeLatest(): Promise<Seated> {
	let firstFault: InputError | undefined;
	for (const file of latestFiles('saves')) {
		try {
			const opened = readGame(file);
			if (opened.game.progress.outcome) shelveLate(file);
			else return await resume(opened, firstFault && `Resuming an earlier game in place of ${firstFault.message}`);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			firstFault ??= error;
		}
	}
	throw firstFault ?? new InputError('There is no game to resume. Start one with "battleship-tui play".');
}

export function resumeFile(file: string): Promise<Seated> {
	return resume(readGame(file));
}

async function resume(opened: OpenedGame, warning?: string): Promise<Seated> {
	const { file, record, game } = opened;
	const setup = setupOf(opened);
	const keeper = new Keeper(setup);
	keeper.assisted = record.assisted ?? false;
	keeper.habits = record.resume?.habits && fromStored(record.resume.habits);
	if (warning) keeper.warn(warning);

	const opponents = await openOpponents(setup, keeper.habits);
	for (const [seat, opponent] of opponents.entries()) {
		if (!opponent?.relive) continue;
		const views: View[] = [];
		replayWatched(record, (before) => before.progress.turn === seat && views.push(viewOf(before, seat)));
		await opponent.place();
		for (const view of views) await opponent.relive(view);
	}
	keeper.takeOver(file);
	const table = { game };
	const session = new Session(setup, table, opponents, keeper);
	session.save();
	return { session, table };
}

/** Only the names of built-in bots are taken from the file, so it can't make anything run. */
function setupOf({ file, record }: OpenedGame): Setup {
	const { rules, humans, resume: saved } = record;
	const ruleSet = ruleSetNames.find((name) => name === record.ruleSet) ?? 'custom';
	if (saved?.occupants.includes('outside'))
		throw fileError(file, 'A game against an outside bot can be replayed, but not resumed.');
	const isPlayable = (name: string): name is Occupant & string =>
		name === 'human' || (isBuiltIn(name) && canPlay(name, rules));
	if (saved?.occupants.every(isPlayable) && saved.occupants.length === rules.seats) {
		const { seed, isSeeded, autoPlace, occupants, habits } = saved;
		const setup: Setup = { ruleSet, rules, seed, isSeeded, autoPlace, occupants };
		const isSeated = humans.length > 0 && humanSeats(setup).join() === humans.join();
		if (isSeated && (!habits || fitsRules(fromStored(habits), rules))) return setup;
	}
	throw fileError(file, 'It is damaged: what it says of the players does not fit the game. It can still be replayed.');
}
