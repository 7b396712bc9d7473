import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { playSession } from '../../source/plain/controller.js';
import { filesIn } from '../../source/storage/home.js';
import { labGame } from '../support/games.js';
import { scriptedConsole } from '../support/scripts.js';
import { sessionAt, start } from '../support/sessions.js';

const setupOf = (opponent) => makeSetup('quick', ruleSets.quick, { opponents: [opponent], seed: 'test' });
const shot = { type: 'shoot', target: 1, cell: { row: 0, column: 0 } };

test('a snapshot never changes, and subscribers hear of the next', async () => {
	const session = await start(setupOf('hunter'));
	const before = session.snapshot();
	const copy = structuredClone(before);
	const heard = [];
	session.subscribe(() => heard.push(session.snapshot().view.log.length));
	expect(session.snapshot()).toBe(before);
	session.submit(shot);
	expect([before, heard]).toEqual([copy, [1]]);
});

test('a person acts for their own seat alone', async () => {
	const session = await start(setupOf('hunter'));
	expect(session.submit({ type: 'resign', seat: 1 }).message).toMatch(/for another/);
	session.submit(shot);
	expect(session.submit({ ...shot, target: 0 }).code).toBe('not-your-turn');
});

test('a session that has been closed takes no action', async () => {
	const session = await start(setupOf('hunter'));
	await session.close();
	expect(session.submit({ type: 'resign', seat: 0 }).ok).toBe(false);
	expect(filesIn('games')).toEqual([]);
});

test('a bot that is thinking when the person resigns finishes, and then hears the result', async () => {
	const calls = [];
	const slow = {
		act: () => tick().then(() => calls.push('answer') && { ...shot, target: 0 }),
		end: ({ winner }) => calls.push(`winner ${winner}`),
	};
	const { session } = await sessionAt(setupOf('hunter'), labGame(), [{}, slow]);
	session.submit(shot);
	void session.run();
	session.submit({ type: 'resign', seat: 0 });
	await session.close();
	expect(calls).toEqual(['answer', 'winner 1']);
});

test('a shared keyboard has no view between two people', async () => {
	const session = await start(setupOf('human'));
	expect([session.snapshot().view, session.submit(shot).code]).toEqual([null, 'not-your-turn']);
	session.takeKeyboard();
	session.submit(shot);
	expect(session.snapshot()).toMatchObject({ view: { seat: 0 }, awaited: 1 });
	session.leaveKeyboard();
	expect(session.snapshot().view).toBeNull();
	session.takeKeyboard();
	expect(session.snapshot()).toMatchObject({ view: { seat: 1, revealed: null }, awaited: null });
});

test('a game with no person in it is told in the third person, and is not kept', async () => {
	const session = await start({ ...setupOf('random'), seats: ['hunter', 'random'] });
	expect(session.snapshot().view.revealed).toHaveLength(2);
	const io = scriptedConsole([]);
	await playSession(io, session);
	expect(io.text).toMatch(/^Hunter fired at .*\n\nRandom fired at [\s\S]*\nHunter wins!\n$/);
	expect(io.text).not.toMatch(/you/i);
	expect([...filesIn('saves'), ...filesIn('games')]).toEqual([]);
});

test('a spectator is told every shot, move and scan in full, as it happens', async () => {
	const setup = makeSetup('melee', ruleSets.melee, { seed: 'test' });
	const session = await start({ ...setup, seats: ['random', 'random', 'random'] });
	const io = scriptedConsole([]);
	let textBeforeEnd = '';
	session.subscribe(() => {
		if (!session.snapshot().view.outcome) textBeforeEnd = io.text;
	});
	await playSession(io, session);
	expect(textBeforeEnd).toMatch(/Random 3 fired at Random 2 at \(\d,\d\)/);
	expect(io.text).toMatch(/Random 2 moved ship [A-D] (up|down|left|right)/);
	expect(io.text).toMatch(/Random 3 scanned and found/);
	expect(io.text).not.toMatch(/moved a ship|used a scan|sank nothing/);
});
