/** What a relay of ours allows. Together they bound its memory. */
export const relayLimits = {
	connections: 1200,
	messageBytes: 64 * 1024,
	/** For each connection, which may save them up for `burstSeconds`. */
	messagesASecond: 30,
	burstSeconds: 10,
	/** For each connection. */
	subscriptions: 8,
	requestBytes: 2048,
	days: 14,
	eventsAnAuthor: 50,
	/** The oldest events make room for new ones. */
	storedBytes: 32 * 2 ** 20,
	/** What one request may fetch, and what may wait for slow readers in all. */
	backlogBytes: 2 ** 20,
	unsentBytes: 16 * 2 ** 20,
};

export type RelayLimits = Readonly<typeof relayLimits>;
