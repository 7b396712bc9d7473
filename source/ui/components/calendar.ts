import type { Attempt } from '../../progress/streaks.js';
import { calendarLines, type DayState } from '../../text/daily.js';
import type { Tone } from '../../text/notice.js';
import type { Theme } from '../theme/theme.js';

export const calendarWidth = 27;

const tones: Readonly<Record<DayState, Tone>> = {
	under: 'good',
	over: 'accent',
	uncounted: 'text',
	unfinished: 'warning',
	unplayed: 'muted',
};

/** The date's month, in which that day stands out. */
export function paintedCalendar(date: string, attempts: readonly Attempt[], { paint }: Theme): string[] {
	const [weekdays, ...weeks] = calendarLines(date, attempts, (text, state, day) =>
		paint[day === date ? 'badge' : tones[state]](text),
	);
	return [paint.strong(weekdays), ...weeks];
}
