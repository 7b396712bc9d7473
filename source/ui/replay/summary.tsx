import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Replay } from '../../app/screens/replay.js';
import type { Playback } from '../../coach/playback.js';
import type { Review } from '../../coach/review.js';
import { chanceText, percent } from '../../engine/text.js';
import type { Size } from '../../layout/viewport.js';
import { Lines } from '../components/lines.js';
import { meter } from '../components/meter.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import { shotsChart, winningChart } from './charts.js';
import { costliestList } from './costliest.js';
import { scoreLines, seatLabel } from './scores.js';

export function SummaryView({ state }: { readonly state: Replay }): ReactNode {
	const { theme, space } = useSurface();
	const { playback, review, seat, judgedTurns } = state;
	if (review) return <Summary playback={playback} review={review} seat={seat ?? playback.seats[0]} size={space} />;
	const done = judgedTurns / playback.turns.length;
	return (
		<Box flexGrow={1} alignItems="center" justifyContent="center">
			<Panel title="Judging each shot" note={percent(done)} width={38} height={3}>
				<Picture width={34} lines={[meter(done, 34, [theme.palette.accent], theme)]} />
			</Panel>
		</Box>
	);
}

type Props = { readonly playback: Playback; readonly review: Review; readonly seat: number; readonly size: Size };

/** The columns and lines that a panel's frame and padding take. */
const chrome: Size = { width: 4, height: 2 };
const leastChart = 6;

/**
 * A large window has two columns: the chart over the list, and the scores over the shots. A medium one has the scores
 * beside the chart, and the list under both. A narrow one stacks them.
 */
function Summary({ playback, review, seat, size: { width, height } }: Props): ReactNode {
	const { theme } = useSurface();
	const order = [seat, ...playback.names.map((_, other) => other).filter((other) => other !== seat)];
	const cards = order.flatMap((side) => review.scorecards.filter((card) => card.seat === side));
	const [{ costliest, shots }] = cards;
	const isNarrow = width < 72;
	// Nobody can lose a solo game, so the shots' chances take the place of the chance of winning.
	const isSolo = playback.rules.solo === true;
	const isLarge = width >= 100 && height >= 24 && !isSolo;
	const sideWidth = isNarrow ? width : Math.max(30, Math.round(width * 0.34));
	const mainWidth = isNarrow ? width : width - sideWidth;
	const listWidth = isLarge ? mainWidth : width;

	const listRoom = Math.floor(height * 0.45) - chrome.height;
	const list = costliestList(theme, playback, costliest, { width: listWidth - chrome.width, height: listRoom });
	const listHeight = list.lines.length + chrome.height;
	const upperHeight = height - listHeight;
	// In the smallest window the scores do without a frame.
	const isBare = isNarrow && upperHeight < leastChart + 6;
	let scoresRoom = (isLarge ? height - 9 : upperHeight) - chrome.height;
	if (isNarrow)
		scoresRoom = isBare ? Math.max(1, upperHeight - leastChart) : Math.floor(upperHeight / 2) - chrome.height;
	const scores = scoreLines(theme, playback, cards, { width: sideWidth - chrome.width, height: scoresRoom });
	const scoresHeight = isNarrow || isLarge ? scores.length + (isBare ? 0 : chrome.height) : upperHeight;
	const chartHeight = isNarrow ? upperHeight - scoresHeight : upperHeight;

	// Without colour only one area can be told from the rest, and a low chart has no room for many.
	const charted = theme.colours > 0 && 2 * order.length <= chartHeight ? order : [seat];
	const chances = charted.map((side) => review.winChances[side]);
	const legend = charted.map((side, band) => seatLabel(theme, playback, side, band, 12));
	const shotsPanel = (size: Size): ReactNode => (
		<Drawn
			title="Each shot's chance"
			footer={theme.paint.muted(
				`${theme.glyphs.hit} hit${theme.colours > 0 && !playback.withholdsAdvice ? ', grey: a better shot' : ''}`,
			)}
			size={size}
			draw={(inner) => shotsChart(theme, inner, shots)}
		/>
	);
	const chart = isSolo ? (
		shotsPanel({ width: mainWidth, height: chartHeight })
	) : (
		<Drawn
			title="Chance of winning"
			note={playback.isFinished ? '' : `now ${chanceText(chances[0][chances[0].length - 1])}`}
			footer={legend.join('  ')}
			size={{ width: mainWidth, height: chartHeight }}
			draw={(inner) => winningChart(theme, inner, { chances, shots, numbered: costliest.slice(0, list.count) })}
		/>
	);
	const scorePanel = isBare ? (
		<Box paddingX={2}>
			<Picture width={sideWidth - chrome.width} lines={scores} />
		</Box>
	) : (
		<Drawn title="Scores" size={{ width: sideWidth, height: scoresHeight }} draw={() => scores} />
	);
	const listPanel = (
		<Panel
			title="Costliest shots"
			note={list.count < costliest.length ? theme.paint.muted(`${list.count} of ${costliest.length}`) : ''}
			width={listWidth}
			height={listHeight}
		>
			<Lines lines={list.lines} />
		</Panel>
	);
	if (!isLarge)
		return (
			<>
				<Box flexDirection={isNarrow ? 'column-reverse' : 'row'}>
					{chart}
					{scorePanel}
				</Box>
				{listPanel}
			</>
		);
	return (
		<Box>
			<Box flexDirection="column">
				{chart}
				{listPanel}
			</Box>
			<Box flexDirection="column">
				{scorePanel}
				{shotsPanel({ width: sideWidth, height: height - scoresHeight })}
			</Box>
		</Box>
	);
}

type DrawnProps = {
	readonly title: string;
	readonly note?: string;
	readonly footer?: string;
	readonly size: Size;
	readonly draw: (inner: Size) => string[];
};

function Drawn({ size, draw, ...labels }: DrawnProps): ReactNode {
	const inner = { width: size.width - chrome.width, height: size.height - chrome.height };
	if (inner.height < 1) return null;
	return (
		<Panel {...labels} {...size}>
			<Picture width={inner.width} lines={draw(inner)} />
		</Panel>
	);
}
