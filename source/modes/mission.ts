import { counted } from '../engine/text.js';
import { isAfloat, shotsFired } from '../engine/view.js';
import { type MatchScore, meetsGoal } from '../progress/campaign.js';
import { isFiredInOrder } from '../progress/in-order.js';
import { type Mission, numberOf } from '../progress/missions.js';
import { goalText, missionTitle, sortieSentence } from '../text/campaign.js';
import { strong, warning } from '../text/notice.js';
import { resultSentence } from '../text/result.js';
import type { Mode } from './mode.js';
import { ordinaryMode } from './ordinary.js';
import type { VisibleSnapshot } from './snapshot.js';

/** One game of the campaign. */
export function missionMode(mission: Mission): Mode {
	const { wins, shots: limit } = mission.goal;
	return {
		whyNoHints: 'Hints are off in the campaign. The review has them once the game is over.',
		resignation: wins > 1 ? " this game, and this match's stars for shooting" : ', and earn no star for this try',
		// A match needs the room for its score.
		title: ({ view }) =>
			wins > 1 && !view.outcome ? [] : [`${numberOf(mission)}. ${mission.title}`, `turn ${view.round}`],
		introduction: () => `${missionTitle(mission)}. ${mission.story} ${mission.lesson}\nGoal: ${goalText(mission)}.`,
		turn({ view }, usual, isAiming) {
			const fired = shotsFired(view).length;
			if (fired === 0 && usual.tone === 'strong' && view.round === 1 && !isAiming) return strong(mission.lesson);
			if (limit === undefined) return usual;
			if (fired < limit) return strong(`${counted(limit - fired, 'shot')} left of ${limit}.`);
			return warning(`Your ${limit} shots are spent. Finish the hunt: good shooting still earns a star.`);
		},
		result(game, audience) {
			const { view } = game;
			const fired = shotsFired(view).length;
			const isMet = hasMetGoal(mission, game);
			const tone = isMet ? 'triumph' : 'disaster';
			if (isFiredInOrder(view))
				return { text: 'Firing from one cell to the next does not count. Spread your search.', tone };
			if (wins > 1) return { text: matchSentence(scoreAfter(mission, game), wins, isMet), tone };
			if (!view.sides.some(isAfloat)) return { text: 'The last fleets sank in the same round, so nobody wins.', tone };
			if (limit === undefined) return { text: resultSentence(view, audience), tone };
			if (view.outcome?.winner !== view.seat) return { text: 'You gave up the hunt.', tone };
			return { text: `Sunk in ${fired} shots${isMet ? `, within your ${limit}!` : `, and you had ${limit}.`}`, tone };
		},
		isSuccess: (game) => hasMetGoal(mission, game),
		lastLine(game, audience) {
			return this.result(game, audience).text;
		},
		remark(game, debrief) {
			if (wins > 1) return ordinaryMode.remark?.(game, debrief) ?? null;
			return debrief.mission ? sortieSentence(debrief.mission) : debrief.appraisals ? null : '...';
		},
		exits(game) {
			const [won, lost] = scoreAfter(mission, game);
			if (wins === 1) return ['chart', 'retry', 'review'];
			// A new match begins from the chart, which explains any head start.
			return [won === wins ? 'ending' : lost === wins ? 'chart' : 'next-game', 'review'];
		},
	};
}

function hasMetGoal(mission: Mission, { view }: VisibleSnapshot): boolean {
	const result = view.outcome?.winner === view.seat ? 'win' : 'loss';
	return meetsGoal(mission, { result, shots: shotsFired(view).length, isInOrder: isFiredInOrder(view) });
}

function scoreAfter(mission: Mission, game: VisibleSnapshot): MatchScore {
	const [won, lost] = game.lineup.series?.wins ?? [0, 0];
	return hasMetGoal(mission, game) ? [won + 1, lost] : [won, lost + 1];
}

function matchSentence([won, lost]: MatchScore, wins: number, isWin: boolean): string {
	if (won === wins) return `The Admiral strikes its flag! You win the match ${won}-${lost}.`;
	if (lost === wins) return `The Admiral wins the match ${lost}-${won}.`;
	return `${isWin ? 'You win this game!' : 'You lose this game.'} You ${won}, Admiral ${lost}; first to ${wins}.`;
}
