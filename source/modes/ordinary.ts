import type { BuiltInName } from '../agents/spec.js';
import { capitalised } from '../engine/text.js';
import { isAfloat } from '../engine/view.js';
import { botsFor } from '../progress/ladder.js';
import { learnedLine } from '../text/learned.js';
import { resultSentence } from '../text/result.js';
import type { Mode } from './mode.js';
import { learnerSeat } from './setup.js';
import type { Snapshot } from './snapshot.js';

/** A game on this machine, against computers or at one keyboard. */
export const ordinaryMode: Mode = {
	whyNoHints: null,
	title: ({ lineup, view }) => [capitalised(lineup.ruleSet), `turn ${view.round}`],
	result(game, audience) {
		const [text, next] = [resultSentence(game.view, audience), levelAfter(game)];
		if (next) return { text: `${text} Ready for ${capitalised(next)}? Press n.`, tone: 'triumph' };
		const winner = game.view.outcome?.winner ?? null;
		return { text, tone: winner !== null && (audience.you ?? winner) === winner ? 'triumph' : 'disaster' };
	},
	remark({ lineup, view }, { ratings, learned }) {
		// The remark's place is held while admiral learns, so that the card doesn't jump.
		if (!ratings) return learnerSeat(lineup) === null ? null : 'Admiral: ...';
		return learned && learnedLine(view.rules, learned);
	},
	exits: (game) => [
		levelAfter(game) !== null && 'next-level',
		game.view.sides.filter(isAfloat).length > 1 && 'watch',
		'rematch',
		'review',
	],
};

/** Gives the level above, after a win without hints against built-in bots of one level. */
export function levelAfter({ lineup, view, isAssisted }: Snapshot): BuiltInName | null {
	const [own, ...others] = lineup.seats;
	if (own !== 'human' || view?.outcome?.winner !== 0 || isAssisted || new Set(others).size > 1) return null;
	const bots = botsFor(lineup.rules);
	return bots.find((_, level) => level > 0 && bots[level - 1] === others[0]) ?? null;
}
