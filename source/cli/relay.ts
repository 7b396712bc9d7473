import { isIPv6 } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { InputError } from '../engine/result.js';
import { printable } from '../engine/text.js';
import { relayLimits } from '../net/relays/limits.js';
import { parseRelayUrls, usualRelays } from '../remote/network-request.js';
import { checkFailure } from '../text/link.js';

export type RelayFlags = { readonly port: number; readonly listen: string };

const listenFaults: Readonly<Record<string, string>> = {
	EADDRINUSE: 'the port is in use. Choose another with --port',
	EACCES: 'the port is reserved. Choose one above 1023 with --port',
};

export async function relay({ port, listen }: RelayFlags): Promise<void> {
	// On a large machine V8 lets garbage grow to four times what is kept, which would hide the relay's own limits.
	setFlagsFromString('--heap-growing-percent=25');
	const { startRelay } = await import('../net/index.js');
	const started = await startRelay({ address: listen, port }).catch(({ code = '' }: NodeJS.ErrnoException) => {
		const fault = listenFaults[code] ?? 'this machine has no such address. Give one of its own to --listen, or 0.0.0.0';
		throw new InputError(`The relay cannot listen on ${printable(listen, 60)}, port ${port}: ${fault}.`);
	});
	const { connections, messageBytes, messagesASecond, days, storedBytes } = relayLimits;
	console.log(`ws://${isIPv6(listen) ? `[${listen}]` : listen}:${started.port}`);
	console.error(
		`Limits: ${connections} connections, ${messageBytes / 1024} KB a message, ${messagesASecond} messages a second, ` +
			`${days} days and ${storedBytes / 2 ** 20} MB of messages.`,
	);
	if (['0.0.0.0', '::'].includes(listen))
		console.error("Players give that URL to --relay, with this machine's address in it.");
	else if (listen === '127.0.0.1')
		console.error('Only this machine can reach it. Use --listen 0.0.0.0 to let others in.');
}

/** The status is 1 if none of them works. */
export async function reportOnRelays(named: readonly string[]): Promise<void> {
	const urls = named.length > 0 ? parseRelayUrls(named) : usualRelays();
	const { checkRelay } = await import('../net/index.js');
	console.error('Sending each relay one test message. They will see your IP address.');
	const reports = await Promise.all(urls.map(checkRelay));
	const width = Math.max(...urls.map(({ length }) => length));
	for (const [at, report] of reports.entries())
		console.log(
			`${urls[at].padEnd(width)}  ${'fault' in report ? `fails: ${checkFailure(report.fault)}` : `works: ${Math.round(report.milliseconds)} ms`}`,
		);
	if (reports.every((report) => 'fault' in report))
		throw new Error('No relay works. Check your connection, or run your own with "battleship-tui relay".');
}
