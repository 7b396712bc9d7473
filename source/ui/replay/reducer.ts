import type { Playback, Turn } from '../../coach/playback.js';
import type { ReviewedShot } from '../../coach/review.js';
import { cellsFiredAt } from '../../engine/action.js';
import { type Cell, sameCell } from '../../engine/cell.js';
import { refusalOfAim } from '../../engine/legality.js';
import { scrollsHelp } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { arrows, type Command, enterOrSpace, type Keymap, leftRight, runKey, tabs, upDown } from '../keymap.js';
import { clamp, cycled, isQuit, type Key, type Paste, stepOf, stepped } from '../keys.js';
import { edit, pastedInto, type TextField } from '../text-input.js';
import type { ReviewProgress } from './use-review.js';

/** A costly shot that is being tried again. `tried` is null while the answer is hidden. */
export type Retry = {
	readonly type: 'retry';
	readonly shot: ReviewedShot;
	readonly cursor: Cell;
	readonly tried: Cell | null;
	/** The other shots of its salvo. */
	readonly others: readonly Cell[];
	readonly from: Page;
};

type Page = { readonly type: 'summary' | 'steps' | 'help' } | Retry;

export type ReplayState = {
	readonly playback: Playback;
	readonly progress: ReviewProgress;
	readonly page: Page;
	/** Whose view is shown; null for everything. */
	readonly seat: number | null;
	/** The position on show is the one before the first shown turn from this step on. */
	readonly step: number;
	readonly isPlaying: boolean;
	readonly showsOdds: boolean;
	/** The number of a turn, while it is being typed. */
	readonly typed: string | null;
	readonly warning: string | null;
	readonly exit: 'back' | 'quit' | null;
};

export type PageProps = { readonly state: ReplayState; readonly keys: readonly Binding[] };

export type ReplayEvent = { readonly key: Key } | Paste | { readonly progress: ReviewProgress } | 'tick';

export function startReplay(playback: Playback, progress: ReviewProgress, page: 'summary' | 'steps'): ReplayState {
	const atRest = { isPlaying: false, showsOdds: true, typed: null, warning: null, exit: null };
	return { playback, progress, page: { type: page }, seat: playback.seats[0], step: 0, ...atRest };
}

function turnsShown({ playback, seat }: ReplayState): Turn[] {
	return playback.turns.filter((turn) => seat === null || turn.seat === seat);
}

/** Undefined at the end of the game. */
export function currentTurn(state: ReplayState): Turn | undefined {
	return turnsShown(state).find(({ step }) => step >= state.step);
}

function costliestShots({ playback, seat, progress }: ReplayState): readonly ReviewedShot[] {
	return progress.review?.scorecards.find((card) => card.seat === (seat ?? playback.seats[0]))?.costliest ?? [];
}

export function reduceReplay(before: ReplayState, event: ReplayEvent): ReplayState {
	if (event === 'tick') {
		const next = moved(before, 1);
		return { ...next, isPlaying: currentTurn(next) !== undefined };
	}
	if ('progress' in event) return { ...before, ...event };
	const state = { ...before, warning: null };
	if ('paste' in event)
		return state.typed === null ? before : { ...state, typed: pastedInto(turnField, state.typed, event.paste) };
	if (!isQuit(event.key) && state.typed !== null) return type(state, state.typed, event.key);
	if (!isQuit(event.key) && state.page.type === 'help') return scrollsHelp(event.key) ? state : turnTo('steps')(state);
	return runKey(keymapOf(state), state, event.key);
}

const quit: Command<ReplayState> = { keys: ['q'], run: (it) => ({ ...it, exit: 'quit' }), bar: 'quit' };
const back: Command<ReplayState> = { keys: ['escape'], run: (it) => ({ ...it, exit: 'back' }), bar: 'back' };
const hasSeats = ({ playback }: ReplayState): string | false => playback.seats.length > 1 && 'seat';
const seats: Command<ReplayState> = { keys: tabs, run: nextSeat, bar: hasSeats, isMinor: true };

export const whileStepping: Keymap<ReplayState> = [
	{ keys: leftRight, run: step, bar: 'step', help: 'a step back or on' },
	{ keys: upDown, run: step, help: 'ten steps' },
	{ keys: ['g', 'home'], run: (it) => pausedAt(it, 0), help: 'the start' },
	{ keys: ['G', 'end'], run: (it) => pausedAt(it, it.playback.end), help: 'the end' },
	{ keys: [...'0123456789:'], run: startTyping, name: '0-9', help: 'go to a turn' },
	{ keys: [' ', 'enter'], run: playOrPause, bar: (it) => (it.isPlaying ? 'pause' : 'play'), help: 'play, pause' },
	{ keys: ['s'], run: turnTo('summary'), bar: 'summary', help: 'summary' },
	{ ...seats, help: 'next seat, or all' },
	{ keys: ['n'], run: nextPoorShot, bar: 'next slip', help: 'the next poor shot', isMinor: true },
	{ keys: ['r'], run: retryThisTurn, help: 'try this shot again' },
	{ keys: ['o'], run: (it) => ({ ...it, showsOdds: !it.showsOdds }), help: 'odds on, off' },
	{ ...back, isMinor: true },
	{ keys: ['?'], run: turnTo('help'), bar: 'help' },
	quit,
];

