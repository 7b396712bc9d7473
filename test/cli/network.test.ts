import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratch } from '../support/command.js';
import { playToEnd, sharedRecord, smallGame, startCommand } from '../support/processes.js';
import { ourRelay, refusingRelay } from '../support/relays.js';

const nowhere = 'ws://127.0.0.1:1';

async function failureOf(args, options) {
	const started = startCommand(args, options);
	return [await started.exited, started.stderr];
}

test('a host may leave and come back, a guest may join again, and a third person is told that it is full', async () => {
	const relay = ['--relay', (await ourRelay()).url];
	const first = startCommand(['host', ...relay, ...smallGame, '--auto-place']);
	const code = await first.code();
	first.type('quit');
	expect([await first.exited, first.stdout]).toEqual([0, expect.stringMatching(/The game is saved/)]);
	expect(await failureOf(['join', code, ...relay], { home: first.home })).toEqual([
		2,
		expect.stringMatching(/a game that you host/),
	]);

	const early = startCommand(['join', code, ...relay]);
	await early.until(/Custom against Host: 4x4, ships 3 2\./);
	const host = startCommand(['resume'], { home: first.home });
	await early.until(/Place ship A/);
	expect(await failureOf(['join', code, ...relay], { home: early.home })).toEqual([
		2,
		expect.stringMatching(/open in another window/),
	]);
	await early.kill();
	expect(await failureOf(['join', code, ...relay])).toEqual([1, expect.stringMatching(/^error: That game is full/)]);

	const guest = startCommand(['join', code, ...relay], { home: early.home });
	guest.type('A1 horizontal', 'C1 horizontal', 'hint');
	const { fleets } = await playToEnd(host, guest);
	expect(fleets).toContainEqual(
		[0, 2].map((row) => ({ row, column: 0, direction: 'horizontal', length: row ? 2 : 3 })),
	);
	expect(guest.stdout).toContain('Hints are off');
	expect(JSON.parse(run(['stats', '--json'], { home: guest.home }).stdout).results).toMatchObject([
		{ opponent: 'Host (friend)', games: 1 },
	]);
	expect(run(['review'], { home: guest.home })).toMatchObject({ status: 0, stdout: expect.stringContaining('Host') });
	expect(run(['resume'], { home: guest.home }).stderr).toMatch(/no game to resume/);
});

test('in tactics, whoever waits can ask and resign, which ends the prompt of the other', async () => {
	const relay = ['--relay', (await ourRelay()).url];
	const host = startCommand(['host', ...relay, '--rules', 'tactics']);
	const guest = startCommand(['join', await host.code(), ...relay]);
	const states = await Promise.all([host, guest].map((it) => it.until(/Choose an action|to fire\./)));
	const [asked, waiting] = states[0][0] === 'to fire.' ? [guest, host] : [host, guest];
	asked.type('scan', '0,0');
	await waiting.until(/used a scan/);
	waiting.type('status', 'resign');
	expect(await Promise.all([asked.exited, waiting.exited])).toEqual([0, 0]);
	expect(asked.stdout).toMatch(/you scanned[\s\S]*resigned\.[\s\S]*You win!\n$/);
	expect(waiting.stdout).toMatch(/status\n.*afloat[\s\S]*You lose\.\.\.\n$/);
	expect(sharedRecord(host.home, guest.home).actions.map(({ type }) => type)).toEqual(['scan', 'resign']);
});

describe('a failure gives its cause and the way out, and leaves no save', () => {
	test.each([
		[
			async () => ['host', '--relay', nowhere],
			1,
			/No relay can be reached \(127.0.0.1:1: nothing is listening there\)\. Check/,
		],
		[
			async () => ['host', '--relay', (await refusingRelay('blocked: pay first')).url],
			1,
			/Every relay refused.*pay first\)\. To ask it again.*check-relays ws/,
		],
		[async () => ['join', 'zoo zoo zoo zoo', '--relay', nowhere], 1, /No relay can be reached/],
		[
			async () => ['join', 'zoo zoo zoo zoo', '--relay', (await ourRelay()).url],
			1,
			/No game has that code\. Check the words/,
		],
		[async () => ['join', 'zoo zoo zoo zebbra', '--relay', nowhere], 2, /Did you mean "zebra"\?/],
		[
			async () => ['join', `battleship-tui join zoo-zoo-zoo-zoo --relay ${nowhere}`, '--lan'],
			2,
			/To agree to that, add --relay ws/,
		],
		[async () => ['host', '--relay', '127.0.0.1'], 2, /is not a relay\. Give a URL/],
		[async () => ['host', '--relay', nowhere, '--lan'], 2, /cannot be used with/],
		[async () => ['relay', '--port', `${(await ourRelay()).port}`], 2, /the port is in use/],
		[async () => ['check-relays', nowhere], 1, /No relay works/],
	])('%#', async (args, status, message) => {
		const home = scratch();
		expect(await failureOf(await args(), { home })).toEqual([status, expect.stringMatching(message)]);
		expect(readdirSync(home, { recursive: true }).filter((name) => /network.*json/.test(name))).toEqual([]);
	});
});

