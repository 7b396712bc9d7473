import { networkInterfaces } from 'node:os';
import multicastDns from 'multicast-dns';

// Finds the host's own relay by multicast DNS. The name comes from the code's key, and so tells a listener nothing.

/** In milliseconds. */
const delays = { interfaces: 2000, firstQuery: 250, longestQuery: 15_000, betweenAnswers: 200 } as const;

const serviceOf = (name: string): string => `${name}._battleship._tcp.local`;

function localAddresses(): string[] {
	return Object.values(networkInterfaces()).flatMap(
		(addresses) => addresses?.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? [],
	);
}

export function hasLocalNetwork(): boolean {
	return localAddresses().length > 0;
}

type Socket = multicastDns.MulticastDNS;

/** Keeps a socket for each network. A single socket would need a default route, which a bare LAN lacks. */
function onEachNetwork(prepare: (socket: Socket) => void): { readonly sockets: Map<string, Socket>; stop(): void } {
	const sockets = new Map<string, Socket>();
	function refresh(addresses: readonly string[]): void {
		for (const [address, socket] of sockets) {
			if (addresses.includes(address)) continue;
			socket.destroy();
			sockets.delete(address);
		}
		for (const address of addresses.filter((it) => !sockets.has(it))) {
			// If a network refuses multicast, the other player is not found, and the game reports that instead.
			const socket = multicastDns({ interface: address, bind: '0.0.0.0' }).on('error', () => {});
			sockets.set(address, socket);
			prepare(socket);
		}
	}
	refresh(localAddresses());
	const timer = setInterval(() => refresh(localAddresses()), delays.interfaces);
	return {
		sockets,
		stop(): void {
			clearInterval(timer);
			refresh([]);
		},
	};
}

/** Says once where the relay is, and again whenever asked, until the function that this returns is called. */
export function announce(name: string, port: number): () => void {
	const service = serviceOf(name);
	return onEachNetwork((socket) => {
		let last = -Infinity;
		function respond(): void {
			if (performance.now() - last < delays.betweenAnswers) return;
			last = performance.now();
			socket.respond([{ name: service, type: 'SRV', ttl: 10, data: { port, target: service } }]);
		}
		socket.on('query', ({ questions }) => questions.some((it) => it.name === service) && respond());
		respond();
	}).stop;
}

/** Asks, less and less often, for as long as a relay is wanted. Only the sender's own address is ever dialled. */
export function discover(name: string, isWanted: () => boolean, onFound: (url: string) => void): () => void {
	const service = serviceOf(name);
	const { sockets, stop } = onEachNetwork((socket) =>
		socket.on('response', ({ answers }, { address }) => {
			const answer = answers.find((it) => it.name === service);
			if (answer?.type === 'SRV' && answer.data.port > 0) onFound(`ws://${address}:${answer.data.port}`);
		}),
	);
	let timer: NodeJS.Timeout;
	function ask(delay: number): void {
		if (isWanted()) for (const socket of sockets.values()) socket.query(service, 'SRV');
		timer = setTimeout(ask, delay, isWanted() ? Math.min(2 * delay, delays.longestQuery) : delays.interfaces);
	}
	ask(delays.firstQuery);
	return () => {
		clearTimeout(timer);
		stop();
	};
}
