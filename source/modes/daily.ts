import { madePar } from '../progress/golf.js';
import { attemptOf } from '../progress/streaks.js';
import type { Daily } from '../storage/formats.js';
import { challengeOf, gradedScore, gradeText, scoreText, shareLines } from '../text/daily.js';
import { strong } from '../text/notice.js';
import type { Mode } from './mode.js';

/** A player's one attempt at a day's fleet. */
export function dailyMode(daily: Daily): Mode {
	return {
		whyNoHints: 'Hints are off for the daily fleet.',
		resignation: ', and give up this day',
		title: () => ['Daily', daily.date],
		introduction: ({ view }) =>
			`The daily fleet of ${daily.date}. ${view?.outcome ? 'You have had your attempt.' : `${challengeOf(daily)} Resigning uses up your one attempt.`}`,
		turn: ({ view }) => strong(view.round === 1 ? challengeOf(daily) : `Shot ${view.round}. Par is ${daily.par}.`),
		result({ view }) {
			const attempt = attemptOf(daily, view);
			if (attempt.result !== 'win') return { text: `You ${scoreText(attempt)}.`, tone: 'disaster' };
			return madePar(attempt)
				? { text: `${gradeText(attempt)}! ${scoreText(attempt)}.`, tone: 'triumph' }
				: strong(`${gradedScore(attempt)}.`);
		},
		lastLine(game, audience, isScript) {
			// A script may be waiting for the usual line, whatever the grade.
			return isScript || madePar(attemptOf(daily, game.view)) ? null : this.result(game, audience).text;
		},
		share: (debrief, isAscii) => debrief.daily && shareLines(debrief.daily, isAscii).join('\n'),
		exits: () => ['review', 'days'],
	};
}
