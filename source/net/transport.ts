/** Why no relay is of use, with the first one's name and its own words. */
export type LinkFault = { readonly kind: 'unreachable' | 'refused'; readonly detail: string };

export type LinkState = {
	/** Every relay has had its chance to send the messages that it holds. */
	readonly isSettled: boolean;
	/** Some relay is taking messages. */
	readonly hasRelay: boolean;
	/** The host can be found on the local network, or has been. */
	readonly hasLan: boolean;
	readonly fault: LinkFault | null;
	/** The newest message of each topic is held by something other than this process. */
	readonly isDelivered: boolean;
};

/** Carries encrypted messages by topic. It may lose, repeat and reorder them. */
export type Transport = {
	state(): LinkState;
	/** Replaces the earlier topics. The latest messages already posted to the new ones arrive too. */
	listen(topics: readonly string[]): void;
	/** A message supersedes the one before it on its topic. */
	post(topic: string, content: string, reach: 'a few relays' | 'every relay'): void;
	close(): void;
};

export type TransportListener = {
	onMessage(topic: string, content: string): void;
	onChange(): void;
};
