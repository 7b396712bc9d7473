import { Box } from 'ink';
import type { ReactNode } from 'react';
import { audienceOf } from '../../app/battle/notices.js';
import type { Rating } from '../../coach/review.js';
import { entriesOf } from '../../engine/log.js';
import { isHit } from '../../engine/observation.js';
import { placesIn } from '../../engine/places.js';
import { capitalised, counted } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import { padded, shortened } from '../../layout/lines.js';
import type { Size } from '../../layout/viewport.js';
import { modeOf } from '../../modes/mode-of.js';
import { levelAfter } from '../../modes/ordinary.js';
import { humanSeats, seriesAfter } from '../../modes/setup.js';
import type { Debrief, VisibleSnapshot } from '../../modes/snapshot.js';
import type { PersonalBest } from '../../progress/stats.js';
import { type Audience, nameOf, rankText } from '../../text/narration.js';
import { seriesText } from '../../text/result.js';
import { accuracyText, luckText } from '../../text/review.js';
import { bannerLines, bannerWidth } from '../art/banner.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import type { Theme } from '../theme/theme.js';
import { figuresSize, layOutRemark } from './remark-layout.js';

export type CardProps = Size & {
	readonly game: VisibleSnapshot;
	readonly debrief: Debrief;
	/** How far the card has come in, from 0 to 1. */
	readonly progress: number;
};

type Labelled = readonly [label: string, value: string];

/** Says how the game went. The coach's figures are filled in when they are ready. */
export function ResultCard({ game, debrief, width, height, progress }: CardProps): ReactNode {
	const { theme } = useSurface();
	const { paint } = theme;
	const { view, lineup, hasRecord } = game;
	const [audience, people, nextLevel] = [audienceOf(game), humanSeats(lineup), levelAfter(game)];
	const winner = view.outcome?.winner ?? null;
	const remark = modeOf(lineup).remark?.(game, debrief) ?? null;
	const widest = width - 4 - 2 - bannerWidth;
	const columnWidth = Math.min(
		18,
		Math.floor(((widest >= 10 + 12 * people.length ? widest : width - 4) - 10) / people.length),
	);
	const series = seriesAfter(lineup, winner);
	const figures = people.map((seat) => figuresOf(view, seat, debrief.ratings));
	let rows: Labelled[];
	if (people.length === 0) rows = standings(view, audience);
	else if (people.length === 1) {
		const [{ shots, hits, accuracy, luck }] = figures;
		rows = [
			['Shots', `${shots}, with ${counted(hits, 'hit')}`],
			['Accuracy', hasRecord && shots > 0 ? `${accuracy}, by the coach` : '-'],
			['Luck', hasRecord && shots > 0 ? luck : '-'],
			...bestRows(debrief.best ?? null, theme),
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
	const onlookers = [...people, ...(lineup.watchers ?? [])];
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

type Figures = { readonly shots: number; readonly hits: number; readonly accuracy: string; readonly luck: string };

function figuresOf({ log }: View, seat: number, ratings: readonly Rating[] | null): Figures {
	const shots = entriesOf(log).filter(
		(seen) => seen.by === seat && (seen.type === 'shot' || seen.type === 'other-shot'),
	);
	const hits = shots.filter((seen) => seen.type === 'shot' && isHit(seen)).length;
	const rating = ratings?.find((it) => it.seat === seat);
	if (!rating) return { shots: shots.length, hits, accuracy: '...', luck: '...' };
	const luck = rating.luck === null ? '-' : luckText(rating.luck);
	return { shots: shots.length, hits, accuracy: accuracyText(rating.accuracy), luck };
}

function bestRows(best: PersonalBest | null, { paint }: Theme): Labelled[] {
	if (!best) return [];
	if (!best.isNew) return [['Best', counted(best.shots, 'shot')]];
	return [['Best', `${paint.triumph(' Personal best! ')}${best.beaten === null ? '' : ` Was ${best.beaten}.`}`]];
}

function standings(view: View, audience: Audience): Labelled[] {
	const placed = placesIn(view).flatMap((place, seat) => (place ? [{ place, name: nameOf(audience, seat) }] : []));
	return placed
		.sort((one, other) => one.place.rank - other.place.rank)
		.map(({ place, name }) => [rankText(place), name]);
}