test('check-relays tries the relays in the settings', async () => {
	const [home, { url }] = [scratch(), await ourRelay()];
	writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, relays: [url, nowhere] }));
	const check = startCommand(['check-relays'], { home });
	expect([await check.exited, check.stdout]).toEqual([
		0,
		expect.stringMatching(/^ws\S+ +works: \d+ ms\nws\S+ +fails: nothing/),
	]);
});

describe('the stored formats of a game across machines', () => {
	function storedHome(edit = (text) => text) {
		const home = scratch();
		cpSync(new URL('../fixtures/stored/network-v1', import.meta.url), home, { recursive: true });
		const save = join(home, 'network', 'classic.json');
		writeFileSync(save, edit(readFileSync(save, 'utf8')));
		return { home, save };
	}

	test.each([
		['as it was written', undefined],
		['as an editor saves it', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
	])('a save resumes %s, with no relay in reach', (_, edit) => {
		const { status, stdout } = run(['resume'], { ...storedHome(edit), input: 'fleet\nquit\n' });
		expect({ status, stdout }).toMatchSnapshot();
	});

	test.each([
		['a shot', (text) => text.replace('\\"row\\":0', '\\"row\\":1')],
		['the fleet', (text) => text.replace(/"fleets":\[\[{"row":\d/, '"fleets":[[{"row":7')],
		['the rules', (text) => text.replace('"scans":0', '"scans":1')],
		['the secret', (text) => text.replace(/"secret":"\w+/, `"secret":"${'0'.repeat(64)}`)],
	])('a save with %s changed is named as damaged, and kept', (_, edit) => {
		const { home, save } = storedHome(edit);
		const before = readFileSync(save, 'utf8');
		expect(run(['resume'], { home })).toMatchObject({
			status: 2,
			stderr: expect.stringContaining(`${save}: It is damaged`),
		});
		expect(readFileSync(save, 'utf8')).toBe(before);
	});

	test('a shot that no relay took is said to be unsent, and the game can be abandoned', () => {
		const { home } = storedHome();
		expect(run(['resume'], { home, input: 'J10\nquit\n' }).stdout).toMatch(
			/Your shot at J10 has not been sent\.\n.*resume"\.\n$/,
		);
		expect(run(['resume'], { home, input: 'abandon\n' }).stdout).toMatch(/abandoned, with no result\.\n$/);
		expect(readdirSync(join(home, 'network'))).toEqual([]);
	});

	test('a save that has lost its last entries accuses nobody, and is kept until it is put away', () => {
		const { home } = storedHome((text) => {
			const save = JSON.parse(text);
			save.state.logs[save.state.role].length -= 2;
			return JSON.stringify(save);
		});
		expect(run(['resume'], { home, input: 'quit\n' }).stdout).toMatch(/damaged or behind[\s\S]*The game is saved/);
		expect(run(['resume'], { home, input: 'abandon\n' }).stdout).toMatch(/put away/);
		expect(['network', 'put-away'].map((folder) => readdirSync(join(home, folder)))).toEqual([[], ['classic.json']]);
	});

	test('a series of version 2 resumes in its second game, by that game’s rules and with the score', async () => {
		const home = scratch();
		cpSync(new URL('../fixtures/stored/network-v2', import.meta.url), home, { recursive: true });
		const [line] = await startCommand(['resume'], { home }).until(/.* against .*\n/);
		expect(line).toMatch(/^Quick against Bob: 6x6.* Series: You 0, Bob 1\./);
	});

	test('records count, and one without the other fleet says why it has no review', () => {
		const { home } = storedHome();
		expect(JSON.parse(run(['stats', '--json'], { home }).stdout).results).toMatchObject([
			{ opponent: 'Bob (friend)', games: 2 },
		]);
		expect(run(['review', join(home, 'games', 'verified.json')]).status).toBe(0);
		expect(run(['review', join(home, 'games', 'unverified.json')]).stderr).toMatch(/fleet was never revealed/);
	});
});
