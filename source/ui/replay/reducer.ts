import type { Playback, Turn } from '../../coach/playback.js';
import type { ReviewedShot } from '../../coach/review.js';
import { cellsFiredAt } from '../../engine/action.js';
import { type Cell, sameCell } from '../../engine/cell.js';
import { refusalOfAim } from '../../engine/legality.js';
import { clamp, cycled, isFireKey, type Key, stepOf, stepped } from '../keys.js';
import { edit, type TextField } from '../text-input.js';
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

export type ReplayEvent =
	{ readonly type: 'key'; readonly key: Key; readonly progress: ReviewProgress } | { readonly type: 'tick' };

export function startReplay(playback: Playback, page: 'summary' | 'steps'): ReplayState {
	const [seat] = playback.seats;
	return {
		playback,
		page: { type: page },
		seat,
		step: 0,
		isPlaying: false,
		showsOdds: true,
		typed: null,
		warning: null,
		exit: null,
	};
}

function turnsShown({ playback, seat }: ReplayState): Turn[] {
	return playback.turns.filter((turn) => seat === null || turn.seat === seat);
}

/** Undefined at the end of the game. */
export function currentTurn(state: ReplayState): Turn | undefined {
	return turnsShown(state).find(({ step }) => step >= state.step);
}

export function costliestShots({ playback, seat }: ReplayState, { review }: ReviewProgress): readonly ReviewedShot[] {
	return review?.scorecards.find((card) => card.seat === (seat ?? playback.seats[0]))?.costliest ?? [];
}

export function reduceReplay(before: ReplayState, event: ReplayEvent): ReplayState {
	if (event.type === 'tick') {
		const next = moved(before, 1);
		return { ...next, isPlaying: currentTurn(next) !== undefined };
	}
	const { key, progress } = event;
	const state = { ...before, warning: null };
	const { page } = state;
	if (key === 'q') return { ...state, exit: 'quit' };
	if (state.typed !== null) return type(state, state.typed, key);
	if (page.type === 'help') return { ...state, page: { type: 'steps' } };
	if (page.type === 'retry') return retry(state, page, key);
	if (key === 'escape') return { ...state, exit: 'back' };
	if (key === 'tab' || key === 'backtab') {
		const { seats, isFinished } = state.playback;
		const views = isFinished && page.type === 'steps' ? [...seats, null] : seats;
		return { ...state, seat: cycled(views, state.seat, key) };
	}
	return page.type === 'summary' ? summarise(state, key, progress) : browse(state, key, progress);
}

function summarise(state: ReplayState, key: Key, progress: ReviewProgress): ReplayState {
	const shot = /^\d$/.test(key) && costliestShots(state, progress)[Number(key) - 1];
	if (shot) return retrying(state, shot);
	return isFireKey(key) || key === 's' || stepOf(key) ? { ...state, page: { type: 'steps' } } : state;
}

function browse(playing: ReplayState, key: Key, { shots }: ReviewProgress): ReplayState {
	const state = { ...playing, isPlaying: false };
	const arrow = stepOf(key);
	if (arrow) return moved(state, arrow.column + 10 * arrow.row);
	const here = currentTurn(state)?.step;
	if (isFireKey(key)) return { ...state, isPlaying: !playing.isPlaying, step: here ?? 0 };
	if (/^[\d:]$/.test(key)) return { ...state, typed: key.replace(':', '') };
	switch (key) {
		case 'g':
		case 'home':
			return { ...state, step: 0 };
		case 'G':
		case 'end':
			return { ...state, step: state.playback.end };
		case 'n': {
			const poorShots = shots.filter(
				({ turn, grade }) => ['doubtful', 'mistake'].includes(grade) && (state.seat ?? turn.seat) === turn.seat,
			);
			const next = poorShots.find(({ turn }) => turn.step > (here ?? Infinity)) ?? poorShots[0];
			return next
				? { ...state, step: next.turn.step }
				: { ...state, warning: 'No shot has been found doubtful, or worse.' };
		}
		case 'r': {
			const [shot] = shots.filter(({ turn }) => turn.step === here).sort((one, other) => other.cost - one.cost);
			return shot ? retrying(state, shot) : state;
		}
		case 'o':
			return { ...playing, showsOdds: !state.showsOdds };
		case 's':
			return { ...state, page: { type: 'summary' } };
		case '?':
			return { ...state, page: { type: 'help' } };
		default:
			return playing;
	}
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

function retry(state: ReplayState, page: Retry, key: Key): ReplayState {
	const { playback } = state;
	const { shot, cursor, tried } = page;
	if (key === 'escape' || (tried && isFireKey(key))) return { ...state, page: page.from };
	const arrow = stepOf(key);
	if (arrow) return { ...state, page: { ...page, cursor: stepped(cursor, arrow, playback.rules.size), tried: null } };
	if (!isFireKey(key)) return state;
	const refusal = refusalOfAim(playback.viewAt(shot.turn.step, shot.turn.seat), shot.target, cursor, page.others);
	return refusal ? { ...state, warning: refusal.message } : { ...state, page: { ...page, tried: cursor } };
}
