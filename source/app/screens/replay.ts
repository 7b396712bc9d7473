import { type Decision, isPoor, type Judged } from '../../coach/judge.js';
import type { Playback, Turn } from '../../coach/playback.js';
import { type Review, type ReviewedShot, reviewedShots, reviewOf } from '../../coach/review.js';
import type { Action } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import { capitalised } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import { clamp } from '../../layout/clamp.js';
import { boardLayoutOf } from '../../layout/game.js';
import { strong, warning } from '../../text/notice.js';
import { outcomeOf, storyOf } from '../../text/review.js';
import { type CommandReply, command, task } from '../core/commands.js';
import { helpKey, here, type Legend } from '../core/help.js';
import {
	arrows,
	enterOrSpace,
	type Keymap,
	leftRight,
	quit,
	runKey,
	type Shortcut,
	tabs,
	upDown,
} from '../core/keymap.js';
import { cycled, type Input, isQuit, type Key, stepOf } from '../core/keys.js';
import { type Captions, type Logic, type Next, paces, partsOf, pop, push } from '../core/screen.js';
import { edit, pastedInto, promptFor, promptKeys, type TextField } from '../core/text-input.js';
import { startRetry } from './retry.js';

type Page = 'summary' | 'steps';

/** A moment of the game, and the choice there that the coach is to judge. */
type Shown = { readonly view: View; readonly decision: Decision | null };

export type Replay = {
	readonly type: 'replay';
	readonly playback: Playback;
	readonly page: Page;
	/** Esc leads back to this page from the other, and then leaves. */
	readonly firstPage: Page;
	/** Whose view is shown. Null shows everything. */
	readonly seat: number | null;
	/** The position on show is the one before the first shown turn from this step on. */
	readonly step: number;
	readonly shown: Shown;
	readonly latest: { readonly decision: Decision; readonly judged: Judged } | null;
	/** How many turns have been judged for the summary, their shots, and the turns that are being judged now. */
	readonly judgedTurns: number;
	readonly shots: readonly ReviewedShot[];
	readonly batch: readonly Decision[];
	/** Null until every turn has been judged. */
	readonly review: Review | null;
	readonly isPlaying: boolean;
	readonly showsOdds: boolean;
	/** The number of a turn, while it is being typed. */
	readonly typed: string | null;
	/** Why the last key did nothing. */
	readonly mistake?: string;
};

export function startReplay(playback: Playback, page: Page): Replay {
	const place = { playback, page, seat: playback.seats[0], step: 0 };
	const atRest = { latest: null, isPlaying: false, showsOdds: true, typed: null };
	return {
		type: 'replay',
		firstPage: page,
		...place,
		...atRest,
		shown: shownAt(place),
		...reviewAfter(playback, 0, []),
	};
}

type Bookmark = Pick<Replay, 'playback' | 'page' | 'seat' | 'step'>;

function shownAt(place: Bookmark): Shown {
	const { playback, page, seat } = place;
	const turn = currentTurn(place);
	const at = turn?.step ?? playback.end;
	// With two seats the boards keep their places. With more, the shooter's comes first.
	const first = playback.rules.seats > 2 && turn ? turn.seat : playback.seats[0];
	const view = seat === null ? playback.everythingAt(at, first) : playback.viewAt(at, seat);
	return { view, decision: turn && page === 'steps' ? playback.decisionAt(turn) : null };
}

/** The batches are small, so that the turn on screen never waits long behind one. */
const turnsAtOnce = 8;

function reviewAfter(
	playback: Playback,
	judgedTurns: number,
	shots: readonly ReviewedShot[],
): Pick<Replay, 'judgedTurns' | 'shots' | 'batch' | 'review'> {
	const batch = playback.turns.slice(judgedTurns, judgedTurns + turnsAtOnce).map((turn) => playback.decisionAt(turn));
	return { judgedTurns, shots, batch, review: batch.length === 0 ? reviewOf(playback, shots) : null };
}

/** A turn as it is drawn: the view before it, what is aimed at, and the coach's opinion once that is there. */
export type ShownTurn = {
	readonly playback: Playback;
	readonly view: View;
	readonly target?: number;
	readonly aim: { readonly cursor?: Cell; readonly scan?: Cell; readonly aimed?: readonly Cell[] };
	readonly judged?: Judged;
	readonly showsOdds: boolean;
};

export function turnShown({ playback, shown: { view, decision }, latest, showsOdds }: Replay): ShownTurn {
	const judged = latest?.decision === decision ? latest.judged : undefined;
	return { playback, view, ...aimOf(decision?.action), judged, showsOdds };
}

function aimOf(action?: Action): Pick<ShownTurn, 'target' | 'aim'> {
	if (action?.type === 'shoot') return { target: action.target, aim: { cursor: action.cell } };
	if (action?.type === 'salvo') return { target: action.target, aim: { aimed: action.cells } };
	return action?.type === 'scan' ? { target: action.target, aim: { scan: action.corner } } : { aim: {} };
}

