import { once } from 'node:events';
import { createServer, getDefaultAutoSelectFamilyAttemptTimeout, Socket } from 'node:net';
import { finalizeEvent, generateSecretKey, verifyEvent } from 'nostr-tools/pure';
import { Relay, useWebSocketImplementation } from 'nostr-tools/relay';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { checkRelay } from '../../source/net/relays/check.js';
import { proxyFor } from '../../source/net/relays/dial.js';
import { eventMaker } from '../../source/net/relays/event.js';
import { relayLimits } from '../../source/net/relays/limits.js';
import { RelayPool } from '../../source/net/relays/pool.js';
import { EventStore, matcherFor } from '../../source/net/relays/store.js';
import { parseRelayUrls } from '../../source/remote/network-request.js';
import { addRest, restsOf } from '../../source/storage/relay-rests.js';
import { checkFailure } from '../../source/text/link.js';
import { escapes } from '../support/offline.js';
import { ourRelay, refusingRelay, scriptedRelay, theirRelay } from '../support/relays.js';

useWebSocketImplementation(WebSocket);
afterEach(() => void vi.useRealTimers());

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const now = () => Math.floor(Date.now() / 1000);
const make = eventMaker();

async function connect(url) {
	const socket = new WebSocket(url).on('error', () => {});
	const heard = [];
	socket.on('message', (data) => heard.push(JSON.parse(data)));
	onTestFinished(() => socket.terminate());
	await once(socket, 'open');
	async function ask(...message) {
		const count = heard.length;
		socket.send(JSON.stringify(message));
		return eventually(() => heard.slice(count).find(([type]) => type !== 'EVENT') ?? expect.fail());
	}
	return { socket, heard, ask };
}

test('a test that dials any host by name is stopped before the name is looked up', () => {
	const lookup = vi.fn();
	expect(() => new Socket().connect({ host: 'relay.invalid', port: 443, lookup })).toThrow(/tried to reach/);
	expect([escapes.splice(0), lookup.mock.calls]).toEqual([['relay.invalid'], []]);
});

