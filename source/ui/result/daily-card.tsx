import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrapped } from '../../layout/lines.js';
import type { DailyResult } from '../../progress/streaks.js';
import { accountSentence } from '../../text/account.js';
import { calendarKey, monthTitle, parText, streakText, whatNext } from '../../text/daily.js';
import { bannerLines, fitsBanner } from '../art/banner.js';
import { paintedCalendar } from '../components/calendar.js';
import { Lines } from '../components/lines.js';
import { Picture } from '../components/picture.js';
import { Section } from '../components/section.js';
import { useSurface } from '../components/surface.js';
import { type CardProps, verdictLines } from './result-card.js';

type Props = Omit<CardProps, 'game' | 'debrief'> & { readonly result: DailyResult; readonly isRated: boolean };

const calendarWidth = 27;

/** How a daily fleet went, and the month around it. As room runs out, the banner goes first, and then the key. */
export function DailyCard({ result, isRated, width, height, progress }: Props): ReactNode {
	const { theme } = useSurface();
	const { paint } = theme;
	const { attempt, account, attempts, streak } = result;
	const rows = [
		['Shots', `${attempt.shots}, ${attempt.result === 'win' ? parText(attempt.shots, attempt.par) : 'resigned'}`],
		['Streak', streakText(streak)],
	];
	const [shots, days] = rows.map(([label, value]) => paint.muted(label.padEnd(10)) + paint.strong(value));
	const verdict = isRated ? (account ? accountSentence(account) : '') : '...';
	const figures = [shots, ...verdictLines(verdict, width).map((line) => paint.strong(line)), days];
	const calendar = paintedCalendar(attempt.date, attempts, theme);
	const [note, month] = [paint.muted(`par ${attempt.par}`), monthTitle(attempt.date)];
	const spare = height - figures.length - calendar.length - 2;
	const advice = wrapped(whatNext(result), width);
	const text = spare >= advice.length ? [...figures, ...advice] : figures;
	const left = height - text.length - calendar.length - 2;
	const key = left >= calendarKey.length ? calendarKey.map((line) => paint.muted(line)) : [];
	const extra = left - key.length;
	const gap = extra >= 9 || (extra >= 2 && !fitsBanner(width, extra, theme)) ? [''] : [];
	const lines = Math.min(extra - 2 * gap.length, 14);
	const isWin = attempt.result === 'win';
	const banner = fitsBanner(width, lines, theme) ? bannerLines({ isWin, width, lines, progress }, theme) : [];
	const resultHeight = banner.length + text.length + 2 * gap.length + 1;
	return (
		<>
			<Section title="Result" note={note} width={width} height={resultHeight} isActive>
				{banner.length > 0 && <Picture width={width} lines={banner} />}
				<Lines lines={[...gap, ...text]} />
			</Section>
			<Section title={month} width={width} height={height - resultHeight}>
				<Box justifyContent="center">
					<Picture width={calendarWidth} lines={[...calendar.slice(Number(spare < 0)), ...key]} />
				</Box>
			</Section>
		</>
	);
}
