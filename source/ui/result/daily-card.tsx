import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrapped } from '../../layout/lines.js';
import type { DailyResult } from '../../progress/streaks.js';
import { calendarKey, monthTitle, parText, streakText, whatNext } from '../../text/daily.js';
import { accuracyText, luckText } from '../../text/review.js';
import { bannerLines, bannerWidth } from '../art/banner.js';
import { paintedCalendar } from '../components/calendar.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import type { CardProps } from './result-card.js';

type Props = Omit<CardProps, 'game' | 'debrief'> & { readonly result: DailyResult; readonly isRated: boolean };

const calendarWidth = 27;

/** How a daily fleet went, and the month around it. As room runs out, the banner goes first, and then the key. */
export function DailyCard({ result, isRated, width, height, progress }: Props): ReactNode {
	const { theme } = useSurface();
	const { paint } = theme;
	const { attempt, accuracy, luck, attempts, streak } = result;
	const room = width - 4;
	const rows = [
		['Shots', `${attempt.shots}, ${attempt.result === 'win' ? parText(attempt.shots, attempt.par) : 'resigned'}`],
		['Accuracy', isRated ? accuracyText(accuracy) : '...'],
		['Luck', !isRated ? '...' : accuracy === null || luck === null ? '-' : luckText(luck)],
		['Streak', streakText(streak)],
	];
	const figures = rows.map(([label, value]) => paint.muted(label.padEnd(10)) + paint.strong(value));
	const calendar = paintedCalendar(attempt.date, attempts, theme);
	const spare = height - figures.length - calendar.length - 4;
	const note = paint.muted(`par ${attempt.par}`);
	if (spare < 0) {
		return (
			<Panel
				title="Result"
				note={note}
				footer={paint.muted(monthTitle(attempt.date))}
				width={width}
				height={height}
				isActive
			>
				<Lines lines={[...figures, ...calendar.slice(Number(spare < -2))]} />
			</Panel>
		);
	}

	const advice = wrapped(whatNext(result), room);
	const key = spare >= advice.length + calendarKey.length ? calendarKey.map((line) => paint.muted(line)) : [];
	const extra = spare - key.length - advice.length;
	const bannerHeight = room >= bannerWidth && extra >= 8 ? Math.min(extra - 4, 14) : 0;
	const gap = extra - bannerHeight >= 3 ? [''] : [];
	const lines = [...gap, ...figures, ...gap, ...(extra >= 0 ? advice : [])];
	const resultHeight = bannerHeight + lines.length + 2;
	const isWin = attempt.result === 'win';
	return (
		<Box flexDirection="column">
			<Panel title="Result" note={note} width={width} height={resultHeight} isActive>
				{bannerHeight > 0 && (
					<Picture width={room} lines={bannerLines({ isWin, width: room, lines: bannerHeight, progress }, theme)} />
				)}
				<Lines lines={lines} />
			</Panel>
			<Panel title={monthTitle(attempt.date)} width={width} height={height - resultHeight}>
				<Box flexGrow={1} alignItems="center" justifyContent="center">
					<Picture width={calendarWidth} lines={[...calendar, ...gap, ...key]} />
				</Box>
			</Panel>
		</Box>
	);
}