describe('our relay', () => {
	test('nostr-tools can publish to it, fetch from it and follow it, and verifies our events', async () => {
		const { url } = await ourRelay();
		const client = await Relay.connect(url);
		onTestFinished(() => client.close());
		const key = generateSecretKey();
		const note = (content, age) =>
			finalizeEvent({ kind: 1, created_at: now() - age, tags: [['t', 'sea']], content }, key);
		for (const event of [note('old', 20), note('"new"\n⚓', 0), note('middle', 10)]) await client.publish(event);
		const got = [];
		await new Promise((oneose) =>
			client.subscribe([{ '#t': ['sea'], limit: 2 }], { onevent: ({ content }) => got.push(content), oneose }),
		);
		const { ask } = await connect(url);
		const ours = make('sea', 'ours');
		await ask('EVENT', make('land', 'elsewhere'));
		await ask('EVENT', ours);
		await eventually(() => expect(got).toEqual(['"new"\n⚓', 'middle', 'ours']));
		expect(verifyEvent(ours)).toBe(true);
	});

	test('refuses what is forged, expired or malformed, and says why', async () => {
		const { ask } = await connect((await ourRelay()).url);
		const signed = (changes) =>
			finalizeEvent({ kind: 1, created_at: now(), tags: [], content: '', ...changes }, generateSecretKey());
		const good = make('a', 'b');
		const events = [
			good,
			good,
			{ ...make('a', 'c'), content: 'changed' },
			{ ...make('a', 'd'), sig: good.sig },
			{ ...good, pubkey: 'f'.repeat(64) },
			signed({ tags: [['expiration', '1']] }),
			signed({ created_at: now() - 15 * 86_400 }),
			signed({ kind: 30078 }),
		];
		const answers = [];
		for (const event of events) answers.push((await ask('EVENT', event)).slice(2).join().split(':')[0]);
		expect(answers).toEqual(['true,', 'true,duplicate', ...new Array(5).fill('false,invalid'), 'false,blocked']);
		for (const message of [['EVENT', {}], ['REQ'], ['REQ', 'a', { kinds: 'all' }], [null]])
			expect((await ask(...message))[0]).toBe('NOTICE');
	});

	test('keeps to its limits on connections, size, subscriptions and rate', async () => {
		const { url } = await ourRelay({ connections: 3, subscriptions: 1, messagesASecond: 0.01, burstSeconds: 500 });
		const [large, busy] = [await connect(url), await connect(url), await connect(url)];
		await expect(connect(url)).rejects.toThrow();
		large.socket.send('x'.repeat(relayLimits.messageBytes + 1));
		expect((await once(large.socket, 'close'))[0]).toBe(1009);

		expect(await busy.ask('REQ', 'a', { ids: ['é'.repeat(1100)] })).toEqual([
			'CLOSED',
			'a',
			expect.stringMatching(/too large/),
		]);
		expect(await busy.ask('REQ', 'a', { ids: [] })).toEqual(['EOSE', 'a']);
		expect(await busy.ask('REQ', 'b', { ids: [] })).toEqual(['CLOSED', 'b', expect.stringMatching(/at most 1 sub/)]);
		const accepted = [];
		for (const content of 'abc') accepted.push((await busy.ask('EVENT', make('t', content)))[3]);
		expect(accepted).toEqual(['', '', expect.stringMatching(/^rate-limited:/)]);
		for (let more = 0; more < 10; more++) busy.socket.send('[]');
		await once(busy.socket, 'close');
	});

	test('drops a reader that does not read', async () => {
		const { url } = await ourRelay({ backlogBytes: 10_000, messagesASecond: 1000 });
		const [slow, writer] = [await connect(url), await connect(url)];
		for (let id = 0; id < 8; id++) await slow.ask('REQ', `${id}`, {});
		slow.socket.pause();
		for (let count = 0; count < 60; count++) await writer.ask('EVENT', make('t', `${count}`.padEnd(60_000)));
		slow.socket.resume();
		await once(slow.socket, 'close');
		expect(slow.heard.length).toBeLessThan(8 * 60);
	});

	test('forgets by age, by author and by size', () => {
		vi.useFakeTimers();
		const store = new EventStore({ ...relayLimits, eventsAnAuthor: 2, storedBytes: 10_000 });
		const add = (pubkey, id, content = '') => store.add({ id, pubkey, created_at: now(), kind: 1, tags: [], content });
		const ids = () =>
			store
				.find([matcherFor({})])
				.map(({ id }) => id)
				.join('');
		for (const id of 'abc') add('ann', id);
		add('bob', 'd');
		expect(ids()).toBe('dcb');
		add('cy', 'e', 'x'.repeat(8000));
		expect(ids()).toBe('ed');
		vi.advanceTimersByTime(14 * 86_400_000);
		expect(ids()).toBe('');
	});
});

