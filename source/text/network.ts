import { makeCell } from '../engine/notation.js';
import { canBeDamaged, conventionsOf, type Rules } from '../engine/rules.js';
import { capitalised, counted } from '../engine/text.js';
import type { View } from '../engine/view.js';
import { offenceSentence } from '../net/offence.js';
import { isPublicRelay, publicRelays } from '../net/relays/public-relays.js';
import type { Status } from '../net/status.js';
import { houseRuleSentences } from './descriptions.js';
import { linkWarning, noLinkSentence } from './link.js';

// What both front ends say of a game across machines.

function peerOf({ peerName }: Status): string {
	return peerName ?? 'your friend';
}

/** The last game is over, and the two have not both asked for another. */
export function awaitsNextGame({ phase }: Status): boolean {
	return phase === 'between' || phase === 'rematch';
}

/** What the friend must type. It names the relays only where the usual ones won't do. */
export function joinCommand({ code, route: { relays, usesLan } }: Status): string {
	const isUsual = usesLan && relays.every(isPublicRelay) && relays.some((url) => publicRelays.includes(url));
	const flags = relays.length === 0 ? ['--lan'] : isUsual ? [] : relays.map((url) => `--relay ${url}`);
	return ['battleship-tui join', code, ...flags].join(' ');
}

/** Whom a game is against, and all its rules that differ from one game to another. */
export function introduction(status: Status, title: string, rules: Rules): string {
	const { size, ships, moves, scans, scanSize } = rules;
	return [
		...(status.areRulesKept ? ['You did not both ask for the same rules, so they stay as they were.'] : []),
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

/** Names this player's shot or scan that has no answer yet, or else their last move. */
function lastMove({ question }: Status, rules: Rules | null): string {
	if (!question || !rules) return 'last move';
	return question.type === 'shoot' ? `shot at ${makeCell(rules, question.cell)}` : question.type;
}

export function unsentMove(status: Status, rules: Rules | null = status.rules): string | null {
	return status.isUnsent && !status.problem ? `Your ${lastMove(status, rules)} has not been sent.` : null;
}

/** It is said on leaving, in place of the usual word that the game is saved. */
export function unsentSentence(status: Status, rules: Rules | null = status.rules): string | null {
	const unsent = unsentMove(status, rules);
	return unsent && `${unsent}\nIt is saved. To send it, continue the game with "battleship-tui resume".`;
}

function absence(status: Status): string {
	const { hasPeerClosed, isPeerSilent, link } = status;
	if (hasPeerClosed) return ` ${peerOf(status)} has closed the game.`;
	// A silence says nothing of the other player while messages are late, or don't get out at all.
	const isAway = isPeerSilent && !link.isSlowed && (link.hasRelay || link.hasLan);
	return isAway ? ` ${peerOf(status)} seems to be away. The game is saved, and can go on later.` : '';
}

/** What is being waited for, whenever it is not this player. */
export function waitingSentence(status: Status, rules: Rules | null = status.rules): string {
	const { phase, role, peerName, question, isBehind, audit } = status;
	const [peer, away] = [peerOf(status), absence(status)];
	if (isBehind)
		return `This save is damaged or behind. Waiting for ${peer} to send the moves that it lacks. If they never come, put the game away.`;
	if (phase === 'connecting') return role === 'guest' && !peerName ? 'Looking for the game...' : 'Connecting...';
	const unsent = linkWarning(status) && unsentMove(status, rules);
	if (unsent) return unsent;
	if (phase === 'inviting') return 'Waiting for your friend to join.';
	if (phase === 'joining') return `Waiting for ${peer} to ${role === 'guest' ? 'let you in' : 'connect'}.${away}`;
	if (awaitsNextGame(status)) return `Waiting for ${peer} to accept the rematch.${away}`;
	const isDealt = rules !== null && conventionsOf(rules).dealtFleets;
	if (phase !== 'battle') return `Waiting for ${peer} to ${isDealt ? 'start' : 'place a fleet'}.${away}`;
	if (audit === 'verified') return `Waiting for ${peer} to receive the result.${away}`;
	if (audit) return `Waiting for ${peer} to reveal the fleet.${away}`;
	return `Waiting for ${peer} to ${question ? `answer your ${lastMove(status, rules)}` : 'fire'}.${away}`;
}

/** It calls the player back to a game in which their wait has ended. */
export function alertSentence(status: Status): string {
	if (status.offer) return `${peerOf(status)} wants to play again`;
	return status.turn ? `Your turn against ${peerOf(status)}` : `Your game against ${peerOf(status)} has ended`;
}

export const putAwayNote = 'Its file is kept, in the folder "put-away".';

/** Asks whether to leave the series for good, in the way that the status allows. */
export function leavingQuestion(status: Status): string {
	const { leaving } = status;
	if (leaving === 'put-away') return `Put this game away, with no result? ${putAwayNote}`;
	if (leaving === 'abandon') return 'Abandon this game for good, with no result? Another will need a new code.';
	if (leaving === 'stop-waiting')
		return 'Stop waiting for good? If your friend lacks the result, they may never get it.';
	return awaitsNextGame(status)
		? 'End this series for both of you? Another game will need a new code.'
		: 'Cancel this game for both of you?';
}

/** The cause, and the way out. */
export function problemSentence(status: Status): string | null {
	const { problem, phase, rules, offence } = status;
	const peer = peerOf(status);
	switch (problem) {
		case null:
			return null;
		case 'no-link':
			return noLinkSentence(status);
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
		case 'left': {
			const what = awaitsNextGame(status)
				? 'ended the series'
				: phase === 'battle'
					? 'abandoned the game, so it has no result'
					: 'left, so the game is cancelled';
			return `${peer} has ${what}. To play again, one of you must host a new game.`;
		}
		case 'accused':
			return `${peer}'s program has stopped the game, as the two programs disagree. Neither can prove which is right, so there is no result. The game is kept.`;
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
	const isUncounted = outcome?.winner !== seat || sides[1 - seat].resigned;
	const consequence = isUncounted
		? `The game does not count${audit === 'waiting' ? ' until then' : ''}.`
		: 'The result counts.';
	return audit && `Unverified: ${peer} ${fact}. ${consequence}`;
}
