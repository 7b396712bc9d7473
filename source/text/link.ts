import type { Status } from '../net/status.js';
import type { LinkFault } from '../net/transport.js';

// What both front ends say of the relays, and of the way to them.

/** Without relays that an invitation has `named`, it is about the public ones. */
export function relayNotice(named: readonly string[]): string[] {
	const sight = 'will see your IP address, but no names, shots or rules.';
	if (named.length > 0)
		return [
			`The invitation names ${named.length > 1 ? 'these relays' : 'this relay'}: ${named.join(' ')}`,
			`Whoever runs a relay ${sight}`,
		];
	return [
		`This game goes through public relays, which strangers run. They ${sight}`,
		'To avoid them, use --lan on one network, or --relay with a relay of your own.',
	];
}

const wrongClock = "This computer's clock seems to be wrong, so the relays refuse its messages.";

export function checkFailure({ kind, cause }: Pick<LinkFault, 'kind' | 'cause'>): string {
	if (kind === 'wrong-clock') return `this computer's clock seems to be wrong (${cause})`;
	return kind === 'unreachable' ? cause : `it refused: ${cause}`;
}

function causeOf({ route, link: { fault }, role, hasPeerClosed }: Status): string {
	if (!fault && route.relays.length > 0) return 'No relay can be reached.';
	if (!fault && role === 'host') return 'This machine is on no network.';
	// On a local network the relay is the host's own, and closes with their game.
	if (!fault)
		return hasPeerClosed ? 'Nothing is sent until the host is back.' : 'The host was not found on this network.';
	if (fault.kind === 'wrong-clock') return wrongClock;
	const what = fault.kind === 'unreachable' ? 'No relay can be reached' : 'Every relay refused or was out of reach';
	return `${what} (${new URL(fault.url).host}: ${fault.cause}).`;
}

/** Gives what the player can do about a fault that waiting will not soon mend. */
function remedyFor(fault: LinkFault | null): string | null {
	if (fault?.kind === 'wrong-clock') return 'Set its date, time and time zone';
	return fault?.kind === 'barred' ? `To ask it again, quit and run "battleship-tui check-relays ${fault.url}"` : null;
}

/** Null while messages get through at once. If it `isBrief` it leaves out the advice, and so covers less of a board. */
export function linkWarning(status: Status, isBrief = false): string | null {
	const { link, route, phase } = status;
	if (!status.isSaved) return 'This game cannot be saved, so nothing is sent. Free some disk space, and it will go on.';
	if (!link.isSettled) return null;
	const isInviting = phase === 'inviting';
	if (link.isSlowed && (link.hasRelay || (link.fault?.kind === 'rate-limited' && !isInviting)))
		return "The game is slowed by the relays' limits.";
	if (link.hasRelay) return null;
	if (!link.hasLan && isBrief) return causeOf(status);
	if (!link.hasLan)
		return `${causeOf(status)} ${remedyFor(link.fault) ?? 'Trying again. You can quit, and go on later'}.`;
	const isUnexpected = isInviting && route.relays.length > 0 && link.fault;
	return isUnexpected ? `${causeOf(status)} Only someone on this network can join.` : null;
}

/** Says why a new game could not connect, and the way out. */
export function noLinkSentence(status: Status): string {
	const { role, route, link } = status;
	if (route.relays.length === 0) {
		const advice =
			role === 'host' ? 'Connect it to one' : 'Check the code, and that the host is waiting on the same network';
		return `${causeOf(status)} ${advice}, or use --relay.`;
	}
	const local = route.usesLan && role === 'guest' ? 'The host was not found on this network. ' : '';
	const advice =
		remedyFor(link.fault) ?? (link.fault && link.fault.kind !== 'unreachable' ? 'Try later' : 'Check your connection');
	return `${local}${causeOf(status)} ${advice}, or use --lan or another --relay.`;
}
