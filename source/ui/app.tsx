import { type ReactNode, useSyncExternalStore } from 'react';
import type { Context } from '../app/core/screen.js';
import { lookOf } from '../app/look.js';
import { captionsOf, contextOf, hasMouse, topOf } from '../app/model.js';
import { turnShown } from '../app/screens/replay.js';
import { turnRetried } from '../app/screens/retry.js';
import { logicOf, type Screen } from '../app/screens.js';
import { spaceOf } from '../layout/viewport.js';
import type { Store } from '../runtime/store.js';
import { Frame, TooSmall } from './components/frame.js';
import { Keys } from './components/keys.js';
import { type Clicks, type Surface, SurfaceContext } from './components/surface.js';
import { FormView } from './menu/form.js';
import { ListView } from './menu/list.js';
import { StatsView } from './menu/stats.js';
import { PositionView } from './replay/position.js';
import { SummaryView } from './replay/summary.js';
import { AdviserView } from './screens/adviser.js';
import { BattleView } from './screens/battle.js';
import { ChartView } from './screens/chart.js';
import { CopyView } from './screens/copy.js';
import { HandOverView } from './screens/hand-over.js';
import { HelpView } from './screens/help.js';
import { LobbyView, RelayNoticeView } from './screens/network.js';
import { PlacementView } from './screens/placement.js';
import { PuzzleView } from './screens/puzzle.js';
import { themeOf } from './theme/theme.js';

type Props = { readonly store: Store; readonly clicks: Clicks };

/** Draws the store's model, and sends it what the player does. It holds nothing of its own. */
export function App({ store, clicks }: Props): ReactNode {
	const model = useSyncExternalStore(store.subscribe, store.model);
	const { viewport, settings, display } = model;
	const { id, screen, scroll } = topOf(model);
	const context = contextOf(model);
	const captions = captionsOf(model);
	const surface: Surface = {
		theme: themeOf(lookOf(settings, display)),
		captions,
		space: spaceOf(context, captions.notice),
		scroll,
		clicks: hasMouse(model) ? clicks : null,
		listHasKeys: logicOf(screen).list !== undefined && model.pendingReplies === 0 && !viewport.isTooSmall,
		dispatch: store.dispatch,
	};
	return (
		<SurfaceContext value={surface}>
			<Keys />
			{viewport.isTooSmall ? (
				<TooSmall {...viewport} />
			) : (
				<Frame key={id} keys={captions.keys} viewport={viewport}>
					{contentOf(screen, context)}
				</Frame>
			)}
		</SurfaceContext>
	);
}

function contentOf(screen: Screen, context: Context): ReactNode {
	const { list, form } = logicOf(screen);
	if (list && 'selected' in screen) return <ListView page={list(screen, context)} list={screen} />;
	if (form && 'row' in screen) return <FormView page={form(screen, context)} current={screen.row} />;
	switch (screen.type) {
		case 'stats':
			return <StatsView state={screen} />;
		case 'campaign':
			return <ChartView state={screen} />;
		case 'relay-notice':
			return <RelayNoticeView state={screen} />;
		case 'lobby':
			return <LobbyView state={screen} />;
		case 'placement':
			return <PlacementView state={screen} />;
		case 'hand-over':
			return <HandOverView state={screen} />;
		case 'battle':
			return <BattleView state={screen} />;
		case 'puzzle':
			return <PuzzleView state={screen} />;
		case 'adviser':
			return <AdviserView state={screen} />;
		case 'replay':
			return screen.page === 'summary' ? <SummaryView state={screen} /> : <PositionView turn={turnShown(screen)} />;
		case 'retry':
			return <PositionView turn={turnRetried(screen)} />;
		case 'copy':
			return <CopyView state={screen} />;
		case 'help':
			return <HelpView state={screen} />;
		default:
			throw new Error(`The screen "${screen.type}" has no view.`);
	}
}
