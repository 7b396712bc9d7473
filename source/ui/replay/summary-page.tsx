import type { ReactNode } from 'react';
import type { Review } from '../../coach/review.js';
import { capitalised, percent } from '../../engine/text.js';
import { choiceOf, outcomeOf, raceChart, scoreTable } from '../../text/review.js';
import { Frame, frameLines } from '../components/frame.js';

import { Lines } from '../components/lines.js';
import { type Theme, useTheme } from '../theme/theme.js';
import { useViewport, type Viewport } from '../viewport.js';
import { gradeRoles } from './position.js';
import { costliestShots, type PageProps, type ReplayState } from './reducer.js';

export function SummaryPage({ state, keys }: PageProps): ReactNode {
	const theme = useTheme();
	const viewport = useViewport();
	const { playback } = state;
	const { review, turns } = state.progress;
	const lines = review
		? summaryLines(state, review, theme, viewport)
		: ['', `Judging each shot... ${percent(turns / playback.turns.length)}`];
	return (
		<Frame title={`${capitalised(playback.title)} ${theme.glyphs.dot} review`} keys={keys}>
			<Lines lines={lines} />
		</Frame>
	);
}

/** The chart takes the lines that the rest leave, and gives way if they are too few. */
function summaryLines(state: ReplayState, review: Review, { paint, glyphs }: Theme, viewport: Viewport): string[] {
	const { playback } = state;
	const seat = state.seat ?? playback.seats[0];
	const width = viewport.columns;
	const cards = review.scorecards.filter((card) => review.scorecards.length < 4 || card.seat === seat);
	const [heading, ...rows] = scoreTable(playback, cards, width >= 74);
	const scores = [
		paint.strong(outcomeOf(playback)),
		paint.muted(heading),
		...rows.map((row, place) => (cards[place].seat === seat ? paint.accent(row) : row)),
		paint.muted(
			width >= 74
				? 'Accuracy judges the choices. Luck is the hits beyond what their chances gave.'
				: 'Luck: hits beyond what the chances gave.',
		),
	];
	const costliest = costliestShots(state);
	const lessons = [
		paint.strong(`${playback.names[seat]}: ${costliest.length > 0 ? 'costliest shots' : 'no shot to improve on'}`),
		...costliest.map(
			(shot, place) =>
				`${paint.accent(`${place + 1}`)} Turn ${`${shot.turn.round}`.padEnd(3)} ${paint[gradeRoles[shot.grade]](choiceOf(playback, shot))}`,
		),
	];
	const height = Math.min(19, viewport.lines - frameLines - scores.length - lessons.length - 2);
	const [key, ...plot] = height >= 5 ? raceChart(playback, review, seat, { width, height }, glyphs.plot) : [];
	const painted = plot.map((line, row) =>
		row === plot.length - 1
			? paint.muted(line)
			: line.replaceAll(glyphs.plot.marks[0], paint.accent(glyphs.plot.marks[0])),
	);
	return [...scores, ...(key ? ['', key, ...painted] : []), '', ...lessons];
}
