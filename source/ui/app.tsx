import { useApp, useWindowSize } from 'ink';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { rematchOf } from '../session/setup.js';
import { AdviserScreen } from './adviser/adviser-screen.js';
import { GameScreen } from './battle/game-screen.js';
import type { Exit } from './battle/state.js';
import { type Look, LookContext } from './look/look.js';
import { Menu } from './menu/menu.js';
import { NewGame } from './new-game.js';
import { ReplayScreen } from './replay/replay-screen.js';
import { RoomContext, roomIn } from './room.js';
import { type Route, routeToBattle, routeToGame } from './route.js';

type Props = {
	readonly start: Route;
	readonly look: Look;
	/** Milliseconds before a computer's reply is shown. */
	readonly pace?: number;
	/** Keeps keys back until the next screen is there to take them. */
	readonly holdKeys?: (until: Promise<unknown>) => void;
};

export function App({ start, look, pace = 500, holdKeys }: Props): ReactNode {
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
				return <Menu warning={route.warning} go={go} />;
			case 'adviser':
				return <AdviserScreen rules={route.rules} onBack={toMenu} />;
			case 'replay':
				return (
					<ReplayScreen
						playback={route.playback}
						firstPage={route.from ? 'summary' : 'steps'}
						pause={Math.max(150, pace * 1.5)}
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
			<RoomContext value={room}>{screen()}</RoomContext>
		</LookContext>
	);
}
