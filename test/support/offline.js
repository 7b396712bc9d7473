import dgram from 'node:dgram';
import net from 'node:net';

// Every test loads this, as does every command that a network test starts. It stops whatever would leave this machine.

/** This lists what was stopped. A test that adds to it has failed. */
export const escapes = [];

/** Only a test that has made network namespaces of its own sets this. Even there, no name is ever looked up. */
const isInNamespace = process.env.OFFLINE_TEST === 'namespace';

function stop(what) {
	escapes.push(what);
	if (!process.env.OFFLINE_TEST) throw new Error(`A test tried to reach ${what}`);
	process.stderr.write(`A test tried to reach ${what}\n`);
	process.reallyExit(99);
}

const { connect } = net.Socket.prototype;
net.Socket.prototype.connect = function (...given) {
	const [first, second] = given.flat();
	const host = (typeof first === 'object' ? first.host : typeof second === 'string' && second) || '127.0.0.1';
	if (!['127.0.0.1', '::1'].includes(host) && !(isInNamespace && net.isIP(host))) stop(host);
	return connect.apply(this, given);
};

if (!isInNamespace) for (const name of ['bind', 'send']) dgram.Socket.prototype[name] = () => stop('the local network');
