// Programs that were written against the first release rely on all of this. The lists may grow, but never shrink.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { makeProgram } from '../../source/cli/program.js';
import { ruleSetNames } from '../../source/engine/rules.js';
import * as library from '../../source/index.js';
import { run, scratch, typeErrorsIn } from '../support/command.js';
import { isLong } from '../support/fuzz.js';

const json = (args) => JSON.parse(run([...args, '--json']).stdout);

test('the exports', () => {
	const released = `Alpha BattleshipModel InputError applyAction checkRules createPlayer createRandom entriesOf playGame
		randomFleet recordOf refusalOf replay ruleSets startGame unwrap viewOf`;
	expect(Object.keys(library)).toEqual(expect.arrayContaining(released.split(/\s+/)));
});

test('their types', () => {
	expect(typeErrorsIn([readFileSync('test/fixtures/released/types.ts', 'utf8')])).toBe('');
});

const rules = '--rules= --size= --ships= --moves= --scans= --scan-size= --salvo --no-touch --shoot-again';
const display = '--plain --ascii --no-mouse';
const play = `${rules} --opponent= --seed= --auto-place ${display}`;
const longRun = '--json --games= --seed= --jobs=';

test.each([
	['battleship-tui', `--version ${play}`],
	['play', play],
	['resume', display],
	['replay', `[file] ${display}`],
	['review', '[file] --json'],
	['stats', '--json'],
	['advise', `[file] ${rules} ${display} --json`],
	['arena', `<bots> ${longRun} --timeout= --out=`],
	['bench', `<bot> ${longRun} ${rules}`],
	['new-bot', '<name> --lang='],
])('the arguments and flags of %s', (name, released) => {
	const program = makeProgram();
	const { options, registeredArguments } = [program, ...program.commands].find((it) => it.name() === name);
	expect([
		...registeredArguments.map((it) => (it.required ? `<${it.name()}>` : `[${it.name()}]`)),
		...options.map(({ long, required }) => long + (required ? '=' : '')),
	]).toEqual(expect.arrayContaining(released.split(' ')));
});

test.runIf(isLong)('a seeded arena', () => {
	const out = scratch();
	run(['arena', 'random', 'alpha', 'hunter', 'density', 'admiral', '--games', '4', '--seed', 'golden', '--out', out]);
	const lengthOf = (file) => JSON.parse(readFileSync(join(out, file), 'utf8')).actions.length;
	const records = readdirSync(out).filter((file) => file.includes('-match'));
	expect(records.map((file) => `${file} ${lengthOf(file)}`)).toMatchSnapshot();
});

test.for([...ruleSetNames.map((name) => ['admiral', name]), ['alpha', 'classic'], ['hunter', 'tactics']])(
	'a seeded bench of %s in %s',
	([bot, name], { skip }) => {
		skip(!isLong && ['salvo', 'russian'].includes(name));
		const { histogram } = json(['bench', bot, '--rules', name, '--games', '6', '--seed', 'golden', '--jobs', '1']);
		expect(JSON.stringify(histogram)).toMatchSnapshot();
	},
);

test('a seeded match through the library', async () => {
	const seats = ['admiral', 'density'].map((name) => ({ name, player: library.createPlayer(name, { seed: 1 }) }));
	const games = [];
	for (let game = 0; game < 4; game++) {
		const { winner, record } = await library.playGame(game % 2 ? seats.toReversed() : seats);
		games.push(`${record.names[winner]} ${record.actions.length}`);
	}
	expect(games).toMatchSnapshot();
});

test.each(readdirSync('test/fixtures/stored/v1/games'))('the coach’s grades for %s', (file) => {
	const { seats } = json(['review', resolve('test/fixtures/stored/v1/games', file)]);
	const lines = seats.flatMap(({ accuracy, shots }, seat) => [
		`seat ${seat}: accuracy ${accuracy.toFixed(9)}`,
		...shots.map(({ grade, best }, shot) => `seat ${seat}, shot ${shot + 1}: ${grade}, and ${best} was best`),
	]);
	expect(lines.join('\n')).toMatchSnapshot();
});
