import { capitalised } from '../engine/text.js';
import { isAfloat } from '../engine/view.js';
import { learnedLine } from '../text/learned.js';
import { resultSentence } from '../text/result.js';
import type { Mode } from './mode.js';
import { learnerSeat } from './setup.js';

/** A game on this machine, against computers or at one keyboard. */
export const ordinaryMode: Mode = {
	whyNoHints: null,
	title: ({ lineup, view }) => [capitalised(lineup.ruleSet), `turn ${view.round}`],
	result(game, audience) {
		const text = resultSentence(game.view, audience);
		const winner = game.view.outcome?.winner ?? null;
		return { text, tone: winner !== null && (audience.you ?? winner) === winner ? 'triumph' : 'disaster' };
	},
	remark({ lineup, view }, { appraisals, learned }) {
		// The remark's place is held while admiral learns, so that the card doesn't jump.
		if (!appraisals) return learnerSeat(lineup) === null ? null : 'Admiral: ...';
		return learned && learnedLine(view.rules, learned);
	},
	exits: (game) => [game.view.sides.filter(isAfloat).length > 1 && 'watch', 'rematch', 'review'],
};
