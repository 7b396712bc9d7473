import { useApp } from 'ink';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useReducer } from 'react';
import type { Advice } from '../../coach/advice.js';
import type { Cell } from '../../engine/cell.js';
import { checkPlacement } from '../../engine/fleet.js';
import { isAfloat } from '../../engine/knowledge.js';
import { shifted } from '../../engine/ship.js';
import type { View } from '../../engine/view.js';
import { heatLegend } from '../board/heat.js';
import { type Hull, type Scene, sceneOf } from '../board/scene.js';
import { Frame } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import { useKeys } from '../keys.js';
import { useLook } from '../look/look.js';
import { useAnswer } from '../use-answer.js';
import { BattleHelp } from './battle-help.js';
import { BattleLog } from './battle-log.js';
import { bindingsOf } from './bindings.js';
import { reduceBattle } from './reducer.js';
import { type BattleState, type Input, type Intent, type Standing, startBattle } from './state.js';
import { Theatre, useTheatreLayout } from './theatre.js';
import { noticeOf, statusOf } from './wording.js';

type Props = {
	readonly title: string;
	readonly view: View;
	readonly names: readonly string[];
	readonly standing: Standing;
	/** Something about the player's files. It is shown until the next key. */
	readonly alert: string | null;
	readonly onAlertRead: () => void;
	readonly advise: (target: number, aimed?: readonly Cell[]) => Promise<Advice>;
	readonly onIntent: (intent: Exclude<Intent, { type: 'hint' }>) => void;
	/** Told whether the player has typed ahead, and so has no use for a slow reply. */
	readonly onHurry?: (hurried: boolean) => void;
};

/** The battle and its ending, drawn from one seat's view and nothing else. */
export function BattleScreen(props: Props): ReactNode {
	const { title, view, names, standing, alert, onAlertRead, advise, onIntent, onHurry } = props;
	const look = useLook();
	const { glyphs } = look;
	const { exit } = useApp();
	const [state, dispatch] = useReducer(reduceBattle, null, () => startBattle(view, standing.isShared));
	if (state.view !== view) dispatch({ type: 'view', view, isPassing: standing.awaited !== null });
	function take(input: Input): void {
		onAlertRead();
		dispatch({ type: 'input', input });
	}
	useKeys(take);

	const carryOut = useEffectEvent((intent: Intent): void => {
		if (intent.type === 'hint')
			advise(intent.target, intent.aimed).then((advice) => dispatch({ type: 'hint', advice }), exit);
		else onIntent(intent);
	});
	useEffect(() => {
		if (state.intent) carryOut(state.intent);
	}, [state.intent]);
	const hurried = state.waiting.length > 0;
	useEffect(() => onHurry?.(hurried), [hurried, onHurry]);

	const odds = useOdds(state, advise);
	const layout = useTheatreLayout(view);
	if (state.mode.type === 'help') return <BattleHelp rules={view.rules} />;
	const scrolls = Math.min(layout.rows, layout.columns) < view.rules.size;
	return (
		<Frame
			title={[
				title,
				`turn ${view.round}`,
				...(standing.isAssisted ? ['assisted'] : []),
				...(standing.isSaved ? [] : ['not saved']),
				...(view.rules.seats > 3 ? [`${view.sides.filter(isAfloat).length} fleets afloat`] : []),
			].join(` ${glyphs.dot} `)}
			status={statusOf(state, odds)}
			notice={alert ? { text: alert, role: 'warning' } : noticeOf(state, names, glyphs, standing)}
			keys={bindingsOf(state, glyphs, scrolls)}
			{...layout.outer}
		>
			<Theatre
				view={view}
				names={standing.isShared ? names : names.with(view.seat, 'You')}
				layout={layout}
				target={state.target}
				active={activeSide(state)}
				sceneFor={(side) => ({
					...sceneWithPreviews(state, side, scrolls),
					odds: side === state.target ? odds : undefined,
				})}
				onClick={(side, cell) => take({ side, cell })}
				focusFor={(side, scene) => focusOf(state, side, scene)}
			/>
			{odds && <Lines lines={[heatLegend(odds, look, layout.outer.width)]} />}
			<BattleLog view={view} names={names} lines={layout.logLines - (odds ? 1 : 0)} />
		</Frame>
	);
}

/** The last odds stay up while the next are worked out, so that the map doesn't blink. */
function useOdds({ view, target, showsOdds }: BattleState, advise: Props['advise']): Advice['odds'] | undefined {
	const side = view.sides[target];
	const isWanted = showsOdds && !view.outcome;
	const question = useMemo(() => (isWanted ? { target, side } : null), [isWanted, target, side]);
	const latest = useAnswer(question, (asked) => advise(asked.target));
	return isWanted && latest?.question.target === target ? latest.answer.odds : undefined;
}

function activeSide({ view, mode, target }: BattleState): number | null {
	if (view.outcome) return view.rules.seats > 2 ? target : null;
	return mode.type === 'move' ? view.seat : target;
}

function sceneWithPreviews(
	{ view, mode, cursor, target, aimed, isPassing }: BattleState,
	side: number,
	scrolls: boolean,
): Scene {
	const scene = sceneOf(view, side);
	if (mode.type === 'move') {
		if (side !== view.seat) return scene;
		const ship = shifted(view.fleet[mode.ship], mode.step);
		const preview: Hull = {
			ship,
			index: mode.ship,
			state: checkPlacement(view.rules, view.fleet, mode.ship, ship) ? 'clashes' : 'fits',
		};
		const squares = scene.squares.map((square) =>
			square.ship === mode.ship ? { ...square, content: 'clear' as const } : square,
		);
		return { ...scene, squares, hulls: [...scene.hulls.toSpliced(mode.ship, 1), preview] };
	}
	if (side !== target || ((view.outcome || isPassing) && !scrolls)) return scene;
	return mode.type === 'scan' ? { ...scene, beam: cursor } : { ...scene, cursor, aimed };
}

/** Your own board opens on your first ship, shows each shot that comes in, and otherwise follows the cursor. */
function focusOf({ view, mode, cursor, guard }: BattleState, side: number, scene: Scene): Cell {
	if (side !== view.seat) return cursor;
	if (mode.type === 'move') return view.fleet[mode.ship];
	if (guard === 'during-reply') return scene.latest?.at(-1) ?? view.fleet[0];
	return cursor.row + cursor.column === 0 ? view.fleet[0] : cursor;
}
