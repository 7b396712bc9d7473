import { type ReactNode, useState } from 'react';
import { ruleSets } from '../../engine/rules.js';
import { capitalised, counted } from '../../engine/text.js';
import { readAttempts } from '../../history/results.js';
import { streakOf } from '../../progress/streaks.js';
import { addDays, dateOf, momentAt } from '../../storage/dates.js';
import { aboutDaily, calendarKey, monthTitle, scoreText, streakText } from '../../text/daily.js';
import type { Option } from '../components/choice.js';
import type { Notice } from '../components/frame.js';
import type { Details } from '../menu/details.js';
import { ListScreen } from '../menu/list-screen.js';
import { previewOf } from '../menu/preview.js';
import { useTheme } from '../theme/theme.js';
import { paintedCalendar } from './calendar.js';

type Props = { readonly warning?: string; readonly onChoose: (date?: string) => void; readonly onBack: () => void };

const daysListed = 7;

/** Today and the days before it, and any other day whose attempt is unfinished. */
export function DailyMenu({ warning, onChoose, onBack }: Props): ReactNode {
	const theme = useTheme();
	const [{ now, attempts, warning: damage }] = useState(() => ({ now: momentAt(), ...readAttempts() }));
	const trouble = warning ?? damage;
	const today = dateOf(now);
	const streak = streakText(streakOf(attempts, now));
	const recent = Array.from({ length: daysListed }, (_, back) => addDays(today, -back));
	const unfinished = attempts.filter(({ result }) => result === 'unfinished').map(({ date }) => date);
	const options = [...new Set([...recent, ...unfinished])].map((date, back): Option<string> => {
		const attempt = attempts.find((it) => it.date === date);
		const unplayed = date === today ? 'Waiting for you' : 'Not played';
		return {
			value: date,
			name: ['Today', 'Yesterday'][back] ?? date,
			summary: attempt ? capitalised(scoreText(attempt)) : unplayed,
		};
	});

	function describe(date: string): Details {
		const calendar = paintedCalendar(date, attempts, theme).join('\n');
		const key = theme.paint.muted(calendarKey.join('  '));
		return {
			title: monthTitle(date),
			paragraphs: [aboutDaily.join(' '), calendar, key],
			scene: previewOf(ruleSets.classic),
		};
	}

	const notice: Notice = {
		text: `Streak: ${streak}. Only a fleet that you begin on its own day counts.`,
		role: 'muted',
	};
	return (
		<ListScreen
			title="Daily fleet"
			groups={[{ title: 'Choose a day', options }]}
			notice={trouble ? { text: trouble, role: 'warning' } : notice}
			isLong
			describe={describe}
			// Midnight may have passed since the list was made.
			onChoose={(date) => onChoose(date === today && !attempts.some((it) => it.date === date) ? undefined : date)}
			onBack={onBack}
		/>
	);
}

/** For the first screen. It speaks only to someone who has a streak to keep. */
export function dailyReminder(): Notice | null {
	const [now, { attempts }] = [momentAt(), readAttempts()];
	const { current } = streakOf(attempts, now);
	if (current === 0 || attempts.some(({ date, result }) => date === dateOf(now) && result !== 'unfinished'))
		return null;
	return { text: `Today's fleet is waiting. Your streak is ${counted(current, 'day')}.`, role: 'accent' };
}
