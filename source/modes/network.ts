import { latestOf } from '../engine/log.js';
import { sameRules } from '../engine/rules.js';
import { isMyTurn } from '../engine/view.js';
import type { Status } from '../net/status.js';
import { linkWarning } from '../text/link.js';
import {
	auditSentence,
	introduction,
	leavingQuestion,
	problemSentence,
	scanWarning,
	unsentMove,
	waitingSentence,
} from '../text/network.js';
import { muted, strong, warning } from '../text/notice.js';
import { seriesText } from '../text/result.js';
import type { Mode } from './mode.js';
import { ordinaryMode } from './ordinary.js';
import { humanSeats, isDealt, type Lineup, seatNames, titleOf } from './setup.js';
import type { Snapshot } from './snapshot.js';

/** A game against a friend on another machine. */
export const networkMode: Mode = {
	whyNoHints: 'Hints are off in a game across machines.',
	title: ordinaryMode.title,
	turn(game, usual) {
		const { lineup, view } = game;
		const status = statusOf(game);
		const trouble = linkWarning(status, isMyTurn(view));
		const closed = status.hasPeerClosed ? ` ${status.peerName} has closed the game.` : '';
		const turn = isMyTurn(view)
			? { ...usual, text: usual.text + closed }
			: (status.isPeerSilent || status.hasPeerClosed || status.isBehind ? warning : muted)(
					waitingSentence(status, view.rules),
				);
		if (trouble) return warning(`${turn.text} ${trouble}`);
		// With a dealt or a random fleet, this is the first that a guest sees of the game.
		const isFirst = isDealt(lineup) && !status.question && latestOf(view.log, 60).every(({ by }) => by !== view.seat);
		return isFirst ? strong(`${introduction(status, lineup.ruleSet, view.rules)} ${turn.text}`) : turn;
	},
	// A person may take days, so a key that waited for them would fire long after it was meant.
	whyNotNow: (game) => `Not your turn yet. ${waitingSentence(statusOf(game), game.view.rules)}`,
	obstacle: (game) => problemSentence(statusOf(game)),
	isUnderWay(game) {
		const { question, problem, isBehind } = statusOf(game);
		return question !== null || problem !== null || isBehind;
	},
	wayOut(game) {
		const status = statusOf(game);
		const { leaving } = status;
		return (
			leaving && { name: leaving.replace('-', ' '), question: leavingQuestion(status), isOnly: leaving !== 'abandon' }
		);
	},
	unsent: (game) => unsentMove(statusOf(game), game.view.rules),
	scanWarning: (game) => scanWarning(statusOf(game)),
	result(game, audience) {
		const status = statusOf(game);
		const { text, tone } = ordinaryMode.result(game, audience);
		if (status.offence) return { text: `You win! ${auditSentence(status, game.view)}`, tone };
		return { text: [text, peerNews(status)].filter(Boolean).join(' '), tone };
	},
	remark: (game) => auditSentence(statusOf(game), game.view),
	exits(game) {
		const status = statusOf(game);
		return [
			status.canPlayAgain && 'rematch',
			status.canPlayAgain && status.isConcluded && !status.offer && 'other-rules',
			game.hasRecord && 'review',
			isKeptWaiting(status) && 'give-up',
		];
	},
};

/** Says that the friend has asked for another game, and by which rules. */
export function offerSentence(status: Status): string | null {
	const { offer, peerName } = status;
	return offer && `${peerName} wants to play again. ${introduction(status, titleOf('melee', offer), offer)}`;
}

export function scoreSentence(lineup: Lineup): string | null {
	const people = humanSeats(lineup);
	return lineup.series
		? `Series: ${seriesText(lineup.series, { names: seatNames(lineup), you: people[0] }, people)}.`
		: null;
}

function statusOf({ status }: Snapshot): Status {
	if (!status) throw new Error('The game is not across machines.');
	return status;
}

function isKeptWaiting({ isConcluded, audit, isPeerSilent, hasPeerClosed }: Status): boolean {
	return !isConcluded && (audit === 'waiting' || isPeerSilent || hasPeerClosed);
}

function peerNews(status: Status): string | false {
	const { peerName, offer, rules } = status;
	if (isKeptWaiting(status)) return [waitingSentence(status), linkWarning(status)].filter(Boolean).join(' ');
	if (status.hasPeerLeft) return `${peerName} has left.`;
	if (offer && rules)
		return `${peerName} wants ${sameRules(offer, rules) ? 'a rematch' : `a ${titleOf('melee', offer)} game next`}: press r.`;
	return status.hasPeerClosed && `${peerName} has closed the game.`;
}
