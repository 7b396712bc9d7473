import type { ReactNode } from 'react';
import { DailyCard } from './daily-card.js';
import { type CardProps, ResultCard } from './result-card.js';

/** Shows the part of a debrief that suits its game: a daily fleet's calendar, or else the figures. */
export function ResultView(props: CardProps): ReactNode {
	const { daily, appraisals, rating } = props.debrief;
	return daily ? (
		<DailyCard {...props} result={daily} rating={rating} isAppraised={appraisals !== null} />
	) : (
		<ResultCard {...props} />
	);
}
