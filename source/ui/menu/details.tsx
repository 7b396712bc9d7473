import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Details } from '../../app/core/list.js';
import { measureBoard, pitches, seaHeight, seaWidth } from '../../layout/board.js';
import { spaced, wholeBlocks, wrapped } from '../../layout/lines.js';
import { calendarKey } from '../../text/daily.js';
import { drawSea } from '../board/board.js';
import { fleetLines } from '../board/fleet-list.js';
import { galleryLines } from '../board/legend.js';
import { calendarWidth, paintedCalendar } from '../components/calendar.js';
import { meter } from '../components/meter.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import { previewScene } from './preview.js';

type Props = {
	readonly details: Details;
	readonly width: number;
	readonly height: number;
	/** False where the board is on show elsewhere. */
	readonly hasBoard?: boolean;
};

const leastTextWidth = 22;

/** The text, and the board beside it or under it, wherever that can be larger. Its ships are listed in spare lines. */
export function DetailsPanel({ details, width, height, hasBoard = true }: Props): ReactNode {
	const { title, bars = [], calendar, preview } = details;
	const { theme } = useSurface();
	const scene = preview ? previewScene(preview) : undefined;
	const month = calendar
		? [paintedCalendar(calendar.date, calendar.attempts, theme).join('\n'), theme.paint.muted(calendarKey.join('  '))]
		: [];
	const paragraphs = [...details.paragraphs, ...month];
	const { paint, palette } = theme;
	const [across, down] = [width - 4, height - 2];

	function textOf(room: number, isSpaced: boolean, limit = Infinity): string[] {
		const most = Math.max(...bars.map(({ value }) => value));
		const chart = bars.map(({ label, value }) => {
			const bar = meter(value / most, room - 14, [label === title ? palette.accent : palette.muted], theme);
			const role = label === title ? paint.accent : paint.muted;
			return `${role(label.padEnd(9))}${bar}${role(value.toFixed(1).padStart(5))}`;
		});
		const blocks = [...paragraphs.map((text) => wrapped(text, room)), ...(chart.length > 0 ? [chart] : [])];
		// What doesn't fit is left out by whole paragraphs, so that no sentence breaks off.
		const whole = wholeBlocks(blocks, limit);
		return isSpaced ? spaced(whole) : whole.flat();
	}

	const size = scene && hasBoard ? scene.rules.size : Infinity;
	const places = pitches.flatMap((pitch) => [true, false].map((isBeside) => ({ pitch, isBeside })));
	const place = places.find(({ pitch, isBeside }) => {
		const [spareWidth, spareLines] = [across - seaWidth(pitch, size), down - seaHeight(pitch, size)];
		if (spareWidth < 0 || spareLines < 0) return false;
		if (!isBeside) return textOf(across, false).length < spareLines;
		return (
			spareWidth - 2 >= (calendar ? calendarWidth : leastTextWidth) && textOf(spareWidth - 2, false).length <= down
		);
	});
	const sea = scene && place ? drawSea(scene, measureBoard(place.pitch, size, size), { row: 0, column: 0 }, theme) : [];
	const boardWidth = place ? seaWidth(place.pitch, size) : 0;
	const [room, lines] = place?.isBeside ? [across - boardWidth - 2, down] : [across, down - sea.length];
	const airy = textOf(room, true);
	const text = airy.length < lines ? ['', ...airy] : airy.length === lines ? airy : textOf(room, false, lines);
	const spare = lines - text.length - 1;
	if (scene && scene.hulls.length > 0 && spare >= Math.min(4, scene.rules.ships.length)) {
		const sunk = scene.rules.ships.map((_, ship) => scene.hulls.some((it) => it.index === ship && it.state === 'sunk'));
		const gallery = galleryLines({ rules: scene.rules, width: room, lines: spare, sunk }, theme);
		text.push('', ...(gallery ?? fleetLines({ scene, sunk, width: room, lines: spare }, theme)));
	}
	return (
		<Panel title={title} width={width} height={height}>
			<Box flexDirection={place?.isBeside ? 'row' : 'column'} height={down}>
				<Picture width={room} lines={text.slice(0, lines)} />
				{place && (
					<Box flexGrow={1} justifyContent={place.isBeside ? 'flex-end' : 'center'} alignItems="center">
						<Picture width={boardWidth} lines={sea} />
					</Box>
				)}
			</Box>
		</Panel>
	);
}
