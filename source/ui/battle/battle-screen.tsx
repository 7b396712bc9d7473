import { useApp } from 'ink';
import { type ReactNode, useEffect, useMemo, useReducer, useSyncExternalStore } from 'react';
import type { Advice } from '../../coach/advice.js';
import type { Cell } from '../../engine/cell.js';
import { checkPlacement } from '../../engine/fleet.js';
import { shifted } from '../../engine/ship.js';
import { capitalised } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import { botNamed, canResume, humanSeats, isHotSeat } from '../../modes/setup.js';
import type { Status } from '../../net/status.js';
import { levelAfter } from '../../progress/ladder.js';
import { dailyResult } from '../../session/daily.js';
import type { Session, Snapshot } from '../../session/session.js';
import { shareLines } from '../../text/daily.js';
import { nameOf } from '../../text/narration.js';
import { seriesText } from '../../text/result.js';
import { type Commentary, GameBoards } from '../board/game-boards.js';
import { layOutGame } from '../board/game-layout.js';
import { type Hull, openWater, type Scene, sceneOf } from '../board/scene.js';
import { SingleBoard } from '../board/single-board.js';
import { Frame, type Notice, useContentLines } from '../components/frame.js';
import { DailyCard } from '../daily/daily-card.js';
import { bindingsIn } from '../keymap.js';
import { useIntent, useKeys } from '../keys.js';
import { useClipboard } from '../terminal/clipboard.js';
import { useTheme } from '../theme/theme.js';
import { useAnswer } from '../use-answer.js';
import { useViewport } from '../viewport.js';
import { BattleHelp } from './battle-help.js';
import { logLines } from './battle-log.js';
import type { Effects } from './effects.js';
import { keymapOf } from './keymap.js';
import { audienceOf, noticeOf, statusOf } from './notices.js';
import type { Viewing } from './pacer.js';
import { reduceBattle } from './reducer.js';
import { ResultCard } from './result-card.js';
import { type BattleState, type GameIntent, type Input, startBattle, warned } from './state.js';

type Props = {
	readonly session: Session;
	readonly snapshot: Snapshot & { readonly view: View };
	/** What each seat is called on this screen. */
	readonly names: readonly string[];
	readonly effects: Effects;
	readonly onIntent: (intent: GameIntent) => void;
	/** Told whether the player has typed ahead. */
	readonly onHurry: (hurried: boolean) => void;
	readonly onViewing: (viewing: Viewing) => void;
};

const outsideWarning = 'A game against an outside bot can be replayed later, but not resumed.';

