import { setTimeout as sleep } from 'node:timers/promises';
import { endRests } from '../../storage/relay-rests.js';
import { channelOf, encrypt, freshSecret } from '../crypto.js';
import { RelayConnection } from './connection.js';
import { eventMaker } from './event.js';
import type { RelayReason } from './faults.js';

/** In milliseconds. The first is longer than a connection waits for an answer, whose fault says more. */
const delays = { echo: 6500, reconnect: 1000 } as const;

export type RelayReport = { readonly milliseconds: number } | { readonly fault: RelayReason };

/**
 * Checks that a relay accepts a message, passes it on at once, and still has it for a new connection after the first has
 * closed. The player has asked for this, so a rest that the relay was given ends, unless it refuses again.
 */
export async function checkRelay(url: string): Promise<RelayReport> {
	const channel = channelOf(freshSecret());
	const event = eventMaker()(channel.topic, encrypt(channel, {}));
	let postedAt = 0;

	/** Gives null once the message arrives, or else why it did not. */
	async function visit(shouldPost: boolean, silence: string): Promise<RelayReason | null> {
		let [hasArrived, timer]: [boolean, NodeJS.Timeout?] = [false];
		let finish: (fault: RelayReason | null) => void;
		const failure: RelayReason = { kind: 'unreachable', cause: silence };
		function follow(): void {
			if (connection.fault) finish(connection.fault);
			else if (hasArrived && connection.unanswered.length === 0) finish(null);
			else if (!shouldPost) finish(failure);
			else if (!timer) {
				postedAt = performance.now();
				connection.post(event);
				timer = setTimeout(finish, delays.echo, failure);
			}
		}
		const connection = new RelayConnection({
			url,
			topics: [channel.topic],
			onChange: follow,
			onEvent({ content }): void {
				hasArrived ||= content === event.content;
				if (hasArrived) follow();
			},
		});
		const fault = await new Promise<RelayReason | null>((resolve) => {
			finish = resolve;
		});
		clearTimeout(timer);
		connection.close();
		return fault;
	}

	endRests(url);
	const refusal = await visit(true, 'it does not pass messages on');
	if (refusal) return { fault: refusal };
	const milliseconds = performance.now() - postedAt;
	await sleep(delays.reconnect);
	const loss = await visit(false, 'it does not keep messages, so both players must stay connected');
	return loss ? { fault: loss } : { milliseconds };
}
