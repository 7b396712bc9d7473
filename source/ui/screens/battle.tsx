import type { ReactNode } from 'react';
import { nameOfBot } from '../../agents/spec.js';
import { progressOf } from '../../app/battle/animation.js';
import { audienceOf } from '../../app/battle/notices.js';
import { type BattleScreen, controlOf, oddsShown, scrolls, showsResult } from '../../app/battle/state.js';
import type { Cell } from '../../engine/cell.js';
import { checkPlacement } from '../../engine/fleet.js';
import { shifted } from '../../engine/ship.js';
import { layOutGame } from '../../layout/game.js';
import type { Size } from '../../layout/viewport.js';
import { isHotSeat, seatNames } from '../../modes/setup.js';
import { nameOf } from '../../text/narration.js';
import { type Commentary, GameBoards } from '../board/game-boards.js';
import { logLines } from '../board/log.js';
import { type Hull, openWater, type Scene, sceneOf } from '../board/scene.js';
import { SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';
import { ResultView } from '../result/result.js';

/** The battle and its ending, drawn from one seat's view and nothing else. */
export function BattleView({ state }: { readonly state: BattleScreen }): ReactNode {
	const { theme, space } = useSurface();
	const { game, target, animation, debrief } = state;
	const { view, names, lineup } = game;
	const [audience, isScrolling] = [audienceOf(game), scrolls(state, space)];
	const commentary: Commentary = {
		title: 'Log',
		linesFor: (width, lines) => logLines({ view, audience, width, lines }, theme),
	};
	const resultIn = ({ width, height }: Size): ReactNode =>
		debrief && <ResultView {...{ game, debrief, width, height }} progress={progressOf(animation, animation.result)} />;

	function sceneFor(side: number): Scene {
		const landing = animation.shots.filter(({ shot }) => shot.target === side);
		return {
			...sceneWithPreviews(state, side, isScrolling),
			odds: side === target ? oddsShown(state) : undefined,
			impacts:
				landing.length > 0 ? landing.map((it) => ({ shot: it.shot, progress: progressOf(animation, it) })) : undefined,
		};
	}
	if (view.rules.solo)
		return (
			<SingleBoard
				scene={sceneFor(target)}
				side={target}
				title={names[target]}
				focus={state.cursor}
				sunk={view.sides[target].sunk}
				notes={commentary}
				resultIn={showsResult(state) ? resultIn : undefined}
			/>
		);
	return (
		<GameBoards
			view={view}
			names={isHotSeat(lineup) ? names : names.map((_, seat) => nameOf(audience, seat))}
			kinds={seatNames(lineup).map((name, seat) => (name === names[seat] ? null : nameOfBot(lineup.seats[seat])))}
			layout={layOutGame(view.rules, space, showsResult(state) ? 'result' : 'log')}
			first={lineup.sharesScreen ? 0 : view.seat}
			main={mainSide(state)}
			active={activeSide(state)}
			isHotSeat={isHotSeat(lineup)}
			commentary={commentary}
			resultIn={resultIn}
			sceneFor={sceneFor}
			focusFor={(side, scene) => focusOf(state, side, scene)}
		/>
	);
}

function activeSide({ game: { view }, activity, target }: BattleScreen): number | null {
	if (view.outcome) return view.rules.seats > 2 ? target : null;
	return activity.type === 'move' || activity.type === 'dealt' ? view.seat : target;
}

/** On a shared screen the turn passes at once, so a board stays large until the shot at it has landed. */
function mainSide(state: BattleScreen): number {
	const landing = state.game.lineup.sharesScreen ? state.animation.shots.at(-1) : undefined;
	return landing?.shot.target ?? activeSide(state) ?? state.target;
}

function sceneWithPreviews(state: BattleScreen, side: number, isScrolling: boolean): Scene {
	const {
		game: { view },
		activity,
		cursor,
		target,
		aimed,
	} = state;
	const scene = sceneOf(view, side);
	if (activity.type === 'move') {
		if (side !== view.seat) return scene;
		const ship = shifted(view.fleet[activity.ship], activity.step);
		const refusal = checkPlacement(view.rules, view.fleet, activity.ship, ship);
		const preview: Hull = { ship, index: activity.ship, state: refusal ? 'clashes' : 'fits' };
		const squares = scene.squares.map((square) => (square.ship === activity.ship ? openWater : square));
		return { ...scene, squares, hulls: [...scene.hulls.toSpliced(activity.ship, 1), preview] };
	}
	if (activity.type === 'dealt') return scene;
	if (side !== target || ((view.outcome || controlOf(state) !== 'playing') && !isScrolling)) return scene;
	return activity.type === 'scan' ? { ...scene, scan: cursor } : { ...scene, cursor, aimed };
}

/** Your own board opens on your first ship, shows each shot that comes in, and otherwise follows the cursor. */
function focusOf({ game: { view }, activity, cursor, guard }: BattleScreen, side: number, scene: Scene): Cell {
	if (side !== view.seat) return cursor;
	if (activity.type === 'move') return view.fleet[activity.ship];
	if (guard === 'during-reply') return scene.latest?.at(-1) ?? view.fleet[0];
	return cursor.row + cursor.column === 0 ? view.fleet[0] : cursor;
}
