import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrapped } from '../../layout/lines.js';
import type { Debrief } from '../../modes/snapshot.js';
import { madePar } from '../../progress/golf.js';
import type { DailyResult } from '../../progress/streaks.js';
import { accountSentence } from '../../text/account.js';
import { calendarKey, gradeText, monthTitle, parText, peopleSentence, streakText, whatNext } from '../../text/daily.js';
import { changeNotes, changeText } from '../../text/rating.js';
import { bannerLines, fitsBanner } from '../art/banner.js';
import { calendarWidth, paintedCalendar } from '../components/calendar.js';
import { Lines } from '../components/lines.js';
import { Picture } from '../components/picture.js';
import { Section } from '../components/section.js';
import { spreadLines } from '../components/spread.js';
import { useSurface } from '../components/surface.js';
import { type CardProps, verdictLines } from './result-card.js';

type Props = Omit<CardProps, 'game' | 'debrief'> &
	Pick<Debrief, 'rating'> & { readonly result: DailyResult; readonly isAppraised: boolean };

/** The heading, a line of bars, their counts and their names. */
const leastSpread = 4;

/** How a daily fleet went, the player's other scores, and the month. Each part is left out once the room has run out. */
export function DailyCard({ result, rating, isAppraised, width, height, progress }: Props): ReactNode {
	const { theme } = useSurface();
	const { paint } = theme;
	const { attempt, account, attempts, streak } = result;
	const isSunk = attempt.result === 'win';
	const row = (label: string, value: string): string => paint.muted(label.padEnd(10)) + paint.strong(value);
	const verdict = isAppraised ? (account ? accountSentence(account) : '') : '...';
	const figures = [
		row('Shots', `${attempt.shots}, ${isSunk ? parText(attempt.shots, attempt.par) : 'resigned'}`),
		...(isSunk ? wrapped(peopleSentence(attempt.shots), width) : []),
		...verdictLines(verdict, width),
		...(rating || !isAppraised ? [row('Rating', rating ? changeText(rating) : '...')] : []),
		...(rating ? changeNotes(rating) : []),
		row('Streak', streakText(streak)),
	];
	const calendar = paintedCalendar(attempt.date, attempts, theme);
	const advice = wrapped(whatNext(result), width);
	let left = height - figures.length - 1;
	function take(lines: number): number {
		const taken = lines <= left ? lines : 0;
		left -= taken;
		return taken;
	}
	const leastSpreadTaken = take(leastSpread);
	const leastBanner = madePar(attempt) && fitsBanner(width, left, theme) ? take(theme.hasPixels ? 3 : 5) : 0;
	const month = take(calendar.length + 1);
	const text = take(advice.length) > 0 ? [...figures, ...advice] : figures;
	const key = month > 0 && take(calendarKey.length) > 0 ? calendarKey.map((line) => paint.muted(line)) : [];
	const lines = leastBanner && leastBanner + take(Math.min(left, 8));
	const spread = leastSpreadTaken && leastSpreadTaken + take(Math.min(left, 4));
	const title = isSunk ? gradeText(attempt) : 'Result';
	const centred = (picture: readonly string[]): ReactNode => (
		<Box justifyContent="center">
			<Picture width={calendarWidth} lines={picture} />
		</Box>
	);
	return (
		<>
			<Section
				title={title}
				note={paint.muted(`par ${attempt.par}`)}
				width={width}
				height={lines + text.length + 1}
				isActive
			>
				{lines > 0 && (
					<Picture width={width} lines={bannerLines({ isWin: true, title, width, lines, progress }, theme)} />
				)}
				<Lines lines={text} />
			</Section>
			{spread > 0 && (
				<Section title="Your scores" width={width} height={spread}>
					{centred(spreadLines(attempts, spread - 1, theme, attempt))}
				</Section>
			)}
			{month > 0 && (
				<Section title={monthTitle(attempt.date)} width={width} height={month + key.length}>
					{centred([...calendar, ...key])}
				</Section>
			)}
		</>
	);
}
