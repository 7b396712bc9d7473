import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { agreeKey, channelOf, decrypt, derive, hashOf, keyOfCode, privateKeyOf } from '../../source/net/crypto.js';
import { identityOf } from '../../source/net/lobby.js';
import { parseLobbyMessage } from '../../source/net/messages.js';
import { SignedLog } from '../../source/net/signed-log.js';
import { dealtFleet, fleetHash, moveHash, secretHash, seriesId, tossOf } from '../../source/net/terms.js';

const page = readFileSync('docs/protocol.md', 'utf8');
const lines = /## Test vectors[\s\S]*?```text\n([\s\S]*?)\n```/.exec(page)[1].split('\n');
const vectors = Object.fromEntries(lines.filter(Boolean).map((line) => line.split(/ {2,}/)));

test('the protocol’s test vectors are what the code gives', async () => {
	const secrets = { host: '1'.repeat(64), guest: '2'.repeat(64) };
	const [hostNonce, guestNonce, salt] = [...'abc'].map((digit) => digit.repeat(64));
	const rules = ruleSets.quick;
	const codeKey = await keyOfCode('mass-squirrel-before-repeat');
	const [host, guest] = Object.values(secrets).map((secret) => identityOf({ name: '', secret }));
	const series = seriesId({ host, guest }, rules);
	const shared = agreeKey(secrets.host, guest.exchangeKey);
	const terms = { id: hashOf('game', series, 0), rules };
	const [nonceHash, saltHash] = [hostNonce, salt].map((it) => secretHash(terms, 'host', it));
	const body = JSON.stringify({ type: 'start', nonceHash, saltHash });
	const log = new SignedLog(series, 'host', host.signingKey, []);
	log.append(body, privateKeyOf(secrets.host, 'signing'));
	const toss = tossOf(terms, hostNonce, guestNonce);
	const fleet = dealtFleet(terms, toss, salt);
	const named = (prefix, parts) =>
		Object.fromEntries(Object.entries(parts).map(([name, it]) => [`${prefix} ${name}`, it]));
	const keysOf = ({ signingKey, exchangeKey }, secret) => ({
		'signing seed': derive(secret, 'signing'),
		signingKey,
		'exchange secret': derive(secret, 'exchange'),
		exchangeKey,
	});
	const computed = {
		rules: JSON.stringify(rules),
		codeKey,
		...named('lobby', channelOf(codeKey, 'lobby')),
		NAME: derive(codeKey, 'lan').slice(0, 32),
		...named('host', keysOf(host, secrets.host)),
		...named('guest', keysOf(guest, secrets.guest)),
		series,
		shared,
		...named('host', channelOf(shared, series, 'host')),
		game: terms.id,
		body,
		hash: hashOf('entry', series, 'host', 0, series, body),
		signature: log.entries[0].signature,
		toss,
		'dealt fleet': JSON.stringify(fleet.map(({ row, column, direction, length }) => [row, column, direction, length])),
		'fleet hash': fleetHash(terms, 'host', salt, fleet),
		'move hash': moveHash(terms, 'host', { ship: 0, step: 1, salt }),
	};
	const { content, ...listed } = vectors;
	expect(listed).toEqual(computed);
	expect(parseLobbyMessage(decrypt(channelOf(codeKey, 'lobby'), content))).toEqual({ type: 'closed' });
});
