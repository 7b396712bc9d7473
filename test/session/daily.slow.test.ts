import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeCell, makePlacement } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { readAttempts } from '../../source/history/attempts.js';
import { readHistory, summariesIn } from '../../source/history/history.js';
import { statsOf } from '../../source/progress/stats.js';
import { streakOf } from '../../source/progress/streaks.js';
import { dailyFleet, openDaily, parFor } from '../../source/session/daily.js';
import { fullDebrief } from '../../source/session/debrief.js';
import { momentAt, parseDate } from '../../source/storage/dates.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { calendarLines, shareLines } from '../../source/text/daily.js';
import { inProcess } from '../../source/worker/client.js';
import { playDaily, setClock, shipCells } from '../support/daily.js';
import { sized } from '../support/fuzz.js';
import { resume } from '../support/sessions.js';

const dailyResult = async (session) => (await fullDebrief(session)).daily;
const streak = () => streakOf(readAttempts().attempts, momentAt());

// Players compare results across releases, so these must never be updated.
const pinnedDays = [
	['2026-12-27', 'B10 vertical, E8 vertical, G1 horizontal, A9 vertical, D5 vertical; par 54'],
	['2000-02-29', 'D1 horizontal, H4 horizontal, B3 horizontal, E2 horizontal, C9 vertical; par 53'],
	['2031-07-04', 'C3 horizontal, F7 horizontal, I3 horizontal, F1 horizontal, H3 horizontal; par 49'],
	['2027-01-01', 'E1 vertical, C6 horizontal, C3 vertical, E7 vertical, H8 horizontal; par 53'],
	['2027-02-07', 'G1 horizontal, G8 vertical, D5 vertical, A8 horizontal, I2 horizontal; par 52'],
	['2027-03-16', 'C9 vertical, A4 horizontal, G10 vertical, B6 horizontal, G5 vertical; par 51'],
	['2027-04-22', 'D3 horizontal, F7 horizontal, C7 horizontal, G8 vertical, G6 vertical; par 52'],
	['2027-05-29', 'A3 vertical, B6 horizontal, A6 horizontal, B4 vertical, G2 horizontal; par 50'],
	['2027-07-05', 'C9 vertical, E2 vertical, B1 horizontal, J8 horizontal, J3 horizontal; par 50'],
	['2027-08-11', 'I1 horizontal, A10 vertical, G9 vertical, B6 vertical, D8 horizontal; par 50'],
	['2027-09-17', 'H1 horizontal, H6 horizontal, J4 horizontal, H10 vertical, I4 horizontal; par 42'],
	['2027-10-24', 'B8 vertical, F4 vertical, G5 vertical, B2 vertical, B5 horizontal; par 49'],
	['2027-11-30', 'I1 horizontal, G7 horizontal, D5 vertical, H7 vertical, E6 horizontal; par 50'],
	['2028-01-06', 'C5 horizontal, F4 horizontal, A2 vertical, G10 vertical, D4 horizontal; par 52'],
	['2028-02-12', 'C3 vertical, D9 vertical, G4 horizontal, G2 vertical, I7 horizontal; par 52'],
	['2028-03-20', 'A2 vertical, A1 vertical, A10 vertical, F10 vertical, I9 horizontal; par 46'],
	['2028-04-26', 'G3 horizontal, H1 horizontal, I8 horizontal, C6 vertical, D2 vertical; par 51'],
	['2028-06-02', 'G6 horizontal, C7 vertical, A6 vertical, H7 vertical, J2 horizontal; par 46'],
	['2028-07-09', 'J6 horizontal, B3 vertical, A9 vertical, B8 vertical, G5 vertical; par 50'],
	['2028-08-15', 'E2 vertical, G7 vertical, A4 horizontal, D9 vertical, J5 horizontal; par 51'],
	['2028-09-21', 'E2 horizontal, A8 vertical, H2 horizontal, A5 horizontal, C4 horizontal; par 53'],
	['2028-10-28', 'B7 vertical, C2 vertical, E1 vertical, H4 vertical, A1 horizontal; par 49'],
	['2028-12-04', 'D5 vertical, D4 vertical, F3 vertical, I2 horizontal, J8 horizontal; par 48'],
];

test.each(sized(pinnedDays.slice(0, 6), pinnedDays))('the fleet and par of %s', async (date, pinned) => {
	const fleet = dailyFleet(date);
	const placements = fleet.map((ship) => makePlacement(ruleSets.classic, ship));
	expect(`${placements.join(', ')}; par ${await parFor(date)}`).toBe(pinned);
	expect(fleet.map(({ length }) => length)).toEqual([5, 4, 3, 3, 2]);
});