/** The battle and its ending, drawn from one seat's view and nothing else. */
export function BattleScreen({ session, snapshot, names, effects, onIntent, onHurry, onViewing }: Props): ReactNode {
	const { setup } = session;
	const { view, viewer, awaited, isAssisted, isSaved, warning } = snapshot;
	const theme = useTheme();
	const { glyphs } = theme;
	const { exit } = useApp();
	const control = viewer === null ? 'watching' : awaited === null ? 'playing' : 'passing';
	const network = useNetwork(session);
	const isDaily = setup.daily !== undefined;
	const nextLevel = levelAfter(session);
	const [state, dispatch] = useReducer(reduceBattle, null, () => {
		const start = { ...startBattle(view, control, isHotSeat(setup)), isAssisted, isDaily, network, nextLevel };
		return canResume(setup) || control === 'watching' ? start : warned(start, outsideWarning);
	});
	if (state.view !== view) dispatch({ type: 'view', view, control, nextLevel });
	if (state.network !== network) dispatch({ type: 'network', network });
	function take(input: Input): void {
		session.dismissWarning();
		dispatch({ type: 'input', input });
	}
	useKeys(take, { onPaste: (paste) => take({ paste }) });

	const copy = useClipboard();
	async function copyResult(): Promise<void> {
		const result = await dailyResult(session);
		if (result) copy(shareLines(result, !glyphs.hasBlocks).join('\n'));
		dispatch({ type: 'copied' });
	}
	useIntent(state.intent, (intent) => {
		if (intent.type === 'hint')
			session.advise(intent.target, intent.aimed).then((advice) => dispatch({ type: 'hint', advice }), exit);
		else if (intent.type === 'copy') copyResult().catch(exit);
		else onIntent(intent);
	});
	const hurried = state.waiting.length > 0;
	useEffect(() => onHurry(hurried), [hurried, onHurry]);
	useEffect(() => onViewing(state.viewing), [state.viewing, onViewing]);

	const odds = useOdds(state, session);
	const audience = audienceOf(state, setup, names);
	const notice: Notice = warning
		? { text: warning, role: 'warning' }
		: noticeOf(state, setup, audience, isSaved, glyphs);
	const space = { width: useViewport().columns, height: useContentLines(), hasResult: effects.result !== null };
	const layout = layOutGame(view.rules, { ...space, wrapped: space.height - useContentLines(notice) });
	if (state.mode.type === 'help') return <BattleHelp state={state} />;
	const scrolls = !view.rules.solo && Math.min(layout.board.rows, layout.board.columns) < view.rules.size;
	const people = humanSeats(setup);
	const series = setup.series ?? (isHotSeat(setup) ? { games: 0, wins: names.map(() => 0) } : null);
	const commentary: Commentary = {
		title: 'Log',
		linesFor: (width, lines) => logLines({ view, audience, width, lines }, theme),
	};

	function sceneFor(side: number): Scene {
		const impacts = effects.impacts.filter(({ shot }) => shot.target === side);
		return {
			...sceneWithPreviews(state, side, scrolls),
			odds: side === state.target ? odds : undefined,
			impacts: impacts.length > 0 ? impacts : undefined,
		};
	}
	return (
		<Frame
			title={[
				...(setup.daily ? ['Daily', setup.daily.date] : [capitalised(setup.ruleSet), `turn ${view.round}`]),
				...(isAssisted ? ['assisted'] : []),
				...(isSaved ? [] : ['not saved']),
				...(series && people.length > 0 && !view.outcome ? [`series: ${seriesText(series, audience, people)}`] : []),
			].join(` ${glyphs.dot} `)}
			status={statusOf(state, odds)}
			notice={notice}
			keys={bindingsIn(keymapOf(state), 'bar', { ...state, scrolls }, glyphs)}
		>
			{view.rules.solo ? (
				<SingleBoard
					scene={sceneFor(state.target)}
					title={names[state.target]}
					notice={notice}
					focus={state.cursor}
					sunk={view.sides[state.target].sunk}
					current={null}
					notes={commentary}
					resultIn={
						isDaily && effects.result !== null
							? (size) => <DailyCard session={session} {...size} progress={effects.result ?? 1} />
							: undefined
					}
					onClick={(cell, button) => button === 'left' && take({ side: state.target, cell })}
				/>
			) : (
				<GameBoards
					view={view}
					names={isHotSeat(setup) ? names : names.map((_, seat) => nameOf(audience, seat))}
					kinds={session.names.map((name, seat) => (name === names[seat] ? null : botNamed(name)))}
					layout={layout}
					first={setup.sharesScreen ? 0 : view.seat}
					target={state.target}
					active={activeSide(state)}
					commentary={commentary}
					resultIn={({ width, height }) => (
						<ResultCard {...{ session, view, audience, width, height, network }} progress={effects.result ?? 1} />
					)}
					sceneFor={sceneFor}
					onClick={(side, cell) => take({ side, cell })}
					focusFor={(side, scene) => focusOf(state, side, scene)}
				/>
			)}
		</Frame>
	);
}

const neverChanges = (): (() => void) => () => {};

function useNetwork(session: Session): BattleState['network'] {
	const { subscribe = neverChanges, status: read = () => undefined } = session.network ?? {};
	const status = useSyncExternalStore<Status | undefined>(subscribe, read);
	return useMemo(() => status && { ...status, hasRecord: session.hasRecord }, [status, session]);
}

/** The last odds stay up while the next are worked out, so that the map doesn't blink. */
function useOdds({ view, target, showsOdds }: BattleState, session: Session): Advice['odds'] | undefined {
	const side = view.sides[target];
	const isWanted = showsOdds && !view.outcome;
	const question = useMemo(() => (isWanted ? { target, side } : null), [isWanted, target, side]);
	const latest = useAnswer(question, (asked) => session.advise(asked.target));
	return isWanted && latest?.input.target === target ? latest.answer.odds : undefined;
}

function activeSide({ view, mode, target }: BattleState): number | null {
	if (view.outcome) return view.rules.seats > 2 ? target : null;
	return mode.type === 'move' ? view.seat : target;
}

function sceneWithPreviews(state: BattleState, side: number, scrolls: boolean): Scene {
	const { view, mode, cursor, target, aimed, control } = state;
	const scene = sceneOf(view, side);
	if (mode.type === 'move') {
		if (side !== view.seat) return scene;
		const ship = shifted(view.fleet[mode.ship], mode.step);
		const refusal = checkPlacement(view.rules, view.fleet, mode.ship, ship);
		const preview: Hull = { ship, index: mode.ship, state: refusal ? 'clashes' : 'fits' };
		const squares = scene.squares.map((square) => (square.ship === mode.ship ? openWater : square));
		return { ...scene, squares, hulls: [...scene.hulls.toSpliced(mode.ship, 1), preview] };
	}
	if (side !== target || ((view.outcome || control !== 'playing') && !scrolls)) return scene;
	return mode.type === 'scan' ? { ...scene, scan: cursor } : { ...scene, cursor, aimed };
}

/** Your own board opens on your first ship, shows each shot that comes in, and otherwise follows the cursor. */
function focusOf({ view, mode, cursor, guard }: BattleState, side: number, scene: Scene): Cell {
	if (side !== view.seat) return cursor;
	if (mode.type === 'move') return view.fleet[mode.ship];
	if (guard === 'during-reply') return scene.latest?.at(-1) ?? view.fleet[0];
	return cursor.row + cursor.column === 0 ? view.fleet[0] : cursor;
}
