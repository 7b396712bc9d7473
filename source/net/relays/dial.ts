import type { Agent } from 'node:http';
import { setDefaultAutoSelectFamilyAttemptTimeout } from 'node:net';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import { SocksProxyAgent } from 'socks-proxy-agent';
import { WebSocket } from 'ws';

/** Node's own 250 milliseconds for each address of a name are less than a round trip to another continent. */
const addressMilliseconds = 2000;

/** Gives the proxy that the environment names for a relay, or an empty text. */
export function proxyFor(url: string): string {
	const proxy = getProxyForUrl(url.replace(/^ws/i, 'http'));
	// The library gives a proxy that has no scheme the relay's own, where curl and most other programs assume http.
	const address = proxy.replace(/^https:\/\//, '');
	const names = ['https_proxy', 'HTTPS_PROXY', 'all_proxy', 'ALL_PROXY'];
	return address !== proxy && names.some((name) => process.env[name] === address) ? `http://${address}` : proxy;
}

/** Throws if the proxy is no URL. The signal ends a connection to a proxy that has not answered yet. */
export function dial(url: string, proxy: string, signal: AbortSignal): WebSocket {
	setDefaultAutoSelectFamilyAttemptTimeout(addressMilliseconds);
	return new WebSocket(url, {
		agent: proxy ? agentFor(proxy, signal) : undefined,
		maxPayload: 128 * 1024,
		perMessageDeflate: false,
		allowSynchronousEvents: false,
	});
}

function agentFor(proxy: string, signal: AbortSignal): Agent {
	return /^socks/i.test(proxy)
		? new SocksProxyAgent(proxy, { socketOptions: { signal } })
		: new HttpsProxyAgent(proxy, { signal });
}
