import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocketServer } from 'ws';
import { bundled, cli, report, temporaryFolder } from './measure.js';

const secondsAShot = 4;

/** Puts a mock relay on loopback. A URL's query says which address dials it. */
async function serve(mock) {
	const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket, { url }) => {
		const client = { address: url, emit() {}, hear: (...message) => socket.send(JSON.stringify(message)) };
		mock.accept(client);
		socket.on('message', (data) => mock.receive(client, JSON.parse(data)));
	});
	await once(server, 'listening');
	return server;
}

/** Runs plain mode, and fires at one cell after another, each some seconds after its turn has come. */
function player(args, seen) {
	const env = { ...process.env, BATTLESHIP_TUI_HOME: temporaryFolder() };
	const child = spawn(process.execPath, [cli, ...args, '--auto-place'], { env });
	const cells = [...'ABCDEF'].flatMap((row) => [...'123456'].map((column) => row + column));
	let firedAt = 0;
	function fire() {
		firedAt = performance.now();
		child.stdin.write(`${cells.shift()}\n`);
	}
	child.stdout.on('data', (data) => /Choose a row/.test(data) && setTimeout(fire, 1000 * secondsAShot));
	const lines = createInterface({ input: child.stdout }).on('line', (line) => {
		if (line.startsWith('You fired at')) seen.waits.push((performance.now() - firedAt) / 1000);
		if (/slowed/.test(line)) seen.warnings++;
		if (/checked out/.test(line)) seen.audits++;
	});
	const code = new Promise((resolve) =>
		lines.on('line', (line) => line.startsWith('Code: ') && resolve(line.slice(6))),
	);
	return { code, exited: once(child, 'exit') };
}

async function game(mocks, addresses) {
	const servers = await Promise.all(mocks.map(serve));
	const [hosts, guests] = addresses.map((address) =>
		servers.flatMap((server) => ['--relay', `ws://127.0.0.1:${server.address().port}/?${address}`]),
	);
	const seen = { waits: [], warnings: 0, audits: 0 };
	const host = player(['host', '--size', '6', '--ships', '4,3,2', ...hosts], seen);
	const guest = player(['join', await host.code, ...guests], seen);
	await Promise.all([host.exited, guest.exited]);
	for (const server of servers) server.close();
	if (seen.audits < 2) throw new Error('A game did not finish.');
	return seen;
}

export async function relays() {
	const { limiters, mockRelays } = await import(bundled('test/support/fake-sockets.ts'));
	const apart = ['one', 'other'];
	const runs = Object.keys(limiters)
		.slice(1)
		.flatMap((limiter) => [
			{ title: `${limiter}, an address each`, mocks: mockRelays(6, limiter), addresses: apart },
			{ title: `${limiter}, one address`, mocks: mockRelays(6, limiter), addresses: ['one', 'one'] },
		]);
	const withBan = mockRelays(6);
	withBan[0].refusal = 'banned: go away';
	const [, ...results] = await Promise.all([game(withBan, apart), ...runs.map((it) => game(it.mocks, it.addresses))]);
	for (const [at, { title, mocks }] of runs.entries()) {
		const { waits, warnings } = results[at];
		const [posts, refusals] = ['posts', 'refusals'].map((count) => mocks.reduce((sum, it) => sum + it[count], 0));
		console.log(title);
		report(`  posts refused, of ${posts} for ${waits.length} shots`, (100 * refusals) / posts, '%');
		report('  the longest wait for an answer', Math.max(...waits), 's');
		report('  times that a player was told that it is slowed', warnings, '');
	}
	report('posts of both players to a relay that bans', withBan[0].posts, '');
}
