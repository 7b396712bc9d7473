import { channelOf, encrypt, freshSecret } from '../crypto.js';
import { RelayConnection } from './connection.js';
import { eventMaker } from './event.js';

/** In milliseconds. */
const timeout = 6000;

export type RelayReport = { readonly milliseconds: number } | { readonly fault: string };

/** Checks that a relay accepts a message, passes it on at once, and keeps it for someone who comes later. */
export async function checkRelay(url: string): Promise<RelayReport> {
	const channel = channelOf(freshSecret());
	const event = eventMaker()(channel.topic, encrypt(channel, {}));
	const connections: RelayConnection[] = [];
	let postedAt = 0;

	/** Gives null once the message arrives, or else why it did not. */
	const receive = (shouldPost: boolean, silence: string): Promise<string | null> =>
		new Promise((resolve) => {
			const connection: RelayConnection = new RelayConnection(url, [channel.topic], {
				onEvent: ({ content }) => content === event.content && resolve(null),
				onChange(): void {
					if (connection.fault)
						resolve(
							connection.fault.detail.replace(/^\S+ /, connection.fault.kind === 'refused' ? 'it refused: ' : ''),
						);
					else if (!shouldPost) resolve(silence);
					else if (postedAt === 0) {
						postedAt = performance.now();
						connection.post(event);
						setTimeout(resolve, timeout + 100, silence).unref();
					}
				},
			});
			connections.push(connection);
		});

	let fault = await receive(true, 'it does not pass messages on');
	const milliseconds = performance.now() - postedAt;
	fault ??= await receive(false, 'it does not keep messages, so both players must stay connected');
	for (const connection of connections) connection.close();
	return fault ? { fault } : { milliseconds };
}
