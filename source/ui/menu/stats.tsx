import type { ReactNode } from 'react';
import { arrangeStats, type StatsScreen } from '../../app/menu/stats.js';
import { resized, ruleSets } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { fitted } from '../../layout/lines.js';
import type { StatsPanel } from '../../layout/stats.js';
import type { Size } from '../../layout/viewport.js';
import { FramedBoard } from '../board/board.js';
import { sceneOfHulls } from '../board/scene.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { Placed } from '../components/section.js';
import { useSurface } from '../components/surface.js';
import { type Content, goalsPanel, learnedPanel, opponentsPanel, type Room, ratingPanel } from './stats-panels.js';

export function StatsView({ state }: { readonly state: StatsScreen }): ReactNode {
	const { theme, space } = useSurface();
	const { paint } = theme;
	const { statistics, learned, top, focus } = state;
	if (!statistics) return null;
	const { stats } = statistics;
	const { size, pages, page, active, map, hidden } = arrangeStats(state, space);
	const contents: Record<Exclude<StatsPanel, 'map'>, (room: Room) => Content> = {
		rating: (room) => ratingPanel(statistics, room),
		goals: (room) => goalsPanel(statistics, room),
		opponents: (room) => opponentsPanel(stats, room, Math.min(top.opponents, hidden.opponents)),
		learned: (room) => learnedPanel(learned, room, Math.min(top.learned, hidden.learned)),
	};

	function draw(panel: StatsPanel, { width, height }: Size): ReactNode {
		const isActive = panel === active && hidden[panel] > 0;
		if (panel === 'map')
			return (
				<FramedBoard
					scene={{ ...sceneOfHulls(resized(ruleSets.classic, size), []), odds: stats.hiding?.shares.flat() }}
					layout={map}
					title="Where you hide"
					note={paint.muted(counted(stats.hiding?.games ?? 0, 'game'))}
					footer={paint.muted('Place a fleet to fill this in')}
					focus={focus}
					isActive={isActive}
				/>
			);
		const { title, note = '', footer, lines } = contents[panel]({ width: width - 4, height: height - 2, theme });
		return (
			<Panel {...{ title, footer, width, height, isActive }} note={note && paint.muted(note)}>
				<Picture width={width - 4} lines={lines.map((line) => fitted(line, width - 4))} />
			</Panel>
		);
	}
	return pages[page].map((area) => (
		<Placed key={area.panel} at={area}>
			{draw(area.panel, area)}
		</Placed>
	));
}
