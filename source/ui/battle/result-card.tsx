import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Rating } from '../../coach/review.js';
import { entriesOf } from '../../engine/log.js';
import { isHit } from '../../engine/observation.js';
import { placesIn } from '../../engine/places.js';
import { capitalised, counted } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import { humanSeats, learnerSeat, seriesAfter } from '../../modes/setup.js';
import type { Status } from '../../net/status.js';
import { levelAfter } from '../../progress/ladder.js';
import type { PersonalBest } from '../../session/saver.js';
import type { Session } from '../../session/session.js';
import { learnedLine } from '../../text/learned.js';
import { type Audience, nameOf, rankText } from '../../text/narration.js';
import { auditSentence } from '../../text/network.js';
import { seriesText } from '../../text/result.js';
import { accuracyText, luckText } from '../../text/review.js';
import { Lines, padded, shortened } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { type Theme, useTheme } from '../theme/theme.js';
import { useAnswer } from '../use-answer.js';
import { bannerLines, bannerWidth } from './banner.js';
import { figuresSize, layOutRemark } from './remark-layout.js';

type Props = {
	readonly session: Session;
	readonly view: View;
	readonly audience: Audience;
	readonly network?: Status;
	readonly width: number;
	readonly height: number;
	/** How far it has come in, from 0 to 1. */
	readonly progress: number;
};

type Row = readonly [label: string, value: string];

/** How the game went. The coach's figures are filled in when they are ready. */
export function ResultCard({ session, view, audience, network, width, height, progress }: Props): ReactNode {
	const theme = useTheme();
	const { paint } = theme;
	const people = humanSeats(session.setup);
	const report = useAnswer(people.length > 0 && session.hasRecord ? session : null, async () => ({
		ratings: await session.ratings(),
		best: session.personalBest(),
	}))?.answer;
	const nextLevel = levelAfter(session);
	const winner = view.outcome?.winner ?? null;
	const remark = useRemark(session, view) ?? (network ? auditSentence(network, view) : null);
	const widest = width - 4 - 2 - bannerWidth;
	const columnWidth = Math.min(
		18,
		Math.floor(((widest >= 10 + 12 * people.length ? widest : width - 4) - 10) / people.length),
	);
	const series = seriesAfter(session.setup, winner);
	const figures = people.map((seat) => figuresOf(view, seat, report?.ratings));
	let rows: Row[];
	if (people.length === 0) rows = standings(view, audience);
	else if (people.length === 1) {
		const [{ shots, hits, accuracy, luck }] = figures;
		rows = [
			['Shots', `${shots}, with ${counted(hits, 'hit')}`],
			['Accuracy', session.hasRecord && shots > 0 ? `${accuracy}, by the coach` : '-'],
			['Luck', session.hasRecord && shots > 0 ? luck : '-'],
			...bestRows(report?.best ?? null, theme),
			['Series', seriesText(series, audience, people)],
		];
	} else {
		const across = (cells: readonly (string | number)[]): string =>
			cells.map((cell) => padded(shortened(`${cell}`, columnWidth - 1, theme.glyphs), columnWidth)).join('');
		rows = [
			['', across(people.map((seat) => audience.names[seat]))],
			['Shots', across(figures.map(({ shots }) => shots))],
			['Accuracy', across(figures.map(({ accuracy }) => accuracy))],
			['Luck', across(figures.map(({ luck }) => luck))],
			['Series', across(people.map((seat) => series.wins[seat]))],
		];
	}
	const lines = rows.map(([label, value]) => paint.muted(label.padEnd(10)) + paint.strong(value));
	if (height < 5) return <Lines lines={lines.slice(0, height)} />;

	const { below, footer, beside } = layOutRemark(remark, width, height);
	const room = height - 2 - below.length;
	const textWidth = Math.max(figuresSize.width, people.length > 1 ? 10 + columnWidth * people.length : 0);
	const hasBanner = textWidth <= widest && beside.length === 0;
	const banner = hasBanner ? Math.max(bannerWidth, width - 6 - Math.max(44, textWidth)) : 0;
	const onlookers = [...people, ...(session.setup.watchers ?? [])];
	const isWin = winner !== null && (onlookers.length === 0 || onlookers.includes(winner));
	const spaced = room >= 2 * lines.length - 1 ? lines.flatMap((line) => ['', line]).slice(1) : lines;
	return (
		<Panel
			title={winner === null || winner === audience.you ? 'Result' : `${audience.names[winner]} wins`}
			note={nextLevel ? `${paint.muted('Next level:')} ${paint.accent(capitalised(nextLevel))}` : ''}
			footer={footer && paint.strong(footer)}
			width={width}
			height={height}
			isActive
		>
			<Box columnGap={2} alignItems="center" height={room}>
				{banner > 0 && (
					<Picture width={banner} lines={bannerLines({ isWin, width: banner, lines: room, progress }, theme)} />
				)}
				<Box flexDirection="column" width={beside.length > 0 ? textWidth : width - 4 - (banner && banner + 2)}>
					<Lines lines={spaced.slice(0, room)} />
				</Box>
				{beside.length > 0 && <Lines lines={beside.map((line) => paint.strong(line))} />}
			</Box>
			<Lines lines={below.map((line) => paint.strong(line))} />
		</Panel>
	);
}

/** What admiral has learned. Its place is held meanwhile, so that the card doesn't jump. */
function useRemark(session: Session, { rules }: View): string | null {
	const learns = learnerSeat(session.setup) !== null;
	const latest = useAnswer(learns ? session : null, () => session.learned());
	if (!latest) return learns ? 'Admiral: ...' : null;
	return latest.answer && learnedLine(rules, latest.answer);
}

type Figures = { readonly shots: number; readonly hits: number; readonly accuracy: string; readonly luck: string };

function figuresOf({ log }: View, seat: number, ratings?: readonly Rating[]): Figures {
	const shots = entriesOf(log).filter(
		(seen) => seen.by === seat && (seen.type === 'shot' || seen.type === 'other-shot'),
	);
	const hits = shots.filter((seen) => seen.type === 'shot' && isHit(seen)).length;
	const rating = ratings?.find((it) => it.seat === seat);
	if (!rating) return { shots: shots.length, hits, accuracy: '...', luck: '...' };
	const luck = rating.luck === null ? '-' : luckText(rating.luck);
	return { shots: shots.length, hits, accuracy: accuracyText(rating.accuracy), luck };
}

function bestRows(best: PersonalBest | null, { paint }: Theme): Row[] {
	if (!best) return [];
	if (!best.isNew) return [['Best', counted(best.shots, 'shot')]];
	return [['Best', `${paint.triumph(' Personal best! ')}${best.beaten === null ? '' : ` Was ${best.beaten}.`}`]];
}

function standings(view: View, audience: Audience): Row[] {
	const placed = placesIn(view).flatMap((place, seat) => (place ? [{ place, name: nameOf(audience, seat) }] : []));
	return placed
		.sort((one, other) => one.place.rank - other.place.rank)
		.map(({ place, name }) => [rankText(place), name]);
}
