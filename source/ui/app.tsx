import { useApp, useWindowSize } from 'ink';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { rematchOf } from '../session/setup.js';
import { AdviserScreen } from './adviser/adviser-screen.js';
import { GameScreen } from './battle/game-screen.js';
import type { Exit } from './battle/state.js';
import { type Clicks, ClicksContext } from './clicks.js';
import { LookContext, makeLook } from './look/look.js';
import { Menu } from './menu/menu.js';
import { NewGame } from './new-game.js';
import { ReplayScreen } from './replay/replay-screen.js';
import { RoomContext, roomIn } from './room.js';
import { type Route, routeToBattle, routeToGame } from './route.js';
import { SettingsScreen } from './settings/settings-screen.js';
import { paces, useLiveSettings } from './settings/use-settings.js';
import type { Abilities } from './terminal/abilities.js';

type Props = {
	readonly start: Route;
	readonly abilities: Abilities;
	/** Flags that overrule the settings for this run. */
	readonly flags?: { readonly ascii?: boolean; readonly noMouse?: boolean };
	/** Milliseconds before a computer's reply is shown, in place of the setting. */
	readonly pace?: number;
	readonly clicks?: Clicks;
	/** Told whether the terminal should report the mouse. */
	readonly onMouse?: (isWanted: boolean) => void;
	/** Keeps keys back until the next screen is there to take them. */
	readonly holdKeys?: (until: Promise<unknown>) => void;
};

export function App({ start, abilities, flags = {}, pace: fixedPace, clicks, onMouse, holdKeys }: Props): ReactNode {
	const live = useLiveSettings();
	const { theme, glyphs, mouse } = live.settings;
	const ascii = flags.ascii ?? (glyphs === 'automatic' ? abilities.ascii : glyphs === 'ascii');
	const look = useMemo(() => makeLook({ ...abilities, ascii }, theme), [abilities, ascii, theme]);
	const pace = fixedPace ?? paces[live.settings.pace];
	const hasMouse = mouse === 'on' && !flags.noMouse;
	useEffect(() => onMouse?.(hasMouse), [hasMouse, onMouse]);

	const { exit } = useApp();
	const { columns, rows } = useWindowSize();
	const room = useMemo(() => roomIn(columns, rows), [columns, rows]);
	const [route, setRoute] = useState(start);

	const arrived = useRef<() => void>(null);
	// A parent's effects run last, so by now the new screen is listening.
	useEffect(() => arrived.current?.(), [route]);

	function go(next: Route | Promise<Route>): void {
		holdKeys?.(
			new Promise<void>((resolve) => {
				arrived.current = resolve;
			}),
		);
		Promise.resolve(next).then(setRoute, exit);
	}

	function screen(): ReactNode {
		const toMenu = (): void => go({ screen: 'menu' });
		switch (route.screen) {
			case 'menu':
				return <Menu warning={route.warning ?? live.fault ?? undefined} go={go} />;
			case 'settings':
				return <SettingsScreen live={live} onBack={toMenu} />;
			case 'adviser':
				return <AdviserScreen rules={route.rules} onBack={toMenu} />;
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
					<NewGame setup={route.setup} onPlaced={(fleets) => go(routeToBattle(route.setup, fleets))} onBack={toMenu} />
				);
			case 'battle': {
				const { session } = route;
				const leave = (to: Exit): void => {
					if (to === 'menu') go(session.close().then(() => ({ screen: 'menu' })));
					else if (to === 'rematch') go(routeToGame(rematchOf(session.setup)));
					else go(session.playback().then((playback) => ({ screen: 'replay', playback, from: route })));
				};
				return <GameScreen key={session.setup.seed} session={session} pace={pace} onLeave={leave} />;
			}
		}
	}

	return (
		<LookContext value={look}>
			<RoomContext value={room}>
				<ClicksContext value={(hasMouse && clicks) || null}>{screen()}</ClicksContext>
			</RoomContext>
		</LookContext>
	);
}
