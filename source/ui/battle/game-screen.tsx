import { useApp } from 'ink';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { Advice } from '../../coach/advice.js';
import type { Action } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import { lastOf } from '../../engine/log.js';
import { capitalised } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import type { Session } from '../../session/session.js';
import { isHotSeat } from '../../session/setup.js';
import { HandOver } from '../hand-over.js';
import { BattleScreen } from './battle-screen.js';
import type { Exit, Intent } from './state.js';

type Props = {
	readonly session: Session;
	/** Milliseconds before a computer's reply is shown. */
	readonly pace: number;
	readonly onLeave: (to: Exit) => void;
};

const outsideWarning = 'A game against an outside bot can be replayed later, but not resumed.';

/** Joins a session to the battle screen: actions go in, views come out, and the computers take their turns. */
export function GameScreen({ session, pace, onLeave }: Props): ReactNode {
	const { exit } = useApp();
	const [view, setView] = useState(() => session.view());
	const [isHidden, setHidden] = useState(session.isUnattended);
	const [hurried, setHurried] = useState(false);

	const [alert, setAlert] = useState(
		() => session.takeWarning() ?? (session.isSaved && !session.isResumable ? outsideWarning : null),
	);
	const passOnWarning = useCallback((): void => {
		const warning = session.takeWarning();
		if (warning) setAlert(warning);
	}, [session]);
	const [isAssisted, setAssisted] = useState(session.isAssisted);

	function advise(target: number, aimed?: readonly Cell[]): Promise<Advice> {
		setAssisted(true);
		return session.advise(target, aimed).finally(passOnWarning);
	}

	const act = useCallback(
		(action: Action): void => {
			session.act(action);
			setView(session.view());
			passOnWarning();
		},
		[session, passOnWarning],
	);

	function carryOut(intent: Exclude<Intent, { type: 'hint' }>): void {
		if (intent.type === 'act') act(intent.action);
		else if (intent.type === 'pass') setHidden(true);
		else if (intent.type === 'quit') exit();
		else onLeave(intent.type);
	}

	const isOver = view.outcome !== null;
	useEffect(() => {
		if (isOver) void session.close().then(passOnWarning);
	}, [session, isOver, passOnWarning]);
	useEffect(() => () => void session.close(), [session]);

	// The computer thinks during the pause, not after it. Hurrying cuts the pause and keeps the thought.
	const thought = useRef<{ readonly about: View; readonly action: Promise<Action> }>(null);
	useEffect(() => {
		if (!session.isComputersTurn() || session.view().log !== view.log) return undefined;
		if (thought.current?.about !== view) thought.current = { about: view, action: session.computerAction() };
		const pause = new Promise((resolve) => setTimeout(resolve, hurried ? 0 : pauseAfter(view, pace)));
		let wanted = true;
		Promise.all([thought.current.action, pause])
			.then(([action]) => {
				// A key can cause a render before the last action's view has arrived, which would act on one thought twice.
				if (wanted && session.view().log === view.log) act(action);
			})
			.catch(exit);
		return () => {
			wanted = false;
		};
	}, [session, view, hurried, pace, act, exit]);

	function takeSeat(): void {
		session.handOver();
		setView(session.view());
		setHidden(false);
	}

	const title = capitalised(session.setup.ruleSet);
	const awaited = session.personAwaited();
	if (isHidden && !isOver) {
		const name = awaited === null ? null : session.names[awaited];
		return (
			<HandOver
				title={title}
				name={name}
				isFirst={session.isUnattended && session.setup.autoPlace}
				onReady={takeSeat}
				onBack={() => onLeave('menu')}
			/>
		);
	}
	return (
		<BattleScreen
			key={view.seat}
			title={title}
			view={view}
			names={session.names}
			standing={{
				isSaved: session.isSaved,
				isResumable: session.isResumable,
				isAssisted,
				isShared: isHotSeat(session.setup),
				awaited,
			}}
			alert={alert}
			onAlertRead={() => setAlert(null)}
			advise={advise}
			onIntent={carryOut}
			onHurry={setHurried}
		/>
	);
}

/** A sinking gets longer to sink in, and a crowd of opponents doesn't make a round drag. */
function pauseAfter(view: View, pace: number): number {
	const last = lastOf(view.log);
	if (last?.type === 'shot' && last.answer === 'sunk') return pace * 2;
	return pace * Math.min(1, 2 / (view.contenders.length - 1));
}
