import { type ReactNode, useEffect, useEffectEvent, useReducer } from 'react';
import type { Cell } from '../../engine/cell.js';
import { misfit } from '../../engine/fleet.js';
import { isAfloat } from '../../engine/knowledge.js';
import { shifted } from '../../engine/ship.js';
import type { View } from '../../engine/view.js';
import { type Hull, type Scene, sceneOf } from '../board/scene.js';
import { Frame } from '../components/frame.js';
import { useKeys } from '../keys.js';
import { useLook } from '../look/look.js';
import { HelpScreen } from './help-screen.js';
import { reduceBattle } from './reducer.js';
import { type BattleState, type Intent, startBattle } from './state.js';
import { Theatre, useTheatreLayout } from './theatre.js';
import { bindingsOf, noticeOf, statusOf } from './wording.js';

type Props = {
	readonly title: string;
	readonly view: View;
	readonly names: readonly string[];
	readonly onIntent: (intent: Intent) => void;
	/** Told whether the player has typed ahead, and so has no use for a slow reply. */
	readonly onHurry?: (hurried: boolean) => void;
};

/** The battle and its ending, drawn from one seat's view and nothing else. */
export function BattleScreen({ title, view, names, onIntent, onHurry }: Props): ReactNode {
	const { glyphs } = useLook();
	const [state, dispatch] = useReducer(reduceBattle, view, startBattle);
	if (state.view !== view) dispatch({ type: 'view', view });
	useKeys((key) => dispatch({ type: 'key', key }));

	const carryOut = useEffectEvent(onIntent);
	useEffect(() => {
		if (state.intent) carryOut(state.intent);
	}, [state.intent]);
	const hurried = state.waiting.length > 0;
	useEffect(() => onHurry?.(hurried), [hurried, onHurry]);

	const layout = useTheatreLayout(view);
	if (state.mode.type === 'help') return <HelpScreen rules={view.rules} />;
	const scrolls = Math.min(layout.rows, layout.columns) < view.rules.size;
	return (
		<Frame
			title={[
				title,
				`turn ${view.round}`,
				...(view.rules.seats > 3 ? [`${view.sides.filter(isAfloat).length} fleets afloat`] : []),
			].join(` ${glyphs.dot} `)}
			status={statusOf(state)}
			notice={noticeOf(state, names, glyphs)}
			keys={bindingsOf(state, glyphs, scrolls)}
			{...layout.outer}
		>
			<Theatre
				view={view}
				names={names}
				layout={layout}
				target={state.target}
				active={activeSide(state)}
				sceneFor={(side) => sceneWithPreviews(state, side, scrolls)}
				focusFor={(side, scene) => focusOf(state, side, scene)}
			/>
		</Frame>
	);
}

function activeSide({ view, mode, target }: BattleState): number | null {
	if (view.outcome) return view.rules.seats > 2 ? target : null;
	return mode.type === 'move' ? view.seat : target;
}

function sceneWithPreviews({ view, mode, cursor, target }: BattleState, side: number, scrolls: boolean): Scene {
	const scene = sceneOf(view, side);
	if (mode.type === 'move') {
		if (side !== view.seat) return scene;
		const ship = shifted(view.fleet[mode.ship], mode.step);
		const preview: Hull = {
			ship,
			index: mode.ship,
			state: misfit(view.rules, view.fleet, mode.ship, ship) ? 'clashes' : 'fits',
		};
		const squares = scene.squares.map((square) =>
			square.ship === mode.ship ? { ...square, content: 'clear' as const } : square,
		);
		return { ...scene, squares, hulls: [...scene.hulls.toSpliced(mode.ship, 1), preview] };
	}
	if (side !== target || (view.outcome && !scrolls)) return scene;
	return mode.type === 'scan' ? { ...scene, beam: cursor } : { ...scene, cursor };
}

/** Your own board opens on your first ship, shows each shot that comes in, and otherwise follows the cursor. */
function focusOf({ view, mode, cursor, guard }: BattleState, side: number, scene: Scene): Cell {
	if (side !== view.seat) return cursor;
	if (mode.type === 'move') return view.fleet[mode.ship];
	if (guard === 'during-reply') return scene.latest?.at(-1) ?? view.fleet[0];
	return cursor.row + cursor.column === 0 ? view.fleet[0] : cursor;
}
