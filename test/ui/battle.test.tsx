import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { firstIsOut, midGame, newGame, openShared, twoPeopleWith, watchedGame } from '../app/fixtures.js';
import { openAdviser, openApp, openBattle } from '../support/app.js';
import { classicGame, fire, fleetOf, playOut, randomGame, stackedFleet } from '../support/games.js';
import { frameAfter, frameOf } from '../support/screen.js';

test('a hint', async () => {
	expect(await frameAfter(await openBattle('classic', { game: midGame }), 'ty')).toMatchSnapshot();
});

test.each([{}, { ascii: true }])('the odds, without colour (%j)', async (options) => {
	const app = await openBattle('classic', { game: midGame, ...options });
	expect(await frameAfter(app, 'oy')).toMatchSnapshot();
	expect(await frameAfter(app, 'o')).not.toContain('57%');
});

test('a salvo', async () => {
	const app = await openBattle('salvo', { game: classicGame(ruleSets.salvo) });
	await app.press('enter', 'l', 'enter', ':e1', 'enter', 'l', 'enter');
	expect(await frameAfter(app, 'jj')).toMatchSnapshot('marked');
	expect(await frameAfter(app, 'enter')).toMatchSnapshot('answered');
});

test('russian rules', async () => {
	const game = playOut(randomGame(ruleSets.russian, 1), ['hunter'], 1, 60).findLast(
		({ progress }) => progress.turn === 0,
	);
	expect(frameOf(await openBattle('russian', { game }))).toMatchSnapshot();
});

test('a game that is watched', async () => {
	expect(await frameAfter(await openApp(await watchedGame('quick'), { pace: 'slow' }), 'xyet')).toMatchSnapshot();
});

test('a ship is drawn in the battle where it was put, and a shot is in the log', async () => {
	const app = await openApp(newGame('classic'));
	if ((await app.press(' ')).includes('vertical')) await app.press('r');
	await app.press('home', 'pageup');
	while (!app.text().includes('fits here')) await app.press('j');
	const [, row] = /([A-J])1 horizontal/.exec(app.text());
	expect(await frameAfter(app, 'enter', 'enter')).toMatch(new RegExp(`Aim A1[\\s\\S]* ${row} ▐╍{8}■■╍{3}▌`));
	expect(await frameAfter(app, 'enter')).toMatch(/You +A1 +(missed|hit)/);
});

test('a melee has the full screen’s cells and names, and none of the lab’s', async () => {
	const app = await openBattle('melee');
	expect(await frameAfter(app, ':2,1', 'enter')).toMatch(/Aim C2[\s\S]*Marlin[\s\S]*Osprey/);
	expect(await frameAfter(app, ':b3', 'enter')).not.toMatch(/\(\d,\d\)|sank nothing|Random \d/);
});

test('the help scrolls in a small window, and closes on another key', async () => {
	const app = await openBattle('melee', { columns: 40, rows: 16 });
	expect(await frameAfter(app, '?')).not.toContain('last fleet afloat');
	expect(await frameAfter(app, 'pagedown', 'pagedown', 'pagedown')).toContain('last fleet afloat');
	expect(await app.press('z')).toContain('Aim A1');
});

describe('effects', () => {
	async function fireAtA3() {
		const app = await openBattle('classic', { game: classicGame(), pace: 'slow' });
		await app.press(':a3', 'enter');
		return app;
	}

	test('a shot lands in several frames', async () => {
		const app = await fireAtA3();
		const frames = [frameOf(app)];
		for (let step = 0; step < 4; step++) {
			await app.advance(125);
			frames.push(frameOf(app));
		}
		expect(frames.map((frame) => /.* A +· +· \[?(.+?)\]? ·/.exec(frame)[1].trim())).toEqual(['●', '◉', '*', '✕', '✕']);
	});

	test('a key lands it at once', async () => {
		expect(await frameAfter(await fireAtA3(), 'j')).toMatch(/Aim B3[\s\S]*\(✕\)/);
	});
});

