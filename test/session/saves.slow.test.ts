import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/session/setup.js';
import { forgetHabits, hasHabits } from '../../source/storage/habits.js';
import { latestFiles } from '../../source/storage/history.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { playOn, resume, start } from '../support/sessions.js';

const setupOf = (name, opponent, seed) => makeSetup(name, ruleSets[name], { opponents: [opponent], seed: `${seed}` });
/** As from the menu, which learns, but repeatable. */
const unseeded = (opponent = 'admiral') => ({ ...setupOf('classic', opponent, 'x'), isSeeded: false });

describe('a resumed game goes on exactly as it would have', () => {
	test.each([
		...['random', 'alpha', 'hunter', 'density', 'admiral'].map((bot) => ['classic', bot]),
		['melee', 'admiral'],
		['russian', 'density'],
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

test('two runs of one save each keep a file', async () => {
	const first = await start(setupOf('classic', 'hunter', 1));
	void first.run();
	await exchange(first, 0);
	await playOn(await resume(), 3);
	await exchange(first, 1);
	expect(filesIn('saves').map((file) => readGame(file).record.actions.length)).toEqual([4, 8]);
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
	writeFileSync(file, readFileSync(file, 'utf8').replace('"hunter"]', `"${occupant}"]`));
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
