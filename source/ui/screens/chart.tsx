import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type ChartScreen, placeIn } from '../../app/screens/chart.js';
import type { Chart } from '../../history/chart.js';
import { spaced, wrapped } from '../../layout/lines.js';
import { endingParagraphs, missionTitle, starTexts, thresholdGloss } from '../../text/campaign.js';
import { boardSentence } from '../../text/descriptions.js';
import { seaChart, waypointsOf, waypointWidth } from '../art/sea-chart.js';
import { titleScene } from '../art/title-scene.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { paintedStar } from '../components/stars.js';
import { useSurface } from '../components/surface.js';
import { useClicks } from '../components/use-clicks.js';

export function ChartView({ state }: { readonly state: ChartScreen }): ReactNode {
	const { chart, isEnding } = state;
	return chart && (isEnding ? <Ending chart={chart} /> : <Voyage chart={chart} place={placeIn(state)} />);
}

/** A chart of fewer lines has no room for a label and its stars. */
const leastChart = 3;

/** The sea chart, and under it the selected mission. As lines run out, the story goes first, and then the chart. */
function Voyage({ chart, place }: { readonly chart: Chart; readonly place: number }): ReactNode {
	const { theme, space, dispatch } = useSurface();
	const { paint } = theme;
	const { width, height } = space;
	const progress = chart.missions[place];
	const { mission, stars } = progress;
	const gloss = width >= 80 ? paint.muted(`  ${thresholdGloss(mission)}`) : '';
	const goals = starTexts(mission).map(
		(text, star) => `${paintedStar(stars[star], theme)} ${text}${star === 1 ? gloss : ''}`,
	);
	const [story, lesson] = [
		wrapped(mission.story, width - 4),
		wrapped(mission.lesson, width - 4).map((line) => paint.strong(line)),
	];
	const full = [...story, ...lesson, '', ...goals];
	const text = full.length + 2 + leastChart + 2 <= height ? full : [...lesson, ...goals];
	const panelHeight = Math.min(height, text.length + 2);
	const lines = height - panelHeight;
	const box = useClicks(({ x, button }) => {
		const row = waypointsOf(chart.missions.length, place, width, lines).findIndex(
			(it) => x >= it.x - 1 && x <= it.x + waypointWidth,
		);
		if (button === 'left' && row >= 0) dispatch({ type: 'row', row });
	});
	return (
		<>
			<Box ref={box} flexShrink={0}>
				{lines >= leastChart && <Picture width={width} lines={seaChart(chart.missions, place, width, lines, theme)} />}
			</Box>
			<Panel
				title={missionTitle(mission)}
				note={paint.muted(boardSentence(mission.rules))}
				width={width}
				height={panelHeight}
				isActive={progress.isOpen}
			>
				<Lines lines={text} />
			</Panel>
		</>
	);
}

function Ending({ chart }: { readonly chart: Chart }): ReactNode {
	const { theme, space } = useSurface();
	const { width, height } = space;
	const blocks = endingParagraphs(chart, chart.rating).map((text) => wrapped(text, width - 4));
	const text = spaced(blocks).length + 14 <= height ? spaced(blocks) : blocks.flat();
	const lines = Math.min(height - text.length - 2, Math.floor(width / 4));
	const scene = lines >= 4 ? titleScene(width, lines, theme, { word: 'VICTORY', hasFireworks: true }) : [];
	return (
		<>
			{scene.length > 0 && <Picture width={width} lines={scene} />}
			<Panel title="The sea is yours" width={width} height={height - scene.length} isActive>
				<Lines lines={text} />
			</Panel>
		</>
	);
}
