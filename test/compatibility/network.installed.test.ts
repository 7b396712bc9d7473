// Release 3870881 is built from the repository's history, packed and installed, and then plays this one.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { command } from '../support/command.js';
import { isLong } from '../support/fuzz.js';
import { everyCell, smallGame, startCommand } from '../support/processes.js';
import { ourRelay } from '../support/relays.js';

const release = '3870881';
const hasHistory = spawnSync('git', ['cat-file', '-e', release]).status === 0;
if (isLong && !hasHistory) console.warn(`Skipped: playing release ${release} needs the repository's history.`);

describe.runIf(isLong && hasHistory)(`release ${release}`, () => {
	const programs = { new: command };
	let folder = '';
	beforeAll(() => {
		folder = mkdtempSync(join(tmpdir(), 'battleship-release-'));
		const sh = (script) =>
			execFileSync('sh', ['-ec', script], { env: { ...process.env, NODE_ENV: '', folder }, stdio: 'pipe' });
		writeFileSync(join(folder, 'package.json'), '{}');
		sh(`mkdir "$folder/clone"; git archive ${release} | tar -x -C "$folder/clone"; cd "$folder/clone"
			npm ci; npm pack --ignore-scripts --pack-destination ..; cd ..; npm install --offline --no-audit ./*.tgz`);
		programs.old = join(folder, 'node_modules/battleship-tui/dist/cli.js');
	}, 300_000);
	afterAll(() => rmSync(folder, { recursive: true, force: true }));

	const start = (which, args, home) => startCommand(args, { program: programs[which], home });

	async function meet(hostsRelease, guestsRelease) {
		const [own, shared] = [await ourRelay(), await ourRelay()].map(({ url }) => ['--relay', url]);
		// The new release has a relay that the old one lacks.
		const flags = (which) => ['--auto-place', ...shared, ...(which === 'new' ? own : [])];
		const host = start(hostsRelease, ['host', ...smallGame, ...flags(hostsRelease)]);
		return [host, start(guestsRelease, ['join', await host.code(), ...flags(guestsRelease)])];
	}

	async function finish(players, cells) {
		for (const player of players) player.type(...cells);
		expect(await Promise.all(players.map(({ exited }) => exited))).toEqual([0, 0]);
		expect(players.map(({ stdout }) => /checked out\.\n\n(.*)\n$/.exec(stdout)?.[1]).sort()).toEqual([
			'You lose...',
			'You win!',
		]);
	}

	test.each([
		['old', 'new'],
		['new', 'old'],
	])('the %s one hosts, and the %s one joins', async (host, guest) => {
		const players = await meet(host, guest);
		await finish(players, everyCell);
		expect(players.map(({ home }) => readdirSync(join(home, 'games')).length)).toEqual([1, 1]);
	});

	test.each([
		['new', 'old'],
		['old', 'new'],
		['new', 'new'],
	])('its saves go on in mid-game, in the %s one for the host and the %s one for the guest', async (...releases) => {
		const players = await meet('old', 'old');
		for (const player of players) player.type(...everyCell.slice(0, 2), 'quit');
		await Promise.all(players.map(({ exited }) => exited));
		await finish(
			players.map(({ home }, at) => start(releases[at], ['resume'], home)),
			everyCell.slice(2),
		);
	});

	test('takes an abandoned game for a resignation, and accuses nobody', async () => {
		const [host, guest] = await meet('new', 'old');
		guest.type('A1');
		host.type('A1', 'abandon');
		expect(await Promise.all([host.exited, guest.exited])).toEqual([0, 0]);
		expect([host.stdout, guest.stdout]).toEqual([
			expect.stringMatching(/with no result/),
			expect.stringMatching(/resigned[\s\S]*Unverified/),
		]);
	});
});