describe('the pool', () => {
	function open(...relays) {
		const heard = [];
		const route = { relays: relays.map(({ url }) => url), usesLan: false };
		const pool = new RelayPool(
			{ role: 'host', route },
			{ onMessage: (_, content) => heard.push(content) > 0, onChange() {} },
		);
		onTestFinished(() => pool.close());
		pool.listen(['topic']);
		return { pool, heard };
	}

	test('posts a message once where the friend listens, moves on from relays that refuse, and takes the rest in turn', async () => {
		const good = [await theirRelay(), await theirRelay(), await theirRelay()];
		const relays = [await refusingRelay('rate-limited: slow down'), { url: 'ws://127.0.0.1:1' }, ...good];
		const [sender, receiver] = [open(...relays, await theirRelay()), open(...relays)];
		await eventually(() => expect(sender.pool.state().isSettled && receiver.pool.state().isSettled).toBe(true));
		receiver.pool.post('topic', 'hello', 'every relay');
		await eventually(() => expect([sender.heard, receiver.pool.state().isPosting]).toEqual([['hello'], false]));
		for (const [at, content] of [...'abcdef'].entries()) {
			sender.pool.post('topic', content, 'one relay');
			await eventually(() => expect(receiver.heard).toHaveLength(at + 1));
		}
		expect(good.map(({ events }) => events.length)).toEqual([3, 3, 3]);
		expect(sender.heard).toEqual(['hello']);
	});

	test('posts its newest message again to a relay that has restarted', async () => {
		const relay = await ourRelay();
		const { pool } = open(relay);
		pool.post('topic', 'kept', 'every relay');
		await eventually(() => expect(pool.state().isDelivered).toBe(true));
		relay.close();
		await eventually(() => expect(pool.state()).toMatchObject({ hasRelay: false, fault: { kind: 'unreachable' } }));
		const { heard } = open(await ourRelay({}, relay.port));
		await eventually(() => expect(heard).toEqual(['kept']));
	});

	test('hands over what a relay holds oldest first, and a long game does not push out another topic', async () => {
		const relay = await ourRelay({ eventsAnAuthor: 2 });
		const { pool } = open(relay);
		vi.useFakeTimers({ toFake: ['Date'] });
		for (const [topic, content] of [['topic', 'first'], ['topic', 'second'], ...[...'abc'].map((it) => ['game', it])]) {
			vi.setSystemTime(Date.now() + 2000);
			pool.post(topic, content, 'every relay');
			await eventually(() => expect(pool.state().isDelivered).toBe(true));
		}
		const { heard } = open(relay);
		await eventually(() => expect(heard).toEqual(['first', 'second']));
	});

	test('gives up on a link that has gone dead without closing, as after sleep', async () => {
		vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
		const sockets = [];
		const { pool } = open(
			await scriptedRelay(
				([, id], send) => send('EOSE', id),
				(socket) => sockets.push(socket),
			),
		);
		await eventually(() => expect(pool.state().hasRelay).toBe(true));
		sockets[0].pause();
		vi.advanceTimersByTime(26_000);
		expect(pool.state().fault.cause).toMatch(/did not answer/);
		await eventually(() => expect([sockets.length, pool.state().hasRelay]).toEqual([2, true]));
	});

	test("a relay's rubbish is ignored, and its words stay text", async () => {
		const relay = await scriptedRelay(([type, first], send, socket) => {
			for (const junk of ['', 'null', '["EVENT"]', '["OK",1]', '["EVENT","x",{}]', Buffer.from([255, 0])])
				socket.send(junk);
			if (type === 'EVENT') send('OK', first.id, false, `blocked: \x1b[2J${'x'.repeat(9000)}`);
			else send('EOSE', first);
		});
		const { pool, heard } = open(relay);
		pool.post('topic', 'a', 'every relay');
		await eventually(() => expect(pool.state().fault?.cause).toMatch(/^blocked: {2}\[2Jx{60,70}\.\.\.$/));
		expect(heard).toEqual([]);
	});
});

test('a check says which relays work, and why the others do not', async () => {
	// It keeps a message for only as long as its sender stays connected.
	const kept = new Map();
	const forgetful = await scriptedRelay(
		([type, first], send, socket) => {
			if (type === 'EVENT') kept.set(socket, first);
			for (const event of kept.values()) send('EVENT', 'game1', event);
			send(...(type === 'EVENT' ? ['OK', first.id, true, ''] : ['EOSE', first]));
		},
		(socket) => socket.on('close', () => kept.delete(socket)),
	);
	const relays = [
		await ourRelay(),
		await theirRelay(),
		await refusingRelay('blocked: pay first'),
		forgetful,
		{ url: 'ws://127.0.0.1:1' },
		{ url: (await ourRelay()).url.replace('ws', 'wss') },
	];
	expect(
		(await Promise.all(relays.map(({ url }) => checkRelay(url)))).map(({ fault }) => fault && checkFailure(fault)),
	).toEqual([
		undefined,
		undefined,
		'it refused: blocked: pay first',
		expect.stringMatching(/does not keep messages/),
		'nothing is listening there',
		expect.stringMatching(/^it did not speak TLS/),
	]);
});

test('a check ends the rest of a relay that works again, and begins that of one which bans', async () => {
	const [good, strict] = [await ourRelay(), await refusingRelay('banned: go away')];
	addRest({ url: good.url, until: Date.now() + 60_000, cause: 'blocked', refuses: 'connections' });
	await Promise.all([good, strict].map(({ url }) => checkRelay(url)));
	expect([restsOf(good.url), restsOf(strict.url)]).toMatchObject([[], [{ cause: 'banned: go away' }]]);
});

test('each address of a name gets longer than a round trip to the far side of the world', async () => {
	await checkRelay('ws://127.0.0.1:1');
	expect(getDefaultAutoSelectFamilyAttemptTimeout()).toBeGreaterThan(1000);
});

describe('a proxy', () => {
	afterEach(() => void vi.unstubAllEnvs());

	/** It speaks HTTP and SOCKS 5, joins each client to the relay whatever it asks for, and lists what was asked. */
	async function proxyTo({ port }) {
		const asked = [];
		const server = createServer(async (client) => {
			let [request] = await once(
				client.on('error', () => {}),
				'data',
			);
			const isSocks = request[0] === 5;
			if (isSocks) {
				client.write(Buffer.from([5, 0]));
				[request] = await once(client, 'data');
			}
			asked.push(/relay\.invalid/.exec(request.toString('latin1'))?.[0]);
			client.write(isSocks ? Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]) : 'HTTP/1.1 200 OK\r\n\r\n');
			client.pipe(new Socket().connect(port, '127.0.0.1').on('error', () => {})).pipe(client);
		}).listen(0, '127.0.0.1');
		await once(server, 'listening');
		onTestFinished(() => server.close());
		return { address: `127.0.0.1:${server.address().port}`, asked };
	}

	test.each([
		['HTTP_PROXY', 'http'],
		['all_proxy', 'socks5h'],
	])('in %s is used', async (name, scheme) => {
		const { address, asked } = await proxyTo(await ourRelay());
		vi.stubEnv(name, `${scheme}://${address}`);
		expect([await checkRelay('ws://relay.invalid'), asked]).toEqual([
			{ milliseconds: expect.any(Number) },
			['relay.invalid', 'relay.invalid'],
		]);
	});

	test.each([
		['127.0.0.1:1', 'http://127.0.0.1:1'],
		['https://127.0.0.1:1', 'https://127.0.0.1:1'],
	])('given as %s is %s', (given, proxy) => {
		vi.stubEnv('https_proxy', given);
		expect(proxyFor('wss://far.invalid')).toBe(proxy);
	});

	test('is chosen by the scheme, less NO_PROXY', () => {
		vi.stubEnv('https_proxy', 'http://127.0.0.1:1');
		vi.stubEnv('NO_PROXY', 'near.invalid');
		expect(['wss://far.invalid', 'ws://far.invalid', 'wss://near.invalid'].map(proxyFor)).toEqual([
			'http://127.0.0.1:1',
			'',
			'',
		]);
	});

	test.each([
		['http://ann:secret@127.0.0.1:1', 'through the proxy, nothing is listening there'],
		['http://ann:secret@', 'through the proxy, its address is not a URL such as http://proxy:3128'],
	])('that fails is named as the cause, without its password (%s)', async (proxy, cause) => {
		vi.stubEnv('HTTP_PROXY', proxy);
		expect((await checkRelay('ws://relay.invalid')).fault.cause).toBe(cause);
	});
});

test.each([
	['127.0.0.1:4717', 'ws://127.0.0.1:4717'],
	[' [::1]:4717 ', 'ws://[::1]:4717'],
	['box.example:7777', 'ws://box.example:7777'],
	['relay.example.org', 'wss://relay.example.org'],
	['relay.example.org:443/nostr', 'wss://relay.example.org:443/nostr'],
])('the relay %j is %s', (text, url) => expect(parseRelayUrls([text])).toEqual([url]));
