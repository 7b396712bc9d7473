import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playSolo } from '../../source/agents/solo.js';
import { adviceFor } from '../../source/coach/advice.js';
import { calledShotsIn } from '../../source/coach/adviser.js';
import { judge } from '../../source/coach/judge.js';
import { mistakesIn, tempts } from '../../source/coach/puzzles/find.js';
import { judgeAnswer, puzzleOf, suitsPuzzles } from '../../source/coach/puzzles/puzzle.js';
import { weaknesses } from '../../source/coach/weakness.js';
import { squareOf } from '../../source/engine/cell.js';
import { makeCell } from '../../source/engine/notation.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { PuzzleSession } from '../../source/practice/puzzles.js';
import { homePath } from '../../source/storage/home.js';
import { reasonSentences } from '../../source/text/puzzles.js';
import { inProcess } from '../../source/worker/client.js';
import { generatePuzzle } from '../../source/worker/generate-puzzle.js';
import { allFleets, bruteForce } from '../support/brute-force.js';
import { isLong } from '../support/fuzz.js';
import { classicGame, fire, playOut, randomGame, stackedCells } from '../support/games.js';
import { sessionAt } from '../support/sessions.js';

const rightShot = ({ puzzle }) => puzzle.answers[0].cell;
const wrongShot = ({ puzzle }) => squareOf(10).find((cell) => judgeAnswer(puzzle, cell).value?.fault);

/** Answers so many puzzles, and gives them. */
async function solve(session, count, shotFor = rightShot) {
	const asked = [];
	while (asked.length < count) {
		const posed = await session.next();
		session.record(posed, unwrap(judgeAnswer(posed.puzzle, shotFor(posed))));
		asked.push(posed);
	}
	return asked;
}

test('by brute force, every answer is as good as the best, and every other shot is clearly worse', () => {
	const rules = { ...ruleSets.classic, size: 5, ships: [3, 2] };
	const fleets = allFleets(rules);
	const games = [1, 2, 3, 4].flatMap((seed) => playOut(randomGame(rules, seed), ['hunter'], seed));
	const found = games.flatMap((game) => {
		const puzzle = game.progress.turn === 0 && puzzleOf({ rules, shots: calledShotsIn(game.seats[0]) });
		return puzzle ? [{ puzzle, odds: bruteForce(game, fleets).odds }] : [];
	});
	expect(found.length).toBeGreaterThan(10);
	expect(found.some(({ puzzle }) => puzzle.answers.length > 1)).toBe(true);
	for (const { puzzle, odds } of found) {
		for (const [at, cell] of squareOf(5).entries()) {
			const verdict = judgeAnswer(puzzle, cell);
			const share = odds[at] / Math.max(...odds);
			if (verdict.ok) expect(verdict.value.chance).toBeCloseTo(odds[at], 9);
			if (verdict.ok && !verdict.value.fault) expect(share).toBeGreaterThanOrEqual(0.97);
			else expect(share).toBeLessThan(0.85);
		}
	}
});

/** A review must grade a shot best exactly if the puzzle takes it. */
function expectOneMeaningOfBest(puzzle) {
	for (const cell of squareOf(10).filter((it) => judgeAnswer(puzzle, it).value?.chance > 0)) {
		const [{ grade }] = judge({ knowledge: puzzle.knowledge, action: { type: 'shoot', target: 1, cell } }).shots;
		expect(grade === 'best').toBe(judgeAnswer(puzzle, cell).value.fault === null);
	}
}

test.each([1, 2, 3, 4, 5])(
	'puzzles of difficulty %i are exact, and the coach names one of their answers',
	async (difficulty) => {
		const puzzles = [];
		while (puzzles.length < 8)
			puzzles.push(puzzleOf(await generatePuzzle({ difficulty, seed: `${difficulty} ${puzzles.length}` })));
		expect(puzzles.filter((it) => it.difficulty === difficulty).length).toBeGreaterThanOrEqual(4);
		for (const puzzle of puzzles) {
			const advice = adviceFor({ knowledge: puzzle.knowledge, target: 1, effort: 'thorough' });
			expect([advice.method, judgeAnswer(puzzle, advice.best).value.fault]).toEqual(['exact', null]);
			expectOneMeaningOfBest(puzzle);
		}
	},
);

