/** Why a relay is of no use just now. One that has `barred` this player is left alone for hours, in later runs too. */
export type LinkFault = {
	readonly kind: 'unreachable' | 'rate-limited' | 'wrong-clock' | 'refused' | 'barred';
	readonly url: string;
	/** It is safe to print, though it may be the relay's own words. */
	readonly cause: string;
};

export type LinkState = {
	/** Every relay has had its chance to send the messages that it holds. */
	readonly isSettled: boolean;
	/** Some relay is taking messages. */
	readonly hasRelay: boolean;
	/** The host can be found on the local network, or has been. */
	readonly hasLan: boolean;
	/** This is the most telling fault, if no relay is of use. */
	readonly fault: LinkFault | null;
	/** A message has lately had to wait, because the relays ration them. */
	readonly isSlowed: boolean;
	/** A relay has yet to say whether it takes a message. */
	readonly isPosting: boolean;
	/** The newest message of each topic is held by something other than this process. */
	readonly isDelivered: boolean;
};

export type Reach = 'one relay' | 'a few relays' | 'every relay';

/** Carries encrypted messages by topic. It may lose, repeat and reorder them. */
export type Transport = {
	state(): LinkState;
	/** Replaces the earlier topics. The latest messages already posted to the new ones arrive too. */
	listen(topics: readonly string[]): void;
	/** A message supersedes the one before it on its topic. */
	post(topic: string, content: string, reach: Reach): void;
	close(): void;
};

export type TransportListener = {
	/** Says whether the other player sent it, which shows where they listen. */
	onMessage(topic: string, content: string): boolean;
	onChange(): void;
};
