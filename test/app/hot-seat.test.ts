import { describe, expect, test } from 'vitest';
import { sharedView, viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { ruleSets } from '../../source/engine/rules.js';
import { resume } from '../../source/runtime/resume.js';
import { inProcess } from '../../source/worker/client.js';
import { openApp, openBattle } from '../support/app.js';
import { fire, fleetOf, stackedFleet } from '../support/games.js';
import { actionsOf, firstIsOut, newGame, openShared, store, twoPeopleWith } from './fixtures.js';

const handOverTo = (name) => ({ type: 'hand-over', name });

describe('behind a hand-over', () => {
	test('each person places and fires', async () => {
		const app = await openApp(newGame('classic', ruleSets.classic, { opponents: ['human'] }));
		expect(app.screen()).toMatchObject(handOverTo('Player 1'));
		expect(await app.press('enter')).toContain('Player 1, place your ships');
		expect(await app.press('enter')).toContain('Esc start over');
		expect(app.screen()).toMatchObject(handOverTo('Player 2'));
		expect(await app.press('y')).toContain('Player 2, place your ships');
		await app.press('enter');
		expect(app.screen()).toMatchObject(handOverTo('Player 1'));
		await app.press('y', ':c3', 'enter', 'enter');
		expect(app.screen()).toMatchObject(handOverTo('Player 2'));
		expect(await app.press('y', 'xyes', 'enter')).toContain('Player 1 wins!');
	});

	test('a held Enter neither shows the next fleet nor fires', async () => {
		const app = await openBattle('classic', { opponents: ['human'] });
		async function enterAfter(milliseconds) {
			await app.advance(milliseconds);
			return app.press('enter');
		}
		await app.press('y', 'l', 'enter');
		for (const gap of [1000, 660, 30, 30, 30]) {
			await enterAfter(gap);
			expect(app.screen()).toMatchObject(handOverTo('Player 2'));
		}
		expect(await enterAfter(750)).toContain('Your turn');
		await enterAfter(100);
		expect(actionsOf(app)).toHaveLength(1);
	});

	test('among three, nobody is told where others fired, and a resumed game starts hidden', async () => {
		const app = await openBattle('melee', { opponents: ['human', 'human'] });
		await app.press('enter', 'tab', ':4,5', 'enter', 'enter', 'y');
		const [seen] = entriesOf(app.screen().game.view.log);
		expect(seen).toMatchObject({ type: 'other-shot', by: 0, target: 2 });
		expect(seen).not.toHaveProperty('cell');
		expect(await app.press('escape', 'y')).toContain('▶ Continue');
		await app.press('enter');
		expect(app.screen()).toMatchObject(handOverTo('Player 2'));
	});

	test('a person is told who is sunk while others play on', async () => {
		const choices = { names: ['Ann', 'Bo', 'Cy', 'Di'] };
		const app = await openBattle('melee', { game: firstIsOut([0, 1, 2, 3]), opponents: ['human'], choices });
		expect(app.screen()).toMatchObject({
			...handOverTo('Bo'),
			news: [expect.stringContaining('Ann is out, and finishes 4th of 4')],
		});
	});
});

describe('two on one screen', () => {
	const opening = twoPeopleWith(stackedFleet, stackedFleet);

	test('fire in turn with one Enter each, resume so, and are told who resigned', async () => {
		const app = await openShared(opening);
		expect(await app.press(':a1', 'enter')).toContain('Bo, your turn');
		expect(await app.press('enter')).toContain('Aim your shot');
		expect(await app.press('j', 'enter')).toMatch(/series: Ann 0, Bo 0[\s\S]*Ann, your turn/);
		expect(await app.press('enter', 'enter', 'enter')).toContain('Aim your shot');
		expect(await app.press('escape', 'y', 'enter')).toContain('Ann, your turn');
		expect(await app.press('xyes', 'enter')).toContain('Ann resigned. Bo wins!');
	});

	test('go on from a stored rematch, with their names and score', async () => {
		store('one-screen', 'saves');
		expect(await (await openApp()).press('enter')).toMatch(/series: Ann 0, Bo 1[\s\S]*Bo, your turn/);
	});

	test('take turns behind a hand-over if their save is resumed in plain mode', async () => {
		await (await openShared(opening)).press(':a1', 'enter', 'escape', 'y');
		const session = await resume(inProcess, {}, true);
		expect(session.snapshot()).toMatchObject({ view: null, awaited: 1 });
		await session.close();
		expect((await resume(inProcess)).snapshot()).toMatchObject({ viewer: 1, view: { fleet: [] } });
	});

	test('have a screen that does not depend on where the other ships lie', async () => {
		const other = fleetOf('BBBB.. ...... .AAAAA CCC... DDD... ....EE');
		const games = [twoPeopleWith(stackedFleet, other), twoPeopleWith(other, stackedFleet)].map((game) =>
			fire(game, 'A1', 'A2', 'J1'),
		);
		const views = games.map((game) => sharedView(viewOf(game, 1), viewOf(game, 0)));
		expect(views[1]).toEqual(views[0]);
		expect((await openShared(games[1])).state()).toEqual((await openShared(games[0])).state());
	});
});
