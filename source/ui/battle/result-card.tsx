import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Rating } from '../../coach/review.js';
import { entriesOf } from '../../engine/log.js';
import { isHit } from '../../engine/observation.js';
import { placesIn } from '../../engine/places.js';
import { counted, percent } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import type { PersonalBest } from '../../session/autosaver.js';
import type { Session } from '../../session/session.js';
import { humanSeats, seriesAfter } from '../../session/setup.js';
import { type Audience, nameOf, rankText } from '../../text/narration.js';
import { seriesText } from '../../text/result.js';
import { luckText } from '../../text/review.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { type Theme, useTheme } from '../theme/theme.js';
import { useAnswer } from '../use-answer.js';
import { bannerLines, bannerWidth } from './banner.js';

type Props = {
	readonly session: Session;
	readonly view: View;
	readonly audience: Audience;
	readonly width: number;
	readonly height: number;
	/** How far it has come in, from 0 to 1. */
	readonly progress: number;
};

type Row = readonly [label: string, value: string];

/** How the game went. The coach's figures are filled in when they are ready. */
export function ResultCard({ session, view, audience, width, height, progress }: Props): ReactNode {
	const theme = useTheme();
	const { paint } = theme;
	const people = humanSeats(session.setup);
	const report = useAnswer(people.length > 0 ? session : null, async () => ({
		ratings: await session.ratings(),
		best: session.personalBest(),
	}))?.answer;
	const winner = view.outcome?.winner ?? null;
	const rows: Row[] =
		people.length === 0
			? standings(view, audience)
			: [
					...scoreRows(view, audience, people, report?.ratings),
					...bestRows(report?.best ?? null, theme),
					['Series', seriesText(seriesAfter(session.setup, winner), audience, people)],
				];
	const lines = rows.map(([label, value]) => paint.muted(label.padEnd(10)) + paint.strong(value));
	if (height < 5) return <Lines lines={lines.slice(0, height)} />;

	const room = height - 2;
	const banner = width - 4 >= bannerWidth + 36 ? Math.max(bannerWidth, width - 4 - 46) : 0;
	const onlookers = [...people, ...(session.setup.watchers ?? [])];
	const isWin = winner !== null && (onlookers.length === 0 || onlookers.includes(winner));
	const spaced = room >= 2 * lines.length - 1 ? lines.flatMap((line) => ['', line]).slice(1) : lines;
	return (
		<Panel
			title={winner === null || winner === audience.you ? 'Result' : `${audience.names[winner]} wins`}
			width={width}
			height={height}
			isActive
		>
			<Box columnGap={2} alignItems="center" height={room}>
				{banner > 0 && (
					<Picture width={banner} lines={bannerLines({ isWin, width: banner, lines: room, progress }, theme)} />
				)}
				<Box flexDirection="column" width={width - 4 - (banner && banner + 2)}>
					<Lines lines={spaced.slice(0, room)} />
				</Box>
			</Box>
		</Panel>
	);
}

function scoreRows(view: View, audience: Audience, people: readonly number[], ratings?: readonly Rating[]): Row[] {
	const events = entriesOf(view.log);
	const each = (textOf: (seat: number) => string): string =>
		people.map((seat) => (people.length > 1 ? `${nameOf(audience, seat)} ${textOf(seat)}` : textOf(seat))).join(', ');
	function tallyOf(seat: number): string {
		const shots = events.filter((seen) => seen.by === seat && (seen.type === 'shot' || seen.type === 'other-shot'));
		const hits = shots.filter((seen) => seen.type === 'shot' && isHit(seen)).length;
		return people.length > 1 ? `${shots.length}` : `${shots.length}, with ${counted(hits, 'hit')}`;
	}
	function judged(figure: 'accuracy' | 'luck', textOf: (value: number) => string): string {
		if (!ratings) return '...';
		return each((seat) => {
			const value = ratings.find((it) => it.seat === seat)?.[figure] ?? null;
			return value === null ? '-' : textOf(value);
		});
	}
	return [
		['Shots', each(tallyOf)],
		['Accuracy', judged('accuracy', percent)],
		['Luck', judged('luck', (luck) => (people.length > 1 ? luckText(luck).split(' ')[0] : luckText(luck)))],
	];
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