/** Gives the cell that must stay in sight on the board that is being aimed at. */
export function focusIn({ aim: { cursor, scan, aimed } }: ShownTurn): Cell | undefined {
	return cursor ?? scan ?? aimed?.[0];
}

/** A past game with the coach: its summary, and its turns one by one. */
export const replayScreen: Logic<Replay> = {
	captions: replayCaptions,
	keymap: keymapOf,
	update(before, event) {
		const [state, ...effects] = partsOf(receive(before, event));
		const hasMoved = state.step !== before.step || state.seat !== before.seat || state.page !== before.page;
		return [hasMoved ? { ...state, shown: shownAt(state) } : state, ...effects];
	},
	needs: ({ shown, batch, isPlaying, step: since }, { settings }) => [
		shown.decision && task('judge', shown.decision),
		batch.length > 0 && task('judgeAll', { decisions: batch }),
		isPlaying && task('wait', { milliseconds: 300 + paces[settings.pace], since }),
	],
	scrolling(state, space) {
		const { rules } = state.playback;
		return { size: rules.size, layout: boardLayoutOf(rules, space), focus: focusIn(turnShown(state)) };
	},
};

function replayCaptions(state: Replay): Captions {
	const { playback, page, seat, typed, mistake } = state;
	const [title, you] = [capitalised(playback.title), playback.you];
	if (page === 'summary') {
		const { outcome } = playback.viewAt(playback.end, playback.seats[0]);
		const tone = !outcome || you === null ? 'strong' : outcome.winner === you ? 'triumph' : 'disaster';
		return { title: `${title} · review`, notice: { text: outcomeOf(playback), tone } };
	}
	const turn = currentTurn(state);
	const story = mistake ? warning(mistake) : strong(turn ? storyOf(playback, turn) : outcomeOf(playback));
	return {
		title: `${title} · ${seat === null ? 'everything shown' : `as ${seat === you ? 'you' : playback.names[seat]} saw it`}`,
		status: turn ? `Turn ${turn.round} of ${playback.turns.at(-1)?.round}` : 'The end',
		notice: typed === null ? story : promptFor(turnField, typed),
	};
}

function turnsShown({ playback, seat }: Bookmark): Turn[] {
	return playback.turns.filter((turn) => seat === null || turn.seat === seat);
}

/** There is none at the end of the game. */
function currentTurn(state: Bookmark): Turn | undefined {
	return turnsShown(state).find(({ step }) => step >= state.step);
}

function costliestShots({ playback, seat, review }: Replay): readonly ReviewedShot[] {
	return review?.scorecards.find((card) => card.seat === (seat ?? playback.seats[0]))?.costliest ?? [];
}

function receive(before: Replay, event: Input | CommandReply): Next<Replay> {
	const { playback, judgedTurns, typed } = before;
	if (event.type === 'judge') return { ...before, latest: { decision: event.input, judged: event.value } };
	if (event.type === 'judgeAll') {
		const more = event.value.flatMap(({ shots }, at) =>
			reviewedShots(playback, playback.turns[judgedTurns + at], shots),
		);
		return { ...before, ...reviewAfter(playback, judgedTurns + event.value.length, [...before.shots, ...more]) };
	}
	if (event.type === 'wait' && before.isPlaying) {
		const next = moved(before, 1);
		return { ...next, isPlaying: currentTurn(next) !== undefined };
	}
	const state = { ...before, mistake: undefined };
	if (event.type === 'paste' && typed !== null) return { ...state, typed: pastedInto(turnField, typed, event.text) };
	if (!('key' in event)) return before;
	if (typed !== null) return isQuit(event) ? [state, command('quit')] : type(state, typed, event.key);
	// A notch of the wheel is one step, where the arrow that it stands for is ten.
	const notch = event.type === 'wheel' && state.page === 'steps' && { up: 'left', down: 'right' }[event.key];
	return runKey(keymapOf(state), state, notch || event.key) ?? state;
}

const marks: Legend[] = [
	[{ cursor: here }, 'the shot fired'],
	[{ better: [here] }, 'a better one'],
];

const stepBack: Shortcut<Replay> = {
	keys: ['escape'],
	run: (it) => (it.page === it.firstPage ? [it, pop] : turnTo(it.firstPage)(it)),
	bar: 'back',
};

const tabLabel = ({ playback }: Replay): string | false => playback.seats.length > 1 && 'other player';
const seats: Shortcut<Replay> = { keys: tabs, run: nextSeat, bar: tabLabel, isMinor: true };

const help = helpKey<Replay>(({ playback: { rules } }) => ({ keymap: whileStepping, legend: { rules, marks } }));

