import { makeCell } from '../engine/notation.js';
import { canBeDamaged, type Rules } from '../engine/rules.js';
import { capitalised, counted } from '../engine/text.js';
import type { View } from '../engine/view.js';
import { offenceSentence } from '../net/offence.js';
import { publicRelays } from '../net/relays/public-relays.js';
import type { Status } from '../net/status.js';
import { houseRuleSentences } from './descriptions.js';

// What both front ends say of a game across machines.

export const relayNotice = [
	'This game goes through public relays, which strangers run. They will see your IP address, but no names, shots or rules.',
	'To avoid them, use --lan on one network, or --relay with a relay of your own.',
] as const;

function peerOf({ peerName }: Status): string {
	return peerName ?? 'your friend';
}

/** What the friend must type. It names the relays only where the usual ones won't do. */
export function joinCommand({ code, route }: Status): string {
	const isUsual = route.usesLan && route.relays.every((url) => publicRelays.includes(url));
	const flags = route.relays.length === 0 ? ['--lan'] : isUsual ? [] : route.relays.map((url) => `--relay ${url}`);
	return ['battleship-tui join', code, ...flags].join(' ');
}

/** Whom a game is against, and all its rules that differ from one game to another. */
export function introduction(status: Status, title: string, rules: Rules): string {
	const { size, ships, moves, scans, scanSize } = rules;
	return [
		`${capitalised(title)} against ${peerOf(status)}: ${size}x${size}, ships ${ships.join(' ')}.`,
		...(canBeDamaged(rules) ? [] : ['One hit sinks a ship.']),
		...houseRuleSentences(rules),
		...(moves > 0 ? [`${counted(moves, 'move')} each.`] : []),
		...(scans > 0 ? [`${counted(scans, 'scan')} of ${scanSize}x${scanSize} each. ${scanWarning(status)}`] : []),
	].join(' ');
}

export function scanWarning(status: Status): string {
	return `${peerOf(status)}'s machine learns where you scan.`;
}

/** What is being waited for, whenever it is not this player. */
export function waitingSentence(status: Status, rules: Rules | null = status.rules): string {
	const { phase, role, peerName, question, isBehind, isPeerSilent, audit } = status;
	const peer = peerOf(status);
	const away = isPeerSilent ? ` ${peer} seems to be away. The game is saved, and can go on later.` : '';
	if (phase === 'connecting') return role === 'guest' && !peerName ? 'Looking for the game...' : 'Connecting...';
	if (isBehind) return `Waiting for ${peer} to send moves that this save lacks.`;
	if (phase === 'inviting') return 'Waiting for your friend to join.';
	if (phase === 'joining') return `Waiting for ${peer} to ${role === 'guest' ? 'let you in' : 'connect'}.${away}`;
	if (phase === 'rematch') return `Waiting for ${peer} to accept the rematch.${away}`;
	if (phase !== 'battle') return `Waiting for ${peer} to place a fleet.${away}`;
	if (audit === 'verified') return `Waiting for ${peer} to receive the result.${away}`;
	if (audit) return `Waiting for ${peer} to reveal the fleet.${away}`;
	if (!question || !rules) return `Waiting for ${peer} to fire.${away}`;
	const asked = question.type === 'shoot' ? `shot at ${makeCell(rules, question.cell)}` : question.type;
	return `Waiting for ${peer} to answer your ${asked}.${away}`;
}

function linkCause({ route, link, role }: Status): string {
	const { fault } = link;
	if (fault?.kind === 'refused') return `Every relay refused or was out of reach (${fault.detail}).`;
	if (fault) return `No relay can be reached (${fault.detail}).`;
	if (route.relays.length > 0) return 'No relay can be reached.';
	return role === 'host' ? 'This machine is on no network.' : 'The host was not found on this network.';
}

/** Null while messages can get through. */
export function linkWarning(status: Status): string | null {
	const { link, route, phase } = status;
	if (!status.isSaved) return 'This game cannot be saved, so nothing is sent. Free some disk space, and it will go on.';
	if (!link.isSettled || link.hasRelay) return null;
	if (!link.hasLan) return `${linkCause(status)} Trying again. You can quit, and go on later.`;
	const isUnexpected = phase === 'inviting' && route.relays.length > 0 && link.fault;
	return isUnexpected ? `${linkCause(status)} Only someone on this network can join.` : null;
}

/** The cause, and the way out. */
export function problemSentence(status: Status): string | null {
	const { problem, role, route, rules, offence } = status;
	const peer = peerOf(status);
	switch (problem) {
		case null:
			return null;
		case 'no-link': {
			if (route.relays.length === 0) {
				const advice =
					role === 'host' ? 'Connect it to one' : 'Check the code, and that the host is waiting on the same network';
				return `${linkCause(status)} ${advice}, or use --relay.`;
			}
			const local = route.usesLan && role === 'guest' ? 'The host was not found on this network. ' : '';
			const advice = status.link.fault?.kind === 'refused' ? 'Try later' : 'Check your connection';
			return `${local}${linkCause(status)} ${advice}, or use --lan or another --relay.`;
		}
		case 'no-game':
			return 'No game has that code. Check the words, and that you use the same --relay or --lan as the host. If the code is old, ask for a new one.';
		case 'full':
			return 'That game is full: its code has been used already. Ask the host for a new one.';
		case 'closed':
			return 'That code is no longer in use: the host has cancelled the game. Ask for a new one.';
		case 'bad-rules':
			return "No game for two can be played by the host's rules. Ask the host to choose others.";
		case 'newer':
			return `${capitalised(peer)} uses a newer protocol. Update battleship-tui, and try again.`;
		case 'left':
			return `${peer} has left, so the game is cancelled. To play again, one of you must host a new game.`;
		case 'accused':
			return `${peer}'s program has ended the game, as it could not accept a message from this one. Playing on from an old copy of a save does that. Host a new game.`;
		case 'cheated':
			return `${rules && offence ? offenceSentence(rules, peer, offence) : ''} The game is off.`;
		case 'old-save':
			return 'This is an old copy of a game that has gone on without it. Continue from the newer copy, or host a new game.';
	}
}

/** Null until the game is over. */
export function auditSentence(status: Status, { rules, seat, outcome, sides }: View): string | null {
	const { audit, offence } = status;
	const peer = peerOf(status);
	if (offence) return `Audit: ${offenceSentence(rules, peer, offence)}`;
	if (audit === 'verified') return 'Audit: every answer checked out.';
	const fact = audit === 'waiting' ? 'has not revealed the fleet yet' : 'did not reveal the fleet';
	const isUncounted = outcome?.winner !== seat && !sides[seat].resigned;
	const consequence = isUncounted
		? `The game does not count${audit === 'waiting' ? ' until then' : ''}.`
		: 'The result counts.';
	return audit && `Unverified: ${peer} ${fact}. ${consequence}`;
}
