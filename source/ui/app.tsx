import { useApp, useWindowSize } from 'ink';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { InputError } from '../engine/result.js';
import { humanSeats } from '../modes/setup.js';
import type { NetworkGame } from '../remote/network-game.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../storage/formats.js';
import type { RunTask } from '../worker/client.js';
import { AdviserScreen } from './adviser/adviser-screen.js';
import { GameScreen } from './battle/game-screen.js';
import type { Exit } from './battle/state.js';
import { type Clicks, ClicksContext } from './clicks.js';
import { Menu } from './menu/menu.js';
import { paces, SettingsScreen, useLiveSettings } from './menu/settings-screen.js';
import { LobbyScreen } from './network/lobby-screen.js';
import { RelayNotice } from './network/relay-notice.js';
import { PlacementFlow } from './placement/placement-flow.js';
import { PuzzleScreen } from './puzzle/puzzle-screen.js';
import { ReplayScreen } from './replay/replay-screen.js';
import { type Destination, destinationAfter, nextPuzzle, type Route, routeTo } from './route.js';
import type { Capabilities } from './terminal/capabilities.js';
import { makeTheme, ThemeContext } from './theme/theme.js';
import { RunTaskContext } from './use-answer.js';
import { ViewportContext, viewportOf } from './viewport.js';

/** They overrule the settings for this run. */
export type ScreenFlags = { readonly ascii?: boolean; readonly noMouse?: boolean };

type Props = {
	readonly start: Route;
	readonly runTask: RunTask;
	readonly capabilities: Capabilities;
	readonly flags?: ScreenFlags;
	/** Milliseconds before a computer's reply is shown, in place of the setting. */
	readonly pace?: number;
	readonly clicks?: Clicks;
	/** Told whether the terminal should report the mouse. */
	readonly onMouse?: (isWanted: boolean) => void;
	/** Keeps keys back until the next screen is there to take them. */
	readonly holdKeys?: (until: Promise<unknown>) => void;
	/** Told of each game that is opened, which must be closed before the program ends. */
	readonly onOpen?: (opened: Opened) => void;
};

export function usesAscii(flags: ScreenFlags, { glyphs }: Settings, capabilities: Capabilities): boolean {
	return flags.ascii ?? (glyphs === 'automatic' ? capabilities.ascii : glyphs === 'ascii');
}

export type Opened = { readonly session?: Session; readonly network?: NetworkGame };

export function App(props: Props): ReactNode {
	const { start, runTask, capabilities, flags = {}, pace: fixedPace, clicks, onMouse, holdKeys, onOpen } = props;
	const live = useLiveSettings();
	const { theme: palette, mouse } = live.settings;
	const ascii = usesAscii(flags, live.settings, capabilities);
	const theme = useMemo(() => makeTheme({ ...capabilities, ascii }, palette), [capabilities, ascii, palette]);
	const pace = fixedPace ?? paces[live.settings.pace];
	const hasMouse = mouse === 'on' && !flags.noMouse;
	useEffect(() => onMouse?.(hasMouse), [hasMouse, onMouse]);

	const { exit } = useApp();
	const { columns, rows } = useWindowSize();
	const viewport = useMemo(() => viewportOf(columns, rows), [columns, rows]);
	const [route, setRoute] = useState(start);

	const arrived = useRef<() => void>(null);
	// A parent's effects run last, so by now the new screen is listening.
	useEffect(() => arrived.current?.(), [route]);

	useEffect(() => {
		if (route.screen === 'battle') onOpen?.({ session: route.session, network: route.session.network });
		if (route.screen === 'lobby') onOpen?.({ network: route.game });
	}, [route, onOpen]);

	function go(next: Destination | Promise<Destination>): void {
		// A screen may move on as it opens, before its own arrival has been noted.
		arrived.current?.();
		const arrival = new Promise<void>((resolve) => {
			arrived.current = resolve;
		});
		holdKeys?.(arrival);
		Promise.resolve(next)
			.then((to) => routeTo(to, runTask))
			.then(setRoute, (error) =>
				error instanceof InputError ? setRoute({ screen: 'menu', warning: error.message }) : exit(error),
			);
	}

	function screen(): ReactNode {
		const toMenu = (): void => go({ screen: 'menu' });
		switch (route.screen) {
			case 'menu':
				return <Menu warning={route.warning ?? live.fault ?? undefined} go={go} />;
			case 'settings':
				return <SettingsScreen live={live} onBack={toMenu} />;
			case 'adviser':
				return <AdviserScreen board={route.board} onBack={toMenu} />;
			case 'puzzle': {
				const { session, posed } = route;
				return (
					<PuzzleScreen
						key={posed.number}
						{...{ session, posed }}
						onNext={() => go(nextPuzzle(session))}
						onBack={toMenu}
					/>
				);
			}
			case 'replay':
				return (
					<ReplayScreen
						playback={route.playback}
						firstPage={route.from ? 'summary' : 'steps'}
						pause={300 + pace}
						onBack={() => go(route.from ?? { screen: 'menu' })}
					/>
				);
			case 'placement':
				return (
					<PlacementFlow
						setup={route.setup}
						onPlaced={(placed) => go({ screen: 'new-game', setup: route.setup, placed })}
						onBack={toMenu}
					/>
				);
			case 'relay-notice':
				return <RelayNotice request={route.request} go={go} onBack={toMenu} />;
			case 'lobby': {
				const { game } = route;
				return (
					<LobbyScreen
						game={game}
						onBattle={() => go({ screen: 'battle', session: game.openSession(runTask) })}
						onBack={() => go(game.close().then(() => ({ screen: 'menu' })))}
					/>
				);
			}
			case 'battle': {
				const { session, rest } = route;
				const hasBell = live.settings.bell === 'on';
				const leave = (to: Exit): void => go(destinationAfter(route, to, runTask));
				const key = `${session.setup.seed} ${rest ? 'rest' : ''}`;
				// A game between bots that took no time would show nothing.
				const gamePace = humanSeats(session.setup).length > 0 ? pace : (fixedPace ?? (pace || paces.fast));
				return <GameScreen key={key} session={rest ?? session} pace={gamePace} hasBell={hasBell} onLeave={leave} />;
			}
		}
	}

	return (
		<ThemeContext value={theme}>
			<ViewportContext value={viewport}>
				<ClicksContext value={(hasMouse && clicks) || null}>
					<RunTaskContext value={runTask}>{screen()}</RunTaskContext>
				</ClicksContext>
			</ViewportContext>
		</ThemeContext>
	);
}