const whileStepping: Keymap<Replay> = [
	{ keys: leftRight, run: step, bar: 'step', help: 'a step back or on' },
	{ keys: upDown, run: step, help: 'ten steps' },
	{ keys: ['g', 'home'], run: (it) => pausedAt(it, 0), help: 'the start' },
	{ keys: ['G', 'end'], run: (it) => pausedAt(it, it.playback.end), help: 'the end' },
	{ keys: [...'0123456789:'], run: startTyping, name: '0-9', help: 'go to a turn' },
	{ keys: [' ', 'enter'], run: playOrPause, bar: (it) => (it.isPlaying ? 'pause' : 'play'), help: 'play, pause' },
	{ keys: ['s'], run: turnTo('summary'), bar: 'summary', help: 'summary' },
	{ ...seats, help: "another player's view, or all" },
	{ keys: ['n'], run: nextPoorShot, bar: 'next slip', help: 'the next poor shot', isMinor: true },
	{ keys: ['r'], run: retryThisTurn, help: 'try this shot again' },
	{ keys: ['o'], run: (it) => ({ ...it, showsOdds: !it.showsOdds }), help: 'odds on, off' },
	{ ...stepBack, isMinor: true },
	{ ...help, run: (it, key) => help.run({ ...it, isPlaying: false }, key) },
	{ ...quit, help: undefined },
];

function keymapOf(state: Replay): Keymap<Replay> {
	if (state.typed !== null) return promptKeys('go');
	if (state.page === 'steps') return whileStepping;
	const shots = state.playback.withholdsAdvice ? [] : costliestShots(state);
	const keys = shots.map((_, place) => `${place + 1}`);
	const name = keys.length > 1 ? `1-${keys.length}` : '1';
	return [
		{ keys: [...enterOrSpace, 's', ...arrows], run: turnTo('steps'), bar: 'replay' },
		{
			keys,
			name,
			run: (it, key) => [it, push(startRetry(it.playback, shots[Number(key) - 1]))],
			bar: () => keys.length > 0 && 'try again',
		},
		seats,
		stepBack,
		quit,
	];
}

function turnTo(page: Page): (state: Replay) => Replay {
	return (state) => ({ ...state, isPlaying: false, page });
}

function nextSeat(state: Replay, key: Key): Replay {
	const { seats } = state.playback;
	const views = seats.length > 1 && state.page === 'steps' ? [...seats, null] : seats;
	return { ...state, seat: cycled(views, state.seat, key) };
}

function pausedAt(state: Replay, step: number): Replay {
	return { ...state, isPlaying: false, step };
}

function step(state: Replay, key: Key): Replay {
	const { row = 0, column = 0 } = stepOf(key) ?? {};
	return moved({ ...state, isPlaying: false }, column + 10 * Math.sign(row));
}

function playOrPause(state: Replay): Replay {
	return { ...state, isPlaying: !state.isPlaying, step: currentTurn(state)?.step ?? 0 };
}

function startTyping(state: Replay, key: Key): Replay {
	return { ...state, isPlaying: false, typed: key.replace(':', '') };
}

function nextPoorShot(state: Replay): Replay {
	const current = currentTurn(state)?.step ?? Infinity;
	const poor = state.shots.filter((shot) => isPoor(shot) && (state.seat ?? shot.turn.seat) === shot.turn.seat);
	const next = poor.find(({ turn }) => turn.step > current) ?? poor[0];
	if (next) return pausedAt(state, next.turn.step);
	return { ...state, isPlaying: false, mistake: 'No shot has been found doubtful, or worse.' };
}

function retryThisTurn(state: Replay): Next<Replay> {
	if (state.playback.withholdsAdvice)
		return { ...state, mistake: 'A shot can be tried again once the game has ended.' };
	const current = currentTurn(state)?.step;
	const [shot] = state.shots.filter(({ turn }) => turn.step === current).sort((one, other) => other.cost - one.cost);
	return shot ? [{ ...state, isPlaying: false }, push(startRetry(state.playback, shot))] : state;
}

function moved(state: Replay, by: number): Replay {
	const steps = [...turnsShown(state).map(({ step }) => step), state.playback.end];
	return { ...state, step: steps[clamp(steps.findIndex((step) => step >= state.step) + by, 0, steps.length - 1)] };
}

const turnField: TextField = { label: 'Go to turn', allowed: /\d/, longest: 5 };

function type(state: Replay, typed: string, key: Key): Replay {
	const edited = edit(turnField, typed, key);
	if (typeof edited !== 'string') return { ...state, typed: edited.text };
	if (edited === 'cancel' || typed === '') return { ...state, typed: null };
	const turn = turnsShown(state).find(({ round }) => round >= Number(typed));
	return { ...state, typed: null, step: turn?.step ?? state.playback.end };
}
