// These positions and stored files are shared with the tests of drawing in test/ui.
import { cpSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { vi } from 'vitest';
import { learn } from '../../source/bots/admiral/habits.js';
import { Playback } from '../../source/coach/playback.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { makeCell } from '../../source/engine/notation.js';
import { recordOf } from '../../source/engine/record.js';
import { unwrap } from '../../source/engine/result.js';
import { forScreen, ruleSets } from '../../source/engine/rules.js';
import { toStored } from '../../source/history/habits.js';
import { makeSetup } from '../../source/modes/setup.js';
import { replaceHabits } from '../../source/storage/habits.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { openApp, openBattle } from '../support/app.js';
import { classicGame, fire, labGame, playOut, randomGame, stackedCells } from '../support/games.js';
import { start } from '../support/sessions.js';

export const actionsOf = ({ model }) => entriesOf(model.game.actions);
export const lastSave = () => JSON.parse(readFileSync(filesIn('saves').at(-1), 'utf8'));
export const keysToFireAt = (cell) => [`:${makeCell(ruleSets.classic, cell)}`, 'enter'];

export const smallRules = { ...ruleSets.classic, size: 7, ships: [4, 3, 2] };
export const midGame = fire(classicGame(), 'E1', 'A2', 'E2', 'E1', 'H8', 'E2', 'B3', 'G7');
export const finishedGame = playOut(classicGame(), ['hunter'], 1).at(-1);

/** Both sides have fired at the same cells, and the person's shot at E2 wins. */
export const closeRace = fire(classicGame(), ...stackedCells.slice(0, -1).flatMap((cell) => [cell, cell]));

const misses = Array.from({ length: 40 }, (_, at) => `${'GHIJ'[at % 4]}${1 + (at >> 2)}`);

/** The person has wasted so many shots, and wins with one more at E2. */
export const nearlyWon = (wasted = 0) =>
	fire(
		classicGame(),
		...[...misses.slice(0, wasted), ...stackedCells.slice(0, -1)].flatMap((cell, at) => [cell, misses[at]]),
	);

/** The first of four seats has just been sunk. */
export const firstIsOut = (people) =>
	fire(
		labGame({ ...ruleSets.melee, seats: 4 }, people),
		...'1>0,0 0>0,0 0>1,0 0>2,2 1>5,5 2>5,5 3>5,5 0>4,4'.split(' '),
	);

export const twoPeopleWith = (...fleets) => unwrap(startGame(ruleSets.classic, fleets, [0, 1]));

export const openShared = (game, names = ['Ann', 'Bo']) =>
	openBattle('classic', { game, opponents: ['human'], choices: { names, sharesScreen: true } });

export const newGame = (ruleSet, rules = ruleSets[ruleSet], choices = {}) => ({
	type: 'new-game',
	setup: makeSetup(ruleSet, rules, { seed: 'test', ...choices }),
});

export const replayOf = (game, changes = {}) => ({
	type: 'replay',
	playback: new Playback({ ...recordOf(game), rules: forScreen(game.opening.rules), ...changes }),
});

export async function watchedGame(ruleSet) {
	return { type: 'battle', session: await start({ ...newGame(ruleSet).setup, seats: ['hunter', 'random'] }) };
}

export async function openFromMenu(entry, options) {
	const app = await openApp(null, options);
	await app.choose(...[entry].flat());
	return app;
}

/** Each page of the menu has a name, the keys that lead to it, and a text that is drawn on it. */
export const menuPages = [
	['menu', [], 'Choose a game'],
	['opponent', ['enter'], 'Choose your opponent'],
	['more games', ['tab', 'up', 'enter'], 'Melee'],
	['set-up', ['tab', 'up', 'enter', 'end', 'up', 'enter'], 'Board size'],
	['the days of the daily fleet', ['tab', 'up', 'enter', 'end', 'enter'], 'Choose a day'],
	['the campaign', ['jj', 'enter'], 'Mission 1'],
	['play a friend', ['tab', 'enter'], 'Host a game, or'],
	['your games', ['tab', 'down', 'enter'], 'Choose one'],
	['statistics', ['tab', 'jj', 'enter'], 'Rating'],
	['adviser', ['end', 'up', 'enter'], 'Which game'],
	['settings', ['end', 'enter'], 'Bell'],
];

const fixture = (path) => new URL(`../fixtures/${path}`, import.meta.url);

export const store = (from, to = from) => cpSync(fixture(`stored/v1/${from}`), homePath(to), { recursive: true });

export function storeEverything() {
	vi.stubEnv('TZ', 'UTC');
	store('');
	for (const [place, file] of [...filesIn('games'), ...filesIn('saves')].entries())
		utimesSync(file, 0, 1e9 + place * 3600);
}

export const storeHabits = () => store('habits-located', 'habits');

export function storeSeveralHabits() {
	storeHabits();
	for (const rules of [ruleSets.russian, ruleSets.quick])
		replaceHabits(rules, undefined, toStored(learn(viewOf(randomGame(rules, 1), 0))));
}

/** Stores 17 saves of quick, and then a finished game of salvo. */
export function storeLongList() {
	for (let copy = 0; copy < 17; copy++)
		cpSync(fixture('released/saves/quick-hunter.json'), homePath('saves', `${copy}.json`));
	store('games/salvo.json', 'games/last.json');
}

/** Stores finished games that differ in their summaries. `changes` is told each one's number. */
export function storeHistory(count, changes = () => ({})) {
	const [head, rest] = readFileSync(fixture('stored/v1/games/classic.json'), 'utf8').split(',\n');
	mkdirSync(homePath('games'));
	for (let game = 0; game < count; game++) {
		const summary = JSON.stringify({ ...JSON.parse(`${head}}`).summary, ...changes(game) });
		writeFileSync(homePath('games', `${1000 + game}.json`), `{"summary":${summary},\n${rest}`);
	}
}
