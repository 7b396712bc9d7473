import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { readMemories } from '../../source/history/memories.js';
import { makeSetup } from '../../source/modes/setup.js';
import { forgetHabits } from '../../source/storage/habits.js';
import { homePath } from '../../source/storage/home.js';
import { memoryLines } from '../../source/text/learned.js';
import { playPlain, scriptedConsole } from '../support/scripts.js';
import { lastFinished } from '../support/sessions.js';

const classicFile = () => homePath('habits', '10x10-5-4-3-3-2-all-cells.json');
const store = (folder) =>
	cpSync(new URL(`../fixtures/stored/v1/${folder}`, import.meta.url), homePath('habits'), { recursive: true });
const lines = () => memoryLines(readMemories().memories);

/** The end of a plain game that is given up, after one shot unless others are given. */
async function resign(rules, { shots = ['A1'], ...choices } = {}) {
	const io = scriptedConsole([...shots, 'resign']);
	await playPlain(io, makeSetup('custom', rules, { opponents: ['admiral'], autoPlace: true, ...choices }));
	return io.text.split('\n').slice(-4, -1);
}

test('habits from before ships were recorded open, and are added to', async () => {
	store('habits');
	expect(lines()).toEqual(['I need 3 more games to know your habits.']);
	expect(await resign(ruleSets.classic)).toEqual([
		'Admiral: I need 2 more games to know your habits.',
		'',
		'You lose...',
	]);
	expect((await resign(ruleSets.classic))[0]).toBe('Admiral: You fired your first shot at A1 in 3 of 3 games.');
	const { located, styleFactors } = JSON.parse(readFileSync(classicFile(), 'utf8')).habits;
	expect([located.length, styleFactors.length]).toEqual([2, 5]);
});

test('habits with located ships open, until they are forgotten', () => {
	store('habits-located');
	expect(lines()).toEqual(['Of the last 15 ships I located, you put all 15 along the edge.']);
	forgetHabits();
	expect(readMemories()).toEqual({ memories: [], faults: [] });
});

test.each([[{ seed: 'x' }], [{ opponents: ['hunter'] }], [{ shots: [] }]])(
	'admiral says nothing after a game that it did not learn from: %j',
	async (choices) => {
		store('habits-located');
		expect((await resign(ruleSets.classic, choices)).join()).not.toContain('Admiral:');
	},
);

test.each([
	['admiral', [1]],
	['density', undefined],
])('the stored record of a game against %s says who fired by odds of their own', async (bot, ownOdds) => {
	await resign(ruleSets.classic, { opponents: [bot] });
	expect(lastFinished().ownOdds).toEqual(ownOdds);
});

test('several memories each name their board and fleet, the most played first', async () => {
	store('habits-located');
	await resign({ ...ruleSets.classic, size: 8, ships: [3, 2], noTouch: true });
	await resign(ruleSets.quick, { shots: ['0', '0'] });
	expect(lines()).toEqual([
		'Classic fleet: Of the last 15 ships I located, you put all 15 along the edge.',
		'Quick fleet: I need 2 more games to know your habits.',
		'8x8, ships 3,2, no touching: I need 2 more games to know your habits.',
	]);
});

test.each([[[[0, 0, 0, 0, 180]]], [[[0]]], [[[0, 0, 0, 0, -1]]], [new Array(101).fill([0, 9, 18, 26, 50])], ['A1']])(
	'damaged located ships are reported by name (%#)',
	(located) => {
		store('habits');
		const { habits } = JSON.parse(readFileSync(classicFile(), 'utf8'));
		writeFileSync(classicFile(), JSON.stringify({ version: 1, habits: { ...habits, located } }));
		expect(readMemories()).toEqual({ memories: [], faults: [expect.stringMatching(/all-cells\.json: It is damaged/)] });
	},
);

test('a file that no game would read is passed over', () => {
	store('habits');
	for (const name of ['notes', '99x99-5-all-cells', '3x3-3-3-3-3-all-cells', '10x9-5-4-3-3-2-all-cells'])
		cpSync(classicFile(), homePath('habits', `${name}.json`));
	expect(readMemories()).toMatchObject({ memories: [{ rules: { size: 10 } }], faults: [] });
});