test('the day is the local one', async () => {
	setClock('2027-03-01T20:00', 'Asia/Tokyo');
	expect((await playDaily(undefined, 0)).setup.daily.date).toBe('2027-03-02');
	setClock('2027-03-01T02:00', 'America/Los_Angeles');
	expect((await playDaily(undefined, 0)).setup.daily.date).toBe('2027-02-28');
});

test('a day has one attempt, which goes on where it was left, and then only shows its result', async () => {
	setClock('2027-03-01T12:00');
	await playDaily(undefined, 5);
	const resumed = await resume();
	expect(resumed.snapshot().view.round).toBe(6);
	expect(() => resumed.advise(1)).toThrow('no hints');
	await resumed.close();
	await playDaily();
	const [file] = filesIn('games');
	const record = readFileSync(file, 'utf8');

	const again = await playDaily();
	expect(await dailyResult(again)).toMatchObject({ attempt: { result: 'win', shots: 17 }, streak: { current: 1 } });
	expect(again.submit({ type: 'shoot', target: 1, cell: { row: 0, column: 0 } })).toMatchObject({ ok: false });
	expect([filesIn('saves'), filesIn('games'), readFileSync(file, 'utf8')]).toEqual([[], [file], record]);
	expect(statsOf(summariesIn(readHistory())).games).toBe(0);
});

test('the view holds nothing of the fleet', async () => {
	setClock('2027-03-01T12:00');
	const [one, other] = [await playDaily('2027-03-01', 0), await playDaily('2027-02-01', 0)];
	expect(one.snapshot().view).toEqual(other.snapshot().view);
});

test('two windows cannot both have a day, even before its first shot', async () => {
	const first = await openDaily(inProcess);
	await expect(openDaily(inProcess)).rejects.toThrow('open in another window');
	first.submit({ type: 'shoot', target: 1, cell: { row: 0, column: 0 } });
	await expect(resume()).rejects.toThrow('open in another window');
	await first.close();
	const resumed = await resume();
	await expect(openDaily(inProcess)).rejects.toThrow('open in another window');
	await resumed.close();
});

test('a game that was cut off between its last shot and its filing is filed, and counts', async () => {
	setClock('2027-03-01T12:00');
	await playDaily();
	const [file] = filesIn('games');
	renameSync(file, homePath('saves', basename(file)));
	expect(streak().current).toBe(1);
	await playDaily();
	expect([filesIn('saves').length, filesIn('games').length, streak().current]).toEqual([0, 1, 1]);
});

test('a damaged attempt is named, and neither replaced nor begun again', async () => {
	await playDaily(undefined, 3);
	const [file] = filesIn('saves');
	writeFileSync(file, '{"version":');
	for (let tries = 0; tries < 2; tries++) await expect(openDaily(inProcess)).rejects.toThrow(`${file}: It is damaged`);
	expect([filesIn('saves'), readFileSync(file, 'utf8')]).toEqual([[file], '{"version":']);
	expect((await playDaily('2026-01-01', 0)).snapshot().warning).toContain(`Left out ${file}`);
});

