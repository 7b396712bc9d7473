import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { WebSocket } from 'ws';
import { openTerminal } from '../support/terminal.js';
import { cli, median, report, temporaryFolder } from './measure.js';

async function startRelay() {
	const child = spawn(process.execPath, [cli, 'relay', '--port', '0']);
	process.on('exit', () => child.kill());
	return { child, url: String(await once(child.stdout, 'data')).trim() };
}

function launch(args) {
	const home = temporaryFolder();
	writeFileSync(`${home}/settings.json`, JSON.stringify({ version: 1, pace: 'instant', name: 'Ann' }));
	return openTerminal(process.execPath, [cli, ...args], { env: { COLORTERM: 'truecolor', BATTLESHIP_TUI_HOME: home } });
}

/** Resolves with the frame that first shows the pattern, without the delay of polling. */
const shown = (terminal, pattern) =>
	new Promise((resolve) => {
		const listener = terminal.screen.onWriteParsed(() => pattern.test(terminal.text()) && resolve(listener.dispose()));
	});

/** One end of a game, as a relay sees it. Its events are signed beforehand, so that signing is never timed. */
async function client(url, own, other) {
	const socket = new WebSocket(url);
	await once(socket, 'open');
	const next = (type) =>
		new Promise((resolve) => {
			const listener = (data) =>
				JSON.parse(data)[0] === type && socket.off('message', listener) && resolve(JSON.parse(data));
			socket.on('message', listener);
		});
	socket.send(
		JSON.stringify([
			'REQ',
			'game',
			...['lobby', 'quiet', other].map((topic) => ({ kinds: [4717], '#t': [topic], limit: 20 })),
		]),
	);
	await next('EOSE');
	const key = generateSecretKey();
	function message(bytes = 1052) {
		const content = randomBytes(bytes).toString('base64');
		return JSON.stringify([
			'EVENT',
			finalizeEvent({ kind: 4717, created_at: Math.floor(Date.now() / 1000), tags: [['t', own]], content }, key),
		]);
	}
	return { socket, next, message };
}

async function clientPair(url) {
	const topics = [0, 1].map(() => randomBytes(32).toString('hex'));
	return [await client(url, ...topics), await client(url, ...topics.toReversed())];
}

async function roundTrip([one, other]) {
	const [there, back] = [one.message(), other.message()];
	const start = performance.now();
	one.socket.send(there);
	await other.next('EVENT');
	other.socket.send(back);
	await one.next('EVENT');
	return performance.now() - start;
}

async function playing() {
	const { child, url } = await startRelay();
	const [joins, shots, trips] = [[], [], []];
	const bare = await clientPair(url);
	for (let game = 0; game < 5; game++) {
		const host = launch(['host', '--relay', url]);
		const [, code] = /join ([a-z-]+)/.exec(await host.until('Your code'));
		const start = performance.now();
		const guest = launch(['join', code, '--relay', url]);
		await shown(guest, /place your ships/);
		joins.push(performance.now() - start);
		await host.until('place your ships');
		for (const player of [host, guest]) player.type('\r');
		const screens = await Promise.all([host, guest].map((it) => it.until(/Your turn|to fire/)));
		const players = screens[0].includes('Your turn') ? [host, guest] : [guest, host];
		for (const cell of [...'ABCDEFGH'].flatMap((row) => [`${row}2`, `${row}7`])) {
			for (const player of players) {
				await player.until('Your turn');
				player.type(`:${cell}`);
				await sleep(150);
				const fired = performance.now();
				player.type('\r');
				await shown(player, new RegExp(`You +${cell} `));
				shots.push(performance.now() - fired);
			}
			await sleep(100);
			trips.push(await roundTrip(bare));
		}
		for (const player of players) player.child.kill('SIGKILL');
	}
	child.kill();
	report('from join to the placement screen, median', median(joins), 'ms', 'within 2000');
	report('a round trip through the relay, median', median(trips), 'ms');
	report('a shot answered on screen, beyond that: median', median(shots) - median(trips), 'ms', 'within 50');
	report(
		'the same, 95th percentile',
		shots.toSorted((one, other) => one - other)[Math.floor(shots.length * 0.95)] - median(trips),
		'ms',
	);
}

/** 500 games exchange shots, and then the store is filled three times over with the largest messages. */
async function relayMemory() {
	const { child, url } = await startRelay();
	const peak = () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;
	const games = [];
	while (games.length < 500) games.push(await clientPair(url));
	for (let round = 0; round < 16; round++)
		for (let at = 0; at < games.length; at += 10) await Promise.all(games.slice(at, at + 10).map(roundTrip));
	report('relay: peak memory with 500 games, its store full', peak(), 'MB', 'under 200');
	for (let flood = 1; flood <= 3; flood++) {
		for (const [one, other] of games) {
			for (const [from, to] of [
				[one, other],
				[other, one],
			]) {
				from.socket.send(from.message(48_000));
				await to.next('EVENT');
			}
		}
		report(`relay: peak after ${flood * 64} MB more`, peak(), 'MB', 'flat');
	}
	child.kill();
}

export async function network() {
	await playing();
	await relayMemory();
	const [{ size }] = JSON.parse(
		execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], { stdio: 'pipe' }),
	);
	report('the package, packed', size / 1000, 'KB', 'under 1000');
}
