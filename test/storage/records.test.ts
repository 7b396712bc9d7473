import { truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordOf } from '../../source/engine/record.js';
import { statsOf } from '../../source/progress/stats.js';
import { homePath } from '../../source/storage/home.js';
import { readGame } from '../../source/storage/record-file.js';
import { classicGame, fire } from '../support/games.js';

const game = fire(classicGame(), 'A1', 'B2', 'J10');
const record = recordOf(game);
const text = JSON.stringify(record, null, 2);

function read(content) {
	writeFileSync(homePath('game.json'), content);
	return readGame(homePath('game.json'));
}

test.each([
	['a byte-order mark', `\ufeff${text}`],
	['Windows line ends', text.replaceAll('\n', '\r\n')],
	['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('%s makes no difference', (_, content) => {
	expect(read(content).game).toEqual(game);
});

test.each([
	['', /damaged/],
	[text.slice(0, 300), /damaged/],
	['[]', /"version" is missing/],
	[{ ...record, version: 4, rules: 'new' }, /version 4, from a newer release/],
	[{ ...record, actions: [{ type: 'shoot', target: 1, cell: { row: '0', column: 0 } }] }, /"actions.0.cell.row"/],
	[{ ...record, actions: [...record.actions, record.actions[1]] }, /Action 4 is illegal. B2 has already been shot/],
	[{ ...record, rules: { ...record.rules, size: 1e9 } }, /size must be from 1 to 26/],
	[{ ...record, fleets: [record.fleets[0], record.fleets[1].with(1, { ...record.fleets[1][1], row: 0 })] }, /overlap/],
	[{ ...record, daily: { date: '2026-12-27', par: 50, time: 0, utcOffset: 0 } }, /not the rules of a daily fleet/],
	[{ ...record, actions: new Array(100_001).fill(0) }, /more than 100000 entries/],
])('a faulty record is refused with its name and the cause (%#)', (content, cause) => {
	const open = () => read(typeof content === 'string' ? content : JSON.stringify(content));
	expect(open).toThrow(cause);
	expect(open).toThrow(/game\.json: /);
});

test('a file over 16 MB is refused', () => {
	read(text);
	truncateSync(homePath('game.json'), 16 * 2 ** 20 + 1);
	expect(() => readGame(homePath('game.json'))).toThrow(/larger than the limit of 16 MB/);
});

test('names stay text', () => {
	expect(read(JSON.stringify({ ...record, names: ['a\x1b[2J', 'b\nc'] })).record.names).toEqual(['a [2J', 'b c']);
});

test('statistics add up', () => {
	const base = { ruleSet: 'classic', size: 2, opponents: ['Hunter'], people: 1, shots: 50, hiding: [0], accuracy: 0.5 };
	const stats = statsOf([
		{ ...base, result: 'win', shots: 40, hiding: [3] },
		{ ...base, result: 'win', assisted: true },
		{ ...base, result: 'win', shots: 1, byForfeit: true },
		{ ...base, result: 'win', people: 2 },
		{ ...base, result: 'unfinished' },
		{ ...base, result: 'loss', ruleSet: 'melee', opponents: ['Hunter 1', 'Random', 'Hunter 2'], accuracy: 0.9 },
	]);
	expect(stats).toMatchObject({
		games: 4,
		streaks: { current: -1, mostWins: 3, mostLosses: 1 },
		accuracy: [0.5, 0.5, 0.9],
		hiding: {
			shares: [
				[0.75, 0],
				[0, 0.25],
			],
		},
		results: [
			{ rules: 'classic', opponent: 'Hunter', wins: 3, meanShotsToWin: 45, fewestShotsToWin: 40, assisted: 1 },
			{ rules: 'melee', opponent: 'Hunter x2, Random', losses: 1, meanShotsToWin: null },
		],
	});
});
