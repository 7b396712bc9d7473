import { ruleSets } from '../../engine/rules.js';
import type { Option } from '../../layout/lists.js';
import { type Calendar, calendarOf } from '../../progress/streaks.js';
import { addDays } from '../../storage/dates.js';
import { aboutDaily, gradedScore, monthTitle, streakText } from '../../text/daily.js';
import { muted, warning } from '../../text/notice.js';
import { command, read } from '../core/commands.js';
import { type List, type ListPage, listLogic, newList } from '../core/list.js';
import type { Logic } from '../core/screen.js';

export type Days = List & { readonly type: 'days'; readonly calendar: Calendar & { readonly warning?: string } };

export const newDays: Days = { ...newList, type: 'days', calendar: calendarOf([], { time: 0, utcOffset: 0 }) };

const daysListed = 7;

/** Lists today and the days before it, and any other day whose attempt is unfinished. */
function list({ calendar }: Days): ListPage {
	const { today, attempts, streak } = calendar;
	const recent = Array.from({ length: daysListed }, (_, ago) => addDays(today, -ago));
	const unfinished = attempts.filter(({ result }) => result === 'unfinished').map(({ date }) => date);
	const options = [...new Set([...recent, ...unfinished])].map((date, ago): Option => {
		const attempt = attempts.find((it) => it.date === date);
		const unplayed = date === today ? 'Waiting for you' : 'Not played';
		return {
			// Midnight may pass before the row is chosen, so today's row names no date.
			value: date === today ? 'today' : date,
			name: ['Today', 'Yesterday'][ago] ?? date,
			summary: attempt ? gradedScore(attempt) : unplayed,
		};
	});
	return {
		title: 'Daily fleet',
		groups: [{ title: 'Choose a day', options }],
		notice: calendar.warning
			? warning(calendar.warning)
			: muted(`Streak: ${streakText(streak)}. Only a fleet that you begin on its own day counts.`),
		isLong: true,
		describe(value) {
			const date = value === 'today' ? today : value;
			return {
				title: monthTitle(date),
				paragraphs: [aboutDaily.join(' ')],
				calendar: { date, attempts },
				preview: { rules: ruleSets.classic },
			};
		},
	};
}

export const days: Logic<Days> = listLogic<Days>({
	isPreamble: true,
	list,
	choose: (state, value) => [state, command('open', { type: 'daily', date: value === 'today' ? undefined : value })],
	needs: () => [read('readAttempts')],
	reply: (state, reply) => (reply.type === 'readAttempts' ? { ...state, calendar: reply.value } : state),
});