test('a first-time player gets the three lessons, each of which turns on its own idea', async () => {
	const asked = await solve(new PuzzleSession(inProcess), 4);
	expect(asked.map(({ exercise }) => exercise.origin)).toEqual(['line', 'chequerboard', 'room', 'generated']);
	for (const { puzzle } of asked) expectOneMeaningOfBest(puzzle);
	expect(
		asked
			.slice(0, 3)
			.flatMap((posed) => reasonSentences(posed.puzzle, judgeAnswer(posed.puzzle, rightShot(posed)).value)),
	).toEqual([
		'E7 follows the line of hits from E4 to E6.',
		'G7 is a gap in the chequerboard of misses: the patrolship could lie there in 4 ways, against at most 1 on a poorer cell.',
		'H6 is where most ships fit: the carrier could lie there in 3 ways, against at most 2 on a poorer cell.',
	]);
});

test('a run goes on where it was left, ends with its third miss, and leaves a best score', async () => {
	await solve(new PuzzleSession(inProcess), 3 + 4);
	const session = new PuzzleSession(inProcess);
	expect(session.progress).toMatchObject({ score: 4, livesLost: 0 });
	await solve(session, 3, wrongShot);
	expect(session.progress).toMatchObject({ score: 4, livesLost: 3, bestScore: 4 });
	// The second of these is a repeat, which scores nothing.
	await solve(session, 2);
	expect(session.progress).toMatchObject({ score: 1, livesLost: 0, bestScore: 4 });
});

test('a puzzle that two windows show counts once', async () => {
	await solve(new PuzzleSession(inProcess), 3);
	const one = new PuzzleSession(inProcess);
	const missed = await one.next();
	const other = new PuzzleSession(inProcess);
	const copied = await other.next();
	one.record(missed, unwrap(judgeAnswer(missed.puzzle, wrongShot(missed))));
	other.record(copied, unwrap(judgeAnswer(copied.puzzle, rightShot(copied))));
	expect(other.progress).toMatchObject({ score: 0, livesLost: 1 });
});

test('leaving is no way round a puzzle', async () => {
	await solve(new PuzzleSession(inProcess), 3);
	const asked = await new PuzzleSession(inProcess).next();
	expect((await new PuzzleSession(inProcess).next()).exercise.position).toEqual(asked.exercise.position);
});

test.for([6, 10, 15, 20])(
	'at level %i the board has grown, and the puzzle is about that hard',
	async (level, { skip }) => {
		skip(!isLong && level > 10);
		for (const seed of 'abc') {
			const { difficulty, knowledge } = puzzleOf(await generatePuzzle({ difficulty: level, seed }));
			expect(knowledge.rules.size).toBe(level + 5);
			expect(Math.abs(difficulty - level)).toBeLessThanOrEqual(level / 4);
		}
	},
);

test.each(weaknesses)('practice on %s asks only about that, and leaves the run alone', async (weakness) => {
	const session = new PuzzleSession(inProcess, weakness);
	for (const { puzzle } of await solve(session, 3, wrongShot)) expect(tempts(puzzle, weakness)).toBe(true);
	expect(session.progress).toMatchObject({ answered: 3, livesLost: 0, lessons: 0, waiting: [] });
});

test('a mistake of your own is a shot that a review finds costly', async () => {
	const [rules, random, costs] = [ruleSets.classic, createRandom('mistakes'), []];
	for (let game = 0; game < 20; game++) {
		const shots = calledShotsIn(await playSolo('hunter', randomFleet(rules, random), random));
		for (const position of mistakesIn({ rules, shots })) {
			const action = { type: 'shoot', target: 1, cell: shots[position.shots.length].cell };
			costs.push(judge({ knowledge: puzzleOf(position).knowledge, action }).shots[0].cost);
		}
	}
	expect(costs.length).toBeGreaterThan(2);
	expect(Math.min(...costs)).toBeGreaterThanOrEqual(0.2);
});

test('a failed puzzle comes back after three others, until it is solved', async () => {
	const session = new PuzzleSession(inProcess);
	await solve(session, 3);
	const [{ exercise }] = await solve(session, 1, wrongShot);
	const isSame = (posed) => JSON.stringify(posed.exercise.position) === JSON.stringify(exercise.position);
	const failedAgain = await solve(new PuzzleSession(inProcess), 4, (posed) =>
		(isSame(posed) ? wrongShot : rightShot)(posed),
	);
	const later = await solve(new PuzzleSession(inProcess), 9);
	expect([...failedAgain, ...later].flatMap((posed, place) => (isSame(posed) ? [place] : []))).toEqual([3, 7]);
});

