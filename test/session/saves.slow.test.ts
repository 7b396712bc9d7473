import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { strategies } from '../../source/bots/strategies.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { resumeLatest } from '../../source/session/resume.js';
import { openSession } from '../../source/session/session.js';
import { makeSetup } from '../../source/session/setup.js';
import { forgetHabits, hasHabits } from '../../source/storage/habits.js';
import { latestFiles } from '../../source/storage/history.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';

/** Plays on with hunter in the person's seat, whose choices follow from the position alone. */
async function play({ session, table }, actions = Infinity, before = () => {}) {
	for (let count = 0; count < actions && !session.view().outcome; count++) {
		if (!session.isComputersTurn()) await before(session);
		const view = session.view();
		session.act(
			session.isComputersTurn()
				? await session.computerAction()
				: strategies.hunter.act(view, createRandom(view.round)),
		);
	}
	await session.close();
	return table.game;
}

const setupOf = (name, opponent, seed) => makeSetup(name, ruleSets[name], { opponents: [opponent], seed: `${seed}` });
/** As from the menu, which learns, but repeatable. */
const unseeded = (opponent = 'admiral') => ({ ...setupOf('classic', opponent, 'x'), isSeeded: false });

describe('a resumed game goes on exactly as it would have', () => {
	test.each([
		...['random', 'alpha', 'hunter', 'density', 'admiral'].map((bot) => ['classic', bot]),
		['melee', 'admiral'],
		['russian', 'density'],
	])('%s against %s', async (name, bot) => {
		const whole = await play(await openSession(setupOf(name, bot, 1)));
		await play(await openSession(setupOf(name, bot, 1)), 7);
		await play(await resumeLatest(), 10);
		expect(await play(await resumeLatest())).toEqual(whole);
		expect([filesIn('saves').length, filesIn('games').length]).toEqual([0, 2]);
	});

	test('even if admiral has forgotten its habits since', async () => {
		const fresh = await play(await openSession(unseeded()));
		await play(await openSession(unseeded()), 6);
		const taught = await play(await openSession(unseeded()));
		forgetHabits();
		expect(taught.actions).not.toEqual(fresh.actions);
		expect(await play(await resumeLatest())).toEqual(taught);
	});
});

test('two runs of one save each keep a file', async () => {
	const first = await openSession(setupOf('classic', 'hunter', 1));
	await play(first, 2);
	await play(await resumeLatest(), 6);
	await play(first, 2);
	expect(filesIn('saves').map((file) => readGame(file).record.actions.length)).toEqual([4, 8]);
});

test('a damaged save is named, left alone, and does not hide an older one', async () => {
	await play(await openSession(setupOf('classic', 'hunter', 1)), 2);
	const damaged = homePath('saves', 'zz.json');
	writeFileSync(damaged, '{"version":1,');
	const { session } = await resumeLatest();
	expect(session.takeWarning()).toMatch(/earlier game.*zz\.json: It is damaged/);
	expect(readFileSync(damaged, 'utf8')).toBe('{"version":1,');
});

test.each(['exec:touch ran', './bot.mjs', 'constructor'])('a save cannot seat %j', async (occupant) => {
	await play(await openSession(setupOf('classic', 'hunter', 1)), 2);
	const [file] = filesIn('saves');
	writeFileSync(file, readFileSync(file, 'utf8').replace('"hunter"]', `"${occupant}"]`));
	await expect(resumeLatest()).rejects.toThrow(/does not fit the game/);
});

test('a disk that refuses is reported once, and the game is saved when it is back', async () => {
	writeFileSync(homePath('saves'), 'in the way');
	const seated = await openSession(setupOf('classic', 'hunter', 1));
	await play(seated, 2);
	expect(seated.session.takeWarning()).toMatch(/cannot be saved/);
	await play(seated, 2);
	expect([seated.session.takeWarning(), seated.session.isSaved]).toEqual([null, false]);
	rmSync(homePath('saves'));
	await play(seated, 2);
	expect(readGame(filesIn('saves')[0]).record.actions).toHaveLength(6);
});

test('a game that ended as its run was cut off is filed, and not resumed', async () => {
	await play(await openSession(setupOf('classic', 'hunter', 1)), 2);
	await play(await openSession(setupOf('quick', 'hunter', 1)));
	renameSync(filesIn('games')[0], homePath('saves', 'zz.json'));
	expect((await resumeLatest()).session.setup.ruleSet).toBe('classic');
	expect(filesIn('games')).toEqual([homePath('games', 'zz.json')]);
});

test('hints change nothing but the mark', async () => {
	const unaided = await play(await openSession(setupOf('quick', 'admiral', 1)));
	expect(
		await play(await openSession(setupOf('quick', 'admiral', 1)), Infinity, (session) => session.advise(1)),
	).toEqual(unaided);
	expect(latestFiles('games').map((file) => readGame(file).record.assisted)).toEqual([true, false]);
});

describe('admiral’s memory', () => {
	const habitsFile = () => homePath('habits', '10x10-5-4-3-3-2-all-cells.json');

	test('grows with each game, and stays out of finished records', async () => {
		await play(await openSession(unseeded()));
		await play(await openSession(unseeded()));
		expect(JSON.parse(readFileSync(habitsFile(), 'utf8'))).toMatchObject({ version: 1, habits: { games: 2 } });
		expect(filesIn('games').map((file) => readGame(file).record.resume)).toEqual([undefined, undefined]);
	});

	test('is neither used nor changed by a seeded game', async () => {
		const first = await play(await openSession(setupOf('classic', 'admiral', 'x')));
		expect(hasHabits()).toBe(false);
		await play(await openSession(unseeded()));
		expect(await play(await openSession(setupOf('classic', 'admiral', 'x')))).toEqual(first);
	});

	test.each(['{"version":2}', '{"version":1,"habits":{"games":1,"trust":[],"leanings":[],"haunts":[],"searches":[]}}'])(
		'is never written over %s',
		async (text) => {
			mkdirSync(homePath('habits'));
			writeFileSync(habitsFile(), text);
			const seated = await openSession(unseeded());
			await play(seated);
			expect(seated.session.takeWarning()).toMatch(/without its memory.*all-cells\.json/);
			expect([readFileSync(habitsFile(), 'utf8'), readdirSync(homePath('habits')).length]).toEqual([text, 1]);
		},
	);
});
