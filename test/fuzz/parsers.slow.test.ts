import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPlayer } from '../../source/agents/create-player.js';
import { Violation } from '../../source/agents/player.js';
import { BotProcess } from '../../source/agents/process/bot-process.js';
import { adviceFor } from '../../source/coach/advice.js';
import { judge } from '../../source/coach/judge.js';
import { readShotList } from '../../source/coach/shot-list.js';
import { isOnBoard } from '../../source/engine/cell.js';
import { makeCell, makePlacement, parseCell, parsePlacement, parseShips } from '../../source/engine/notation.js';
import { InputError } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { openPlayback } from '../../source/history/past-game.js';
import { playGame } from '../../source/library/play-game.js';
import { resume } from '../../source/runtime/resume.js';
import { homePath } from '../../source/storage/home.js';
import { splitKeys } from '../../source/ui/terminal/key-feed.js';
import { inProcess } from '../../source/worker/client.js';
import { runs } from '../support/fuzz.js';
import { playOn } from '../support/sessions.js';

const isPlainText = (text) => expect(text).not.toMatch(/\p{Cc}/u);
const words = (...pieces) =>
	fc
		.array(
			fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary', maxLength: 3 })),
			{ maxLength: 6 },
		)
		.map((parts) => parts.join(''));
const anyRules = fc.constantFrom(...Object.values(ruleSets));

test('cells, placements and fleets give a value that reads back, or a plain message', () => {
	const typed = words(...'abjkz0159 ,-()\x1b\n', '10', ' h', ' down', ' vertical', '9'.repeat(400));
	fc.assert(
		fc.property(anyRules, typed, (rules, text) => {
			const [cell, ship, fleet] = [parseCell(rules, text), parsePlacement(rules, text, 2), parseShips(text)];
			for (const { message = '' } of [cell, ship, fleet]) isPlainText(message);
			if (cell.ok)
				expect([isOnBoard(rules.size, cell.value), parseCell(rules, makeCell(rules, cell.value))]).toEqual([
					true,
					cell,
				]);
			if (ship.ok) expect(parsePlacement(rules, makePlacement(rules, ship.value), 2)).toEqual(ship);
		}),
		runs(750),
	);
});

test('adviser lines give odds, or name a line', () => {
	const answer = fc.constantFrom(' miss', ' miss', ' hit', ' hit', ' sunk 2', ' sunk 1', ' sunk cruiser', ' sunk b');
	const shot = (rules) =>
		fc.tuple(fc.nat(3), fc.nat(3), answer).map(([row, column, said]) => makeCell(rules, { row, column }) + said);
	const junk = words('e5', ' hit', ' sunk ', 'constructor', '#', '\r', ' ', 'cell,result', ',', '"', 'д', '1');
	const files = anyRules.chain((rules) =>
		fc.tuple(fc.constant(rules), fc.array(fc.oneof({ weight: 15, arbitrary: shot(rules) }, junk), { maxLength: 8 })),
	);
	fc.assert(
		fc.property(files, ([rules, lines]) => {
			const known = readShotList(rules, lines.join('\n'));
			if (!known.ok) return void expect(`${known.line}: ${known.message}`).toMatch(/^\d+: \P{Cc}+$/u);
			const { odds } = adviceFor({ knowledge: known.value.knowledge, target: 1, effort: 'fast' });
			expect(odds.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
		}),
		runs(75),
	);
});

/** Replaces one value, reached by following `path` as far as it goes. */
function mutated(data, [turn, ...path], value) {
	const keys = typeof data === 'object' && data !== null ? Object.keys(data) : [];
	if (turn === undefined || keys.length === 0) return value;
	const key = keys[turn % keys.length];
	return Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: mutated(data[key], path, value) });
}

test('a record or a save with one value changed plays, or is refused by name', async () => {
	const samples = ['games/tactics', 'games/salvo', 'saves/admiral'].map((name) =>
		JSON.parse(readFileSync(new URL(`../fixtures/stored/v1/${name}.json`, import.meta.url), 'utf8')),
	);
	const values = fc.oneof(
		fc.constantFrom(0, 1, 2, 7, -1, 0.5, 1e300, [], [0, 1], 'human', '\x1b[2J', undefined),
		fc.jsonValue({ maxDepth: 2 }),
	);
	await fc.assert(
		fc.asyncProperty(
			fc.constantFrom(...samples),
			fc.array(fc.nat(200), { minLength: 1, maxLength: 5 }),
			values,
			async (sample, path, value) => {
				const file = homePath('fuzzed.json');
				writeFileSync(file, JSON.stringify(mutated(sample, path, value)));
				try {
					const playback = openPlayback(file);
					isPlainText(playback.names.join() + playback.title);
					for (const turn of playback.turns.slice(-2)) judge(playback.decisionAt(turn));
					await playOn(await resume(inProcess, { file }), 1, (session) => session.takeKeyboard());
				} catch (error) {
					if (!(error instanceof InputError)) throw error;
					expect(error.message).toMatch(/fuzzed\.json: \P{Cc}+$/u);
				}
			},
		),
		runs(125),
	);
});

test('whatever a bot replies, the game ends with a plain reason or none', async () => {
	const replies = fc.oneof(
		fc.anything({ withBigInt: true, withNullPrototype: true }),
		words('A1', 'J10', ' horizontal', ' ', '\x1b', '\n'),
	);
	await fc.assert(
		fc.asyncProperty(
			fc.constantFrom('carrierPlacement', 'patrolshipPlacement', 'nextTarget'),
			replies,
			async (call, reply) => {
				const player = Object.assign(createPlayer('alpha', { seed: 1 }), { [call]: () => reply });
				const { winner, reason } = await playGame([
					{ name: 'odd', player },
					{ name: 'even', player: createPlayer('random', { seed: 1 }) },
				]);
				expect([0, 1]).toContain(winner);
				isPlainText(reason ?? '');
			},
		),
		runs(75),
	);
});

test.skipIf(process.platform === 'win32')(
	'whatever a bot writes on the wire is an answer or a plain offence',
	async () => {
		const reply = fc.record(
			{
				jsonrpc: fc.constantFrom('2.0', '2.0', 2),
				id: fc.constantFrom(1, 1, '1', null),
				result: fc.jsonValue(),
				error: fc.oneof(fc.jsonValue(), fc.record({ code: fc.jsonValue(), message: fc.string({ unit: 'binary' }) })),
			},
			{ requiredKeys: ['jsonrpc', 'id'] },
		);
		const lines = fc.oneof(
			{ weight: 3, arbitrary: reply.map((it) => JSON.stringify(it)) },
			fc.json(),
			words('{', '"', '\n', '\x1b'),
		);
		await fc.assert(
			fc.asyncProperty(lines, async (line) => {
				writeFileSync(homePath('reply'), `${line}\n`);
				const bot = new BotProcess(
					{ kind: 'exec', name: 'odd', source: `read request; cat "${homePath('reply')}"` },
					{ seed: 1, timeout: 5 },
				);
				await bot.call('nextTarget', []).catch((error) => {
					expect(error).toBeInstanceOf(Violation);
					isPlainText(error.message);
				});
				await bot.close();
			}),
			runs(15),
		);
	},
);

test('any bytes from a terminal are cut into keys, with little held back', () => {
	fc.assert(
		fc.property(words('\x1b', '[', '<', 'M', '0;', 'A', 'O', '\r', '9'.repeat(70)), (text) => {
			const { keys, rest } = splitKeys(text);
			expect([keys.includes(''), rest.length < 64]).toEqual([false, true]);
		}),
		runs(500),
	);
});
