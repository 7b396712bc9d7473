import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { squareOf } from '../../source/engine/cell.js';
import { ruleSets } from '../../source/engine/rules.js';
import { shipAt } from '../../source/engine/ship.js';
import { readHistory, summariesIn } from '../../source/history/history.js';
import { BattleshipModel } from '../../source/match/model.js';
import { makeSetup } from '../../source/modes/setup.js';
import { statsOf } from '../../source/progress/stats.js';
import { Autosaver } from '../../source/session/autosaver.js';
import { forgetHabits, hasHabits } from '../../source/storage/habits.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { latestFiles } from '../../source/storage/summaries.js';
import { sized } from '../support/fuzz.js';
import { labGame } from '../support/games.js';
import { playOn, resume, start } from '../support/sessions.js';

const setupOf = (name, opponent, seed) => makeSetup(name, ruleSets[name], { opponents: [opponent], seed: `${seed}` });
/** Admiral learns from this game as it does from one that the menu starts, but the game can be repeated. */
const unseeded = (opponent = 'admiral') => ({ ...setupOf('classic', opponent, 'x'), isSeeded: false });

describe('a resumed game goes on exactly as it would have', () => {
	test.each([
		...sized(['alpha', 'admiral'], ['random', 'alpha', 'hunter', 'density', 'admiral']).map((bot) => ['classic', bot]),
		['melee', 'admiral'],
		...sized([], [['russian', 'density']]),
	])('%s against %s', async (name, bot) => {
		const whole = await playOn(await start(setupOf(name, bot, 1)));
		await playOn(await start(setupOf(name, bot, 1)), 3);
		await playOn(await resume(), 4);
		expect(await playOn(await resume())).toEqual(whole);
		expect([filesIn('saves').length, filesIn('games').length]).toEqual([0, 2]);
	});

	test('even if admiral has forgotten its habits since', async () => {
		const fresh = await playOn(await start(unseeded()));
		await playOn(await start(unseeded()), 6);
		const taught = await playOn(await start(unseeded()));
		forgetHabits();
		expect(taught.actions).not.toEqual(fresh.actions);
		expect(await playOn(await resume())).toEqual(taught);
	});
});

/** Fires, and waits for the reply. */
async function exchange(session, row) {
	expect(session.submit({ type: 'shoot', target: 1, cell: { row, column: 0 } })).toBeNull();
	await expect.poll(() => session.snapshot().view.turn, { interval: 1 }).toBe(0);
}

test('a game is open in one place at a time, and no older one is resumed in its place', async () => {
	await playOn(await start(setupOf('quick', 'hunter', 1)), 1);
	const first = await start(setupOf('classic', 'hunter', 1));
	void first.run();
	await exchange(first, 0);
	await expect(resume()).rejects.toThrow(/open in another window/);
	await first.close();
	await playOn(await resume(), 3);
	expect(filesIn('saves').map((file) => readGame(file).record.actions.length)).toEqual([2, 8]);
});

test.each([`${process.pid}-1`, '4194305-', 'nobody'])(
	'the lock of a process that has gone (%s) blocks nothing',
	async (holder) => {
		await playOn(await start(setupOf('classic', 'hunter', 1)), 1);
		writeFileSync(homePath('locks', `${basename(filesIn('saves')[0])}@${holder}.lock`), '');
		await playOn(await resume(), 1);
		expect(readdirSync(homePath('locks'))).toEqual([]);
	},
);

test('a game is locked as soon as the disk allows it', async () => {
	writeFileSync(homePath('locks'), 'in the way');
	const session = await start(setupOf('classic', 'hunter', 1));
	void session.run();
	await exchange(session, 0);
	rmSync(homePath('locks'));
	await exchange(session, 1);
	await expect(resume()).rejects.toThrow(/open in another window/);
});

test('a last save that fails is tried again, and the game then counts in full', async () => {
	writeFileSync(homePath('saves'), 'in the way');
	const session = await start(unseeded());
	await playOn(session);
	expect([session.snapshot().view.outcome, filesIn('games')]).toEqual([{ winner: expect.any(Number) }, []]);
	rmSync(homePath('saves'));
	await expect.poll(hasHabits, { timeout: 30_000 }).toBe(true);
	expect(statsOf(summariesIn(readHistory()))).toMatchObject({ games: 1, accuracy: [expect.any(Number)] });
});

test('a save stops at the most actions that will load, and says so', () => {
	const setup = setupOf('quick', 'random', 1);
	const model = BattleshipModel.of(labGame());
	const autosaver = new Autosaver(setup, model);
	const water = [1, 0].map((seat) => squareOf(6).find((cell) => shipAt(model.viewOf(seat).fleet, cell) < 0));
	const miss = (seat) => model.submit(seat, { type: 'shoot', target: 1 - seat, cell: water[seat] });
	for (let action = 0; action < 100_000; action++) miss(action % 2);
	expect(autosaver.save(false)).toBeNull();
	miss(0);
	expect(autosaver.save(false)).toMatch(/limit of 100000 actions/);
	expect(readGame(filesIn('saves')[0]).record.actions).toHaveLength(100_000);
});

