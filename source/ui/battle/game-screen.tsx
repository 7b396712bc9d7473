import { useApp } from 'ink';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { lastOf } from '../../engine/log.js';
import { capitalised } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import type { Session } from '../../session/session.js';
import { HandOver } from '../hand-over.js';
import { BattleScreen } from './battle-screen.js';
import type { Exit, Intent } from './state.js';

type Props = {
	readonly session: Session;
	/** Milliseconds before a computer's reply is shown. */
	readonly pace: number;
	readonly onLeave: (to: Exit) => void;
};

/** Joins a session to the battle screen: actions go in, and snapshots come out. */
export function GameScreen({ session, pace, onLeave }: Props): ReactNode {
	const { exit } = useApp();
	const snapshot = useSyncExternalStore(session.subscribe, session.snapshot);
	const [pacer] = useState(makePacer);
	const pause = useEffectEvent(() => pacer.pause(pauseAfter(session.snapshot().view, pace)));
	useEffect(() => {
		session.run({ pause: () => pause() }).then(() => session.close(), exit);
		return () => void session.close();
	}, [session, exit]);
	const [hasHandedOver, setHandedOver] = useState(false);

	function carryOut(intent: Exclude<Intent, { type: 'hint' }>): void {
		// The screen has checked the action on its view. If the game has moved on since, a new view is on its way.
		if (intent.type === 'act') session.submit(intent.action);
		else if (intent.type === 'pass') session.leaveKeyboard();
		else if (intent.type === 'quit') exit();
		else onLeave(intent.type);
	}

	const { view, awaited } = snapshot;
	if (view) {
		return (
			<BattleScreen
				key={view.seat}
				session={session}
				snapshot={{ ...snapshot, view }}
				onIntent={carryOut}
				onHurry={pacer.hurry}
			/>
		);
	}
	function takeKeyboard(): void {
		setHandedOver(true);
		session.takeKeyboard();
	}
	return (
		<HandOver
			title={capitalised(session.setup.ruleSet)}
			name={awaited === null ? null : session.names[awaited]}
			isFirst={!hasHandedOver && session.setup.autoPlace}
			onReady={takeKeyboard}
			onBack={() => onLeave('menu')}
		/>
	);
}

/** Pauses that end at once while the player has typed ahead, and so has no use for a slow reply. */
function makePacer(): { pause(milliseconds: number): Promise<void>; hurry(isHurried: boolean): void } {
	let hurried = false;
	let endPause = (): void => {};
	return {
		pause: (milliseconds) =>
			new Promise((resolve) => {
				endPause = resolve;
				setTimeout(resolve, hurried ? 0 : milliseconds);
			}),
		hurry(isHurried) {
			hurried = isHurried;
			if (hurried) endPause();
		},
	};
}

/** A sinking gets longer to be noticed, and many opponents don't make a round drag. */
function pauseAfter(view: View | null, pace: number): number {
	const last = view && lastOf(view.log);
	if (last?.type === 'shot' && last.answer === 'sunk') return pace * 2;
	return view ? pace * Math.min(1, 2 / (view.contenders.length - 1)) : pace;
}