describe('named hits', () => {
	const rules = { ...ruleSets.classic, nameHits: true };

	test('show on the board, in the fleet and in the log', async () => {
		const game = fire(classicGame(rules), 'E1', 'J1', 'A2', 'J2', 'B2', 'J3', 'E2', 'C1', 'A3', 'J4');
		const app = await openBattle('classic', { game });
		expect(await frameAfter(app, 'jjjjj')).toMatchSnapshot('battle');
		expect(await frameAfter(app, '?')).toMatchSnapshot('help');
	});

	test('come from a scan too, in lower case', async () => {
		const app = await openBattle('classic', { game: fire(classicGame({ ...rules, scans: 1 }), 'A1', 'J1') });
		expect(await frameAfter(app, 's', 'enter')).toMatch(/ A \[C\] c +·.*\n.* B +b +b +·/);
		expect(await frameAfter(app, '?')).toMatch(/c +ship, scanned/);
	});

	test('show in the adviser’s fleet', async () => {
		const app = await openAdviser({ ...rules, size: 4, ships: [4, 2] });
		await app.press(':a1', 'enter', 'x', 'down', 'enter', ':a2', 'enter', 'x', 'enter', ':b1', 'enter');
		expect(await frameAfter(app, 's')).toMatch(
			/battleship +✕ ▪ ▪ ▪(?! ▪).*\n.*patrol boat ✕ ▪(?! ▪)[\s\S]*Did it sink the patrol boat/,
		);
	});
});

describe('hot seat', () => {
	test('each person places and fires behind a hand-over screen', async () => {
		const app = await openApp(newGame('classic', ruleSets.classic, { opponents: ['human'] }));
		async function expectHandOver(name, ...keys) {
			const frame = await frameAfter(app, ...keys);
			expect(frame).toContain(`Pass the keyboard to ${name}`);
			expect(frame).not.toMatch(/[▪○✕]|[A-J]\d/);
		}
		expect(frameOf(app)).toMatchSnapshot('hand-over');
		await expectHandOver('Player 2', 'enter', 'enter');
		await expectHandOver('Player 1', 'y', 'enter');
		expect(await frameAfter(app, 'y', ':c3', 'enter')).toMatchSnapshot('after a shot');
		await expectHandOver('Player 2', 'enter');
		expect(await frameAfter(app, 'y')).toMatchSnapshot('the next person');
	});

	test('a dealt fleet is headed by its owner, and numbered players get a bare score', async () => {
		const app = await openBattle('quick', { opponents: ['human'], choices: { autoPlace: false } });
		expect(await frameAfter(app, 'y')).toMatch(/series: 0-0[\s\S]*━ Player 1's fleet/);
	});

	test('among three, the log tells nobody where others fired', async () => {
		const app = await openBattle('melee', { opponents: ['human', 'human'] });
		const frame = await frameAfter(app, 'enter', 'tab', ':4,5', 'enter', 'enter', 'y');
		expect(frame).toMatch(/Player 1 .* → Player 3/);
		expect(frame).not.toContain('E6');
	});

	test('the hand-over and the log say who is out', async () => {
		const choices = { names: ['Ann', 'Bo', 'Cy', 'Di'] };
		const app = await openBattle('melee', { game: firstIsOut([0, 1, 2, 3]), opponents: ['human'], choices });
		expect(frameOf(app)).toMatch(/Pass the keyboard to Bo[\s\S]*Ann is out, and finishes 4th of 4/);
		await app.resize(120, 35);
		expect(await frameAfter(app, 'y')).toMatch(/Di +sank Ann's gunboat.*\n.*Ann +is out/);
	});

	test('two on one screen see nothing that depends on where the other ships lie', async () => {
		const other = fleetOf('BBBB.. ...... .AAAAA CCC... DDD... ....EE');
		const frameWith = async (...fleets) => frameOf(await openShared(fire(twoPeopleWith(...fleets), 'A1', 'A2', 'J1')));
		expect(await frameWith(other, stackedFleet)).toBe(await frameWith(stackedFleet, other));
	});
});
