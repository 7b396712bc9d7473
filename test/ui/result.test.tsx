import { expect, test } from 'vitest';
import {
	closeRace,
	firstIsOut,
	nearlyWon,
	openShared,
	storeHabits,
	twoPeopleWith,
	watchedGame,
} from '../app/fixtures.js';
import { openApp, openBattle } from '../support/app.js';
import { fire, stackedFleet } from '../support/games.js';
import { frameAfter, frameOf } from '../support/screen.js';

const win = (app) => frameAfter(app, ':e2', 'enter');

test('the card comes in once the last ship has sunk', async () => {
	const app = await openBattle('classic', { game: nearlyWon(), pace: 'normal' });
	await app.press(':e2', 'enter');
	await app.advance(475);
	expect(frameOf(app)).not.toContain('Result');
	await app.advance(25);
	expect(frameOf(app)).toContain('Result');
});

test('the card gives the shots and the personal best', async () => {
	const cardAfter = async (wasted) =>
		win(await openBattle('classic', { game: nearlyWon(wasted), choices: { isSeeded: false } }));
	expect(await cardAfter(3)).toMatch(/Shots +20, with 17 hits[\s\S]*Personal best against Hunter/);
	expect(await cardAfter(5)).toMatch(/Best +20 shots/);
	expect(await cardAfter(0)).toMatch(/Shots +17, with 17 hits[\s\S]*Personal best against Hunter! +Was 20/);
});

test('the card gives the score of a series', async () => {
	const app = await openBattle('classic', { game: nearlyWon(), choices: { isSeeded: false } });
	expect(await win(app)).not.toContain('Series');
	expect(await frameAfter(app, 'r', 'enter', 'xyes', 'enter')).toMatch(
		/Series +You 1, Hunter 1[\s\S]*You resigned. You lose. Hunter wins!/,
	);
});

test('after a win, the list of opponents has the record', async () => {
	const app = await openBattle('classic', { game: closeRace, choices: { autoPlace: true } });
	await win(app);
	await app.press('escape');
	await app.choose('Classic');
	expect(frameOf(app)).toMatchSnapshot();
});

test('the card says what admiral has learned, this game included', async () => {
	storeHabits();
	const app = await openBattle('classic', { game: closeRace, opponents: ['admiral'], choices: { isSeeded: false } });
	expect(await win(app)).toContain('Admiral: Of the last 19 ships');
	for (const size of [
		[80, 24],
		[100, 24],
		[120, 35],
		[50, 30],
	]) {
		await app.resize(...size);
		const frame = frameOf(app);
		expect(frame.slice(frame.lastIndexOf('\n', frame.indexOf('━ Result')))).toMatchSnapshot(size.join('×'));
	}
});

test('after a seeded game against admiral, the card has no remark and no rating', async () => {
	storeHabits();
	const frame = await win(await openBattle('classic', { game: closeRace, opponents: ['admiral'] }));
	expect(frame).toMatch(/Your play needs \d+ on average/);
	expect(frame).not.toMatch(/Admiral:|Rating/);
});

test('a melee that is watched to its end gives the places', async () => {
	const app = await openBattle('melee', { game: firstIsOut([0]), opponents: ['hunter'] });
	expect(await frameAfter(app, 'w')).not.toContain('You is');
	await app.until(/wins!/);
	await app.advance(1000);
	expect(await frameAfter(app)).toMatch(/1st +\w+[\s\S]*4th +You[\s\S]*You finished 4th of 4/);
});

test('a game with no person in it calls nobody "you"', async () => {
	const app = await openApp(await watchedGame('quick'));
	await app.until(/Hunter wins!/);
	await app.advance(1000);
	const frame = await frameAfter(app);
	expect(frame).toMatch(/1st +Hunter/);
	expect(frame).not.toMatch(/you/i);
});

test('two on one screen each get their figures, however long their names', async () => {
	const game = fire(twoPeopleWith(stackedFleet, stackedFleet), 'A1', 'J1');
	const cardOf = async (names) => frameAfter(await openShared(game, names), 'xyes', 'enter');
	expect(await cardOf(['Ann', 'Bo'])).toMatch(/Ann +Bo[\s\S]*Series +0 +1[\s\S]*Ann resigned. Bo wins!/);
	expect(await cardOf(['Christopher-John', 'Elizabeth-Louise'])).toMatch(/Skill +\d+% +\d+%/);
});