export function keymapOf(state: ReplayState): Keymap<ReplayState> {
	const { page } = state;
	if (page.type === 'retry') {
		const leave = (it: ReplayState): ReplayState => ({ ...it, page: page.from });
		return [
			{ keys: arrows, run: (it, key) => aimRetry(it, page, key), bar: page.tried ? 'try another' : 'aim' },
			{ keys: enterOrSpace, run: page.tried ? leave : (it) => tryShot(it, page), bar: page.tried ? 'done' : 'try it' },
			{ ...back, run: leave },
			quit,
		];
	}
	if (page.type !== 'summary') return whileStepping;
	const shots = state.playback.withholdsAdvice ? [] : costliestShots(state);
	const keys = shots.map((_, place) => `${place + 1}`);
	const name = keys.length > 1 ? `1-${keys.length}` : '1';
	return [
		{ keys: [...enterOrSpace, 's', ...arrows], run: turnTo('steps'), bar: 'replay' },
		{ keys, name, run: (it, key) => retrying(it, shots[Number(key) - 1]), bar: () => keys.length > 0 && 'try again' },
		seats,
		back,
		quit,
	];
}

function turnTo(type: 'summary' | 'steps' | 'help'): (state: ReplayState) => ReplayState {
	return (state) => ({ ...state, isPlaying: false, page: { type } });
}

function nextSeat(state: ReplayState, key: Key): ReplayState {
	const { seats } = state.playback;
	const views = seats.length > 1 && state.page.type === 'steps' ? [...seats, null] : seats;
	return { ...state, seat: cycled(views, state.seat, key) };
}

function pausedAt(state: ReplayState, step: number): ReplayState {
	return { ...state, isPlaying: false, step };
}

function step(state: ReplayState, key: Key): ReplayState {
	const { row = 0, column = 0 } = stepOf(key) ?? {};
	return moved({ ...state, isPlaying: false }, column + 10 * Math.sign(row));
}

function playOrPause(state: ReplayState): ReplayState {
	return { ...state, isPlaying: !state.isPlaying, step: currentTurn(state)?.step ?? 0 };
}

function startTyping(state: ReplayState, key: Key): ReplayState {
	return { ...state, isPlaying: false, typed: key.replace(':', '') };
}

function nextPoorShot(state: ReplayState): ReplayState {
	const here = currentTurn(state)?.step ?? Infinity;
	const poor = state.progress.shots.filter(
		({ turn, grade }) => ['doubtful', 'mistake'].includes(grade) && (state.seat ?? turn.seat) === turn.seat,
	);
	const next = poor.find(({ turn }) => turn.step > here) ?? poor[0];
	if (next) return pausedAt(state, next.turn.step);
	return { ...state, isPlaying: false, warning: 'No shot has been found doubtful, or worse.' };
}

function retryThisTurn(state: ReplayState): ReplayState {
	if (state.playback.withholdsAdvice)
		return { ...state, warning: 'A shot can be tried again once the game has ended.' };
	const here = currentTurn(state)?.step;
	const [shot] = state.progress.shots
		.filter(({ turn }) => turn.step === here)
		.sort((one, other) => other.cost - one.cost);
	return shot ? retrying({ ...state, isPlaying: false }, shot) : state;
}

function moved(state: ReplayState, by: number): ReplayState {
	const steps = [...turnsShown(state).map(({ step }) => step), state.playback.end];
	return { ...state, step: steps[clamp(steps.findIndex((step) => step >= state.step) + by, 0, steps.length - 1)] };
}

export const turnField: TextField = { label: 'Go to turn', allowed: /\d/, longest: 5 };

function type(state: ReplayState, typed: string, key: Key): ReplayState {
	const edited = edit(turnField, typed, key);
	if (typeof edited !== 'string') return { ...state, typed: edited.text };
	if (edited === 'cancel' || typed === '') return { ...state, typed: null };
	const turn = turnsShown(state).find(({ round }) => round >= Number(typed));
	return { ...state, typed: null, step: turn?.step ?? state.playback.end };
}

function retrying(state: ReplayState, shot: ReviewedShot): ReplayState {
	const others = cellsFiredAt(state.playback.decisionAt(shot.turn).action).filter((cell) => !sameCell(cell, shot.cell));
	return { ...state, page: { type: 'retry', shot, cursor: shot.cell, tried: null, others, from: state.page } };
}

function aimRetry(state: ReplayState, page: Retry, key: Key): ReplayState {
	return { ...state, page: { ...page, cursor: stepped(page.cursor, key, state.playback.rules.size), tried: null } };
}

function tryShot(state: ReplayState, page: Retry): ReplayState {
	const { shot, cursor, others } = page;
	const refusal = refusalOfAim(state.playback.viewAt(shot.turn.step, shot.turn.seat), shot.target, cursor, others);
	return refusal ? { ...state, warning: refusal.message } : { ...state, page: { ...page, tried: cursor } };
}