describe('the streak', () => {
	async function playAt(time, zone) {
		setClock(time, zone);
		await playDaily();
	}

	test('grows by the day, lasts until the next has passed, and is not mended by a past day', async () => {
		for (const day of ['02-27', '02-28', '03-01']) await playAt(`2027-${day}T12:00`);
		setClock('2027-03-02T23:59');
		expect(streak()).toEqual({ current: 3, longest: 3 });
		setClock('2027-03-03T00:01');
		expect(streak()).toEqual({ current: 0, longest: 3 });
		await playDaily('2027-03-02');
		await playDaily();
		expect(streak()).toEqual({ current: 1, longest: 3 });
		await expect(playDaily('2027-03-04')).rejects.toThrow('not out yet');
	});

	test('is not kept by resigning', async () => {
		await playAt('2027-03-01T12:00');
		setClock('2027-03-02T12:00');
		const session = await openDaily(inProcess);
		session.submit({ type: 'resign', seat: 0 });
		await session.close();
		await playAt('2027-03-03T12:00');
		expect(streak()).toEqual({ current: 1, longest: 1 });
	});

	test('survives midnight in mid-game', async () => {
		await playAt('2027-03-01T12:00');
		setClock('2027-03-02T23:58');
		await playDaily(undefined, 5);
		setClock('2027-03-03T00:05');
		expect(streak().current).toBe(1);
		expect((await playDaily()).snapshot().warning).toMatch(/2027-03-02 is unfinished, and still counts/);
		expect(streak().current).toBe(2);
		await playDaily('2027-03-02');
		expect(streak().current).toBe(3);
	});

	test('survives a flight that skips a date', async () => {
		await playAt('2027-03-02T05:00', 'America/Los_Angeles');
		await playAt('2027-03-03T09:00', 'Australia/Sydney');
		expect([readAttempts().attempts.map(({ date }) => date), streak().current]).toEqual([
			['2027-03-01', '2027-03-03'],
			2,
		]);
	});

	test('is not lengthened by summer time', async () => {
		await playAt('2027-03-27T12:00', 'Europe/London');
		setClock('2027-03-29T12:00', 'Europe/London');
		expect(streak().current).toBe(0);
	});

	test('is the same under a wrong clock, whatever came before it', async () => {
		for (const day of ['2027-03-01', '2027-03-03', '2027-03-04', '2030-01-01']) await playAt(`${day}T12:00`);
		for (const day of ['2020-01-01', '2027-03-02', '2027-03-05']) {
			setClock(`${day}T12:00`);
			expect(streak().current).toBe(2);
		}
	});

	test.each([
		['a flight into yesterday', '2027-03-02T00:00', 'Pacific/Honolulu'],
		['a clock set back', '2020-01-01T00:00', 'Australia/Sydney'],
	])('and an unfinished game survive %s', async (_, time, zone) => {
		await playAt('2027-02-28T22:00', 'Australia/Sydney');
		setClock('2027-03-01T22:00', 'Australia/Sydney');
		await playDaily(undefined, 5);
		setClock(time, zone);
		expect(streak().current).toBe(1);
		await playDaily('2027-03-02');
		expect(streak().current).toBe(2);
	});
});

test('what is shared has a square for three misses and for each sinking, and names no cell', async () => {
	setClock('2027-03-01T12:00');
	const result = await dailyResult(await playDaily());
	const answers = [...'mmhmhs', ...'mmmmmmhs', ...'hhs', ...'mhhs', ...'mmhhhhs'].map(
		(letter) => ({ m: 'miss', h: 'hit', s: 'sunk' })[letter],
	);
	const lines = shareLines({ ...result, answers, account: { strength: 47.2, luck: -1.26 } }, false);
	expect(lines).toEqual([
		`Battleship daily 2027-03-01, par ${result.attempt.par}: 17 shots, ${result.attempt.par - 17} under par`,
		'🟦💥🟦🟦💥💥💥🟦💥',
		'Albatross, strength 47 shots, luck -1, streak 1',
		'battleship-tui daily',
	]);
	for (const cell of shipCells('2027-03-01')) expect(lines.join('\n')).not.toContain(makeCell(ruleSets.classic, cell));
});

test('the calendar marks each day', () => {
	const attempt = (day, shots, start = day) => ({
		...{ date: `2027-02-${day}`, par: 50, shots, result: 'win' },
		...{ time: Date.parse(`2027-02-${start}T12:00Z`), utcOffset: 0 },
	});
	expect(calendarLines('2027-02-10', [attempt('01', 50), attempt('09', 51), attempt('10', 40, '11')])).toEqual([
		'Mo  Tu  We  Th  Fr  Sa  Su',
		' 1*  2   3   4   5   6   7',
		' 8   9+ 10- 11  12  13  14',
		'15  16  17  18  19  20  21',
		'22  23  24  25  26  27  28',
	]);
});

test.each([
	['2027-3-1', '2027-03-01'],
	[' 2027/03/01 ', '2027-03-01'],
	['２０２７–03–01', '2027-03-01'],
	['2028-02-29', '2028-02-29'],
	['2027-02-29', /no such day/],
	['2027-13-01', /no such day/],
	['01/03/2027', /the year, the month and the day/],
	['', /the year, the month and the day/],
])('the date "%s"', (text, meaning) => {
	const result = parseDate(text);
	expect(result.ok ? result.value : result.message).toMatch(meaning);
});

test('the samples of version 3 open', async () => {
	setClock('2026-12-28T12:00');
	cpSync(new URL('../fixtures/stored/v3', import.meta.url), homePath(), { recursive: true });
	expect(await dailyResult(await playDaily('2026-12-27'))).toMatchObject({
		attempt: { shots: 78, par: 54 },
		streak: { current: 1 },
	});
	const resumed = await resume();
	expect([resumed.setup.daily.date, resumed.snapshot().view.round]).toEqual(['2026-12-25', 4]);
	await resumed.close();
});
