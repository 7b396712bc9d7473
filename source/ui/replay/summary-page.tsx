import type { ReactNode } from 'react';
import type { Review } from '../../coach/review.js';
import { capitalised, percent } from '../../engine/text.js';
import { choiceOf, outcomeOf, raceChart, scoreTable } from '../../reports/review-text.js';
import { Frame, frameLines, usualWidth } from '../components/frame.js';
import type { Binding } from '../components/key-bar.js';
import { Lines } from '../components/lines.js';
import { type Look, useLook } from '../look/look.js';
import { type Room, useRoom } from '../room.js';
import { gradeRoles } from './position.js';
import { costliestShots, type ReplayState } from './reducer.js';
import type { Analysis } from './use-review.js';

export function SummaryPage({
	state,
	analysis,
}: {
	readonly state: ReplayState;
	readonly analysis: Analysis;
}): ReactNode {
	const look = useLook();
	const room = useRoom();
	const { playback } = state;
	const { review, turns } = analysis;
	const retries = costliestShots(state, analysis).length;
	const keys: (Binding | false)[] = [
		['Enter', 'replay'],
		retries > 0 && [retries > 1 ? `1-${retries}` : '1', 'try again'],
		playback.isFinished && ['Tab', 'seat', 'minor'],
		['Esc', 'back'],
		['q', 'quit'],
	];
	const lines = review
		? summaryLines(state, analysis, review, look, room)
		: ['', `Judging each shot... ${percent(turns / playback.turns.length)}`];
	return (
		<Frame
			title={`${capitalised(playback.title)} ${look.glyphs.dot} review`}
			keys={keys.filter((it) => it !== false)}
			height={lines.length}
		>
			<Lines lines={lines} />
		</Frame>
	);
}

/** The chart takes the lines that the rest leave, and gives way if they are too few. */
function summaryLines(
	state: ReplayState,
	analysis: Analysis,
	review: Review,
	{ paint, glyphs }: Look,
	room: Room,
): string[] {
	const { playback } = state;
	const seat = state.seat ?? playback.seats[0];
	const width = Math.min(room.columns, usualWidth);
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
	const costliest = costliestShots(state, analysis);
	const lessons = [
		paint.strong(`${playback.names[seat]}: ${costliest.length > 0 ? 'costliest shots' : 'no shot to improve on'}`),
		...costliest.map(
			(shot, place) =>
				`${paint.accent(`${place + 1}`)} Turn ${`${shot.turn.round}`.padEnd(3)} ${paint[gradeRoles[shot.grade]](choiceOf(playback, shot))}`,
		),
	];
	const height = Math.min(19, room.lines - frameLines - scores.length - lessons.length - 2);
	const [key, ...plot] = height >= 5 ? raceChart(playback, review, seat, { width, height }, glyphs.plot) : [];
	const painted = plot.map((line, row) =>
		row === plot.length - 1
			? paint.muted(line)
			: line.replaceAll(glyphs.plot.marks[0], paint.accent(glyphs.plot.marks[0])),
	);
	return [...scores, ...(key ? ['', key, ...painted] : []), '', ...lessons];
}