test('only a game without a seed or hints sets a personal best', async () => {
	const setup = setupOf('classic', 'random', 1);
	const bestAfter = async (played, beforeEach) => {
		await playOn(await start(played), Infinity, beforeEach);
		return statsOf(summariesIn(readHistory())).fewestShotsToWin;
	};
	expect(await bestAfter(setup)).toBeNull();
	expect(await bestAfter({ ...setup, isSeeded: false }, (it) => it.snapshot().isAssisted || it.advise(1))).toBeNull();
	expect(await bestAfter({ ...setup, isSeeded: false })).toBe(statsOf(summariesIn(readHistory())).meanShotsToWin);
});

test('a damaged save is named, left alone, and does not hide an older one', async () => {
	await playOn(await start(setupOf('classic', 'hunter', 1)), 2);
	const damaged = homePath('saves', 'zz.json');
	writeFileSync(damaged, '{"version":1,');
	expect((await resume()).snapshot().warning).toMatch(/earlier game.*zz\.json: It is damaged/);
	expect(readFileSync(damaged, 'utf8')).toBe('{"version":1,');
});

test.each(['exec:touch ran', './bot.mjs', 'constructor'])('a save cannot seat %j', async (occupant) => {
	await playOn(await start(setupOf('classic', 'hunter', 1)), 2);
	const [file] = filesIn('saves');
	writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"hunter"]', `"${occupant}"]`));
	await expect(resume()).rejects.toThrow(/does not fit the game/);
});

test('a disk that refuses is reported once, and the game is saved when it is back', async () => {
	writeFileSync(homePath('saves'), 'in the way');
	const session = await start(setupOf('classic', 'hunter', 1));
	void session.run();
	await exchange(session, 0);
	expect(session.snapshot().warning.match(/cannot be saved/g)).toHaveLength(1);
	session.dismissWarning();
	await exchange(session, 1);
	expect(session.snapshot()).toMatchObject({ warning: null, isSaved: false });
	rmSync(homePath('saves'));
	await exchange(session, 2);
	expect(session.snapshot().isSaved).toBe(true);
	expect(readGame(filesIn('saves')[0]).record.actions).toHaveLength(6);
});

test('a game that ended as its run was cut off is filed, and not resumed', async () => {
	await playOn(await start(setupOf('classic', 'hunter', 1)), 2);
	await playOn(await start(setupOf('quick', 'hunter', 1)));
	renameSync(filesIn('games')[0], homePath('saves', 'zz.json'));
	expect((await resume()).setup.ruleSet).toBe('classic');
	expect(filesIn('games')).toEqual([homePath('games', 'zz.json')]);
});

test('hints change nothing but the mark', async () => {
	const unaided = await playOn(await start(setupOf('quick', 'admiral', 1)));
	expect(await playOn(await start(setupOf('quick', 'admiral', 1)), Infinity, (session) => session.advise(1))).toEqual({
		...unaided,
		assisted: true,
	});
	expect(latestFiles('games').map((file) => readGame(file).record.assisted)).toEqual([true, false]);
});

describe('admiral’s memory', () => {
	const habitsFile = () => homePath('habits', '10x10-5-4-3-3-2-all-cells.json');

	test('grows with each game, and stays out of finished records', async () => {
		await playOn(await start(unseeded()));
		await playOn(await start(unseeded()));
		expect(JSON.parse(readFileSync(habitsFile(), 'utf8'))).toMatchObject({ version: 1, habits: { games: 2 } });
		expect(filesIn('games').map((file) => readGame(file).record.resume)).toEqual([undefined, undefined]);
	});

	test('keeps both of two games that end at once', async () => {
		await Promise.all([await start(unseeded()), await start(unseeded())].map((session) => playOn(session)));
		expect(JSON.parse(readFileSync(habitsFile(), 'utf8')).habits.games).toBe(2);
	});

	test('is neither used nor changed by a seeded game', async () => {
		const first = await playOn(await start(setupOf('classic', 'admiral', 'x')));
		expect(hasHabits()).toBe(false);
		await playOn(await start(unseeded()));
		expect(await playOn(await start(setupOf('classic', 'admiral', 'x')))).toEqual(first);
	});

	test.each(['{"version":2}', '{"version":1,"habits":{"games":1,"trust":[],"leanings":[],"haunts":[],"searches":[]}}'])(
		'is never written over %s',
		async (text) => {
			mkdirSync(homePath('habits'));
			writeFileSync(habitsFile(), text);
			const session = await start(unseeded());
			await playOn(session);
			expect(session.snapshot().warning).toMatch(/without its memory.*all-cells\.json/);
			expect([readFileSync(habitsFile(), 'utf8'), readdirSync(homePath('habits')).length]).toEqual([text, 1]);
		},
	);
});
