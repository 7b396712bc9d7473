import { latestOf } from '../engine/log.js';
import { isMyTurn } from '../engine/view.js';
import type { Status } from '../net/status.js';
import {
	auditSentence,
	introduction,
	linkWarning,
	problemSentence,
	scanWarning,
	waitingSentence,
} from '../text/network.js';
import { muted, strong, warning } from '../text/notice.js';
import type { Mode } from './mode.js';
import { ordinaryMode } from './ordinary.js';
import { isDealt } from './setup.js';
import type { Snapshot } from './snapshot.js';

/** A game against a friend on another machine. */
export const networkMode: Mode = {
	whyNoHints: 'Hints are off in a game across machines.',
	title: ordinaryMode.title,
	turn(game, usual) {
		const { lineup, view } = game;
		const status = statusOf(game);
		const trouble = linkWarning(status);
		if (trouble) return warning(trouble);
		const turn = isMyTurn(view) ? usual : (status.isPeerSilent ? warning : muted)(waitingSentence(status, view.rules));
		// With a dealt or a random fleet, this is the first that a guest sees of the game.
		const isFirst = isDealt(lineup) && !status.question && latestOf(view.log, 60).every(({ by }) => by !== view.seat);
		return isFirst ? strong(`${introduction(status, lineup.ruleSet, view.rules)} ${turn.text}`) : turn;
	},
	// A person may take days, so a key that waited for them would fire long after it was meant.
	whyNotNow: (game) => `Not your turn yet. ${waitingSentence(statusOf(game), game.view.rules)}`,
	obstacle: (game) => problemSentence(statusOf(game)),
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
			status.audit === 'verified' && !status.hasPeerLeft && 'rematch',
			game.hasRecord && 'review',
			isKeptWaiting(status) && 'give-up',
		];
	},
};

function statusOf({ status }: Snapshot): Status {
	if (!status) throw new Error('The game is not across machines.');
	return status;
}

function isKeptWaiting({ isConcluded, audit, isPeerSilent }: Status): boolean {
	return !isConcluded && (audit === 'waiting' || isPeerSilent);
}

function peerNews(status: Status): string | false {
	if (isKeptWaiting(status)) return linkWarning(status) ?? waitingSentence(status);
	if (status.hasPeerLeft) return `${status.peerName} has left.`;
	return status.isRematchOffered && `${status.peerName} wants a rematch: press r.`;
}
