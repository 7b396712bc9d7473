import { Box } from 'ink';
import type { ReactNode } from 'react';
import { arrangeStats, type StatsPage, type StatsScreen } from '../../app/menu/stats.js';
import { resized, ruleSets } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { fitted } from '../../layout/lines.js';
import { FramedBoard } from '../board/board.js';
import { sceneOfHulls } from '../board/scene.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import {
	accuracyPanel,
	type Content,
	formPanel,
	learnedPanel,
	opponentsPanel,
	type Room,
	recordPanel,
} from './stats-panels.js';

export function StatsView({ state }: { readonly state: StatsScreen }): ReactNode {
	const { theme, space } = useSurface();
	const { paint } = theme;
	const { stats, learned, top, focus } = state;
	const { isWhole, size, page, map, right, heights, hidden } = arrangeStats(state, space);

	function panel(shownOn: StatsPage, draw: (room: Room) => Content, width: number, height: number): ReactNode {
		if (!isWhole && page !== shownOn) return null;
		const { title, note = '', lines } = draw({ width: width - 4, height: height - 2, theme });
		const isActive = page === shownOn && shownOn in hidden;
		return (
			<Panel title={title} note={paint.muted(note)} width={width} height={height} isActive={isActive}>
				<Picture width={width - 4} lines={lines.map((line) => fitted(line, width - 4))} />
			</Panel>
		);
	}
	return (
		<Box flexDirection={isWhole ? 'row' : 'column'}>
			<Box flexDirection="column">
				{panel('record', (room) => recordPanel(stats, room), map.width, heights.record)}
				{(isWhole || page === 'map') && (
					<FramedBoard
						scene={{ ...sceneOfHulls(resized(ruleSets.classic, size), []), odds: stats.hiding?.shares.flat() }}
						layout={map}
						title="Where you hide"
						note={paint.muted(counted(stats.hiding?.games ?? 0, 'game'))}
						footer={paint.muted('Place a fleet to fill this in')}
						focus={focus}
						isActive={page === 'map'}
					/>
				)}
			</Box>
			<Box flexDirection="column">
				{panel('record', (room) => formPanel(stats, room), right, heights.form)}
				{panel(
					'opponents',
					(room) => opponentsPanel(stats, room, Math.min(top.opponents, hidden.opponents)),
					right,
					heights.opponents,
				)}
				{panel('accuracy', (room) => accuracyPanel(stats, room), right, heights.accuracy)}
				{learned.length > 0 &&
					panel(
						'learned',
						(room) => learnedPanel(learned, room, Math.min(top.learned, hidden.learned)),
						right,
						heights.learned,
					)}
			</Box>
		</Box>
	);
}