test('new puzzles keep coming to someone who fails them all', async () => {
	const asked = await solve(new PuzzleSession(inProcess), 24, wrongShot);
	expect(asked.slice(12).filter(({ exercise }) => !exercise.hasFailed).length).toBeGreaterThanOrEqual(5);
});

test("a mistake in the player's own game is asked once, but not from a game that is still open", async () => {
	const shots = [...stackedCells.slice(0, 14), 'J10', ...stackedCells.slice(14)];
	const replies = squareOf(10)
		.slice(60)
		.map((cell) => makeCell(ruleSets.classic, cell));
	const after = (count) =>
		fire(
			classicGame(),
			...shots
				.slice(0, count)
				.flatMap((shot, at) => [shot, replies[at]])
				.slice(0, -1),
		);
	for (const count of [16, 18]) {
		const { session } = await sessionAt(makeSetup('classic', ruleSets.classic), after(count));
		session.save();
		await session.close();
		const own = (await solve(new PuzzleSession(inProcess), 12)).filter(({ exercise }) => exercise.origin === 'own');
		const lengths = own.map(({ exercise }) => exercise.position.shots.length);
		expect(lengths.filter((length) => length === 14)).toEqual(count === 18 ? [14] : []);
	}
});

test.each([
	['classic', {}, true],
	['russian', {}, true],
	['quick', {}, false],
	['salvo', {}, false],
	['classic', { nameHits: true }, false],
	['classic', { scans: 1 }, false],
])('whether %s with %o makes puzzles', (name, changes, suits) => {
	expect(suitsPuzzles({ ...ruleSets[name], ...changes })).toBe(suits);
});

describe('the file', () => {
	const file = () => homePath('puzzles.json');

	test("keeps both windows' answers", async () => {
		const windows = [new PuzzleSession(inProcess), new PuzzleSession(inProcess)];
		for (let round = 0; round < 3; round++) for (const session of windows) await solve(session, 1);
		expect(new PuzzleSession(inProcess).progress).toMatchObject({ answered: 6, solved: 6, lessons: 3 });
	});

	test.each([
		['{"version":1,', /is damaged/],
		['{"version":3}', /newer release/],
	])('is left alone if it holds %s, and the puzzles go on', async (text, cause) => {
		writeFileSync(file(), text);
		const session = new PuzzleSession(inProcess);
		expect((await solve(session, 4))[3].exercise.origin).toBe('generated');
		expect([session.fault, readFileSync(file(), 'utf8')]).toEqual([expect.stringMatching(cause), text]);
	});

	test('may hold a position that no fleet fits, which is passed over', async () => {
		const sample = JSON.parse(
			readFileSync(new URL('../fixtures/stored/puzzles-v1/puzzles.json', import.meta.url), 'utf8'),
		);
		const [first] = sample.waiting;
		const waiting = [{ size: 1e9 }, { ships: [9] }].map((rules) => ({
			...first,
			due: 0,
			position: { ...first.position, rules: { ...first.position.rules, ...rules } },
		}));
		writeFileSync(file(), JSON.stringify({ ...sample, waiting }));
		expect((await new PuzzleSession(inProcess).next()).exercise.origin).toBe('generated');
	});

	test('of version 2 opens', async () => {
		cpSync(new URL('../fixtures/stored/puzzles-v2', import.meta.url), homePath(), { recursive: true });
		const session = new PuzzleSession(inProcess);
		expect(session.progress).toMatchObject({ answered: 8, solved: 7, score: 4, livesLost: 1, bestScore: 4 });
		expect((await solve(session, 4)).filter(({ exercise }) => exercise.hasFailed)).toHaveLength(1);
	});

	test('of version 1 opens', async () => {
		cpSync(new URL('../fixtures/stored/puzzles-v1', import.meta.url), homePath(), { recursive: true });
		const session = new PuzzleSession(inProcess);
		expect(session.progress).toMatchObject({ answered: 4, solved: 2, livesLost: 0, bestScore: 1 });
		const origins = (await solve(session, 9)).map(({ exercise }) => exercise.origin);
		expect(origins.filter((origin) => origin !== 'generated').sort()).toEqual(['chequerboard', 'own', 'own', 'own']);
	});
});
