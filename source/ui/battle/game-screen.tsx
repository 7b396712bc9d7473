import { useApp, useStdout } from 'ink';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { lastOf } from '../../engine/log.js';
import { isHit } from '../../engine/observation.js';
import { withLetters } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import { distinctNames } from '../../modes/captions.js';
import { humanSeats } from '../../modes/setup.js';
import type { Session } from '../../session/session.js';
import { outSentence } from '../../text/result.js';
import { HandOver } from '../hand-over.js';
import { BattleScreen } from './battle-screen.js';
import { newShots, useEffects } from './effects.js';
import { Pacer, usualViewing } from './pacer.js';
import type { Exit, GameIntent } from './state.js';

type Props = {
	readonly session: Session;
	/** Milliseconds before a computer's reply is shown. Effects are as long as suits it. */
	readonly pace: number;
	readonly hasBell: boolean;
	readonly onLeave: (to: Exit) => void;
};

/** Joins a session to the battle screen: actions go in, and snapshots come out. */
export function GameScreen({ session, pace, hasBell, onLeave }: Props): ReactNode {
	const { exit } = useApp();
	const { setup } = session;
	const snapshot = useSyncExternalStore(session.subscribe, session.snapshot);
	const view = useMemo(
		() => snapshot.view && { ...snapshot.view, rules: withLetters(snapshot.view.rules) },
		[snapshot.view],
	);
	const names = useMemo(() => distinctNames(session.names, humanSeats(setup)), [session, setup]);
	const [isSkipping, setSkipping] = useState(false);
	const [viewing, setViewing] = useState(usualViewing);
	// An effect has a least length, so at high speeds they would only pile up.
	const effects = useEffects(view, isSkipping || viewing.speed > 4 ? 0 : pace / viewing.speed);
	useBell(view, hasBell && !isSkipping);
	const [pacer] = useState(() => new Pacer());
	useEffect(() => pacer.view(isSkipping ? usualViewing : viewing), [pacer, isSkipping, viewing]);
	const pause = useEffectEvent(() => pacer.pause(isSkipping ? 0 : pauseAfter(session.snapshot().view, pace)));
	useEffect(() => {
		session.run({ pause: () => pause() }).then(() => session.close(), exit);
		return () => void session.close();
	}, [session, exit]);
	const [hasHandedOver, setHandedOver] = useState(false);

	function carryOut(intent: GameIntent): void {
		// The screen has checked the action on its view. If the game has moved on since, a new view is on its way.
		if (intent.type === 'act') session.submit(intent.action);
		else if (intent.type === 'pass') session.leaveKeyboard();
		else if (intent.type === 'skip') setSkipping(true);
		else if (intent.type === 'quit') exit();
		else if (intent.type !== 'give-up') onLeave(intent.type);
		else {
			session.network?.giveUp();
			onLeave('menu');
		}
	}

	if (view) {
		return (
			<BattleScreen
				key={view.seat}
				session={session}
				snapshot={{ ...snapshot, view }}
				names={names}
				effects={effects}
				onIntent={carryOut}
				onHurry={pacer.hurry}
				onViewing={setViewing}
			/>
		);
	}
	function takeKeyboard(): void {
		setHandedOver(true);
		session.takeKeyboard();
	}
	return (
		<HandOver
			title={capitalised(setup.ruleSet)}
			name={snapshot.awaited === null ? null : names[snapshot.awaited]}
			news={session.peopleOut().map(({ seat, place }) => outSentence(names, seat, place))}
			isFirst={!hasHandedOver && setup.autoPlace}
			onReady={takeKeyboard}
			onBack={() => onLeave('menu')}
		/>
	);
}

function useBell(view: View | null, isOn: boolean): void {
	const { stdout } = useStdout();
	const heard = useRef(view);
	useEffect(() => {
		if (isOn && newShots(heard.current, view).some(isHit)) stdout.write('\x07');
		heard.current = view;
	}, [view, isOn, stdout]);
}

/** A sinking gets longer to be noticed, and many opponents don't make a round drag. */
function pauseAfter(view: View | null, pace: number): number {
	const last = view && lastOf(view.log);
	if (last?.type === 'shot' && last.answer === 'sunk') return pace * 2;
	return view ? pace * Math.min(1, 2 / (view.contenders.length - 1)) : pace;
}
