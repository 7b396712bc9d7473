import type { Decision, Judged } from '../../coach/judge.js';
import type { Playback } from '../../coach/playback.js';
import type { ReviewedShot } from '../../coach/review.js';
import { cellsFiredAt, fireAt } from '../../engine/action.js';
import { type Cell, sameCell } from '../../engine/cell.js';
import { refusalOfAim } from '../../engine/legality.js';
import { makeCell } from '../../engine/notation.js';
import type { View } from '../../engine/view.js';
import { boardLayoutOf } from '../../layout/game.js';
import { strong, warning } from '../../text/notice.js';
import { task } from '../core/commands.js';
import { arrows, back, does, enterOrSpace, type Keymap, quit } from '../core/keymap.js';
import { stepped } from '../core/keys.js';
import { type Logic, pop } from '../core/screen.js';
import { aimText, pressWhileAiming, type TypesCells } from '../core/typed-cell.js';
import type { ShownTurn } from './replay.js';

export type Retry = TypesCells & {
	readonly type: 'retry';
	readonly playback: Playback;
	readonly shot: ReviewedShot;
	/** The other shots of its salvo. */
	readonly others: readonly Cell[];
	readonly view: View;
	readonly cursor: Cell;
	/** The shot at the cursor, once the player has tried it. The answer is hidden until then. */
	readonly tried: Decision | null;
	/** The coach's opinion of the shot that was tried, once it is there. */
	readonly judged?: Judged;
	/** Why the last key did nothing. */
	readonly mistake?: string;
};

export function startRetry(playback: Playback, shot: ReviewedShot): Retry {
	const { turn, cell } = shot;
	const others = cellsFiredAt(playback.decisionAt(turn).action).filter((it) => !sameCell(it, cell));
	const view = playback.viewAt(turn.step, turn.seat);
	return { type: 'retry', playback, shot, others, view, cursor: cell, tried: null };
}

export function turnRetried({ playback, view, shot, cursor, others, judged }: Retry): ShownTurn {
	return { playback, view, target: shot.target, aim: { cursor, aimed: others }, judged, showsOdds: true };
}

const aimAt = (state: Retry, cursor: Cell): Retry => ({ ...state, cursor, tried: null, judged: undefined });
const refuse = (state: Retry, mistake: string): Retry => ({ ...state, mistake });

function tryShot(state: Retry): Retry {
	const { playback, view, shot, cursor, others } = state;
	const refusal = refusalOfAim(view, shot.target, cursor, others);
	if (refusal) return refuse(state, refusal.message);
	const action = fireAt(shot.target, [...others, cursor]);
	return { ...state, tried: { knowledge: view, action, hiders: playback.hiders } };
}

function keymap({ tried, cursor, view }: Retry): Keymap<Retry> {
	return [
		{
			keys: arrows,
			run: (it, key) => aimAt(it, stepped(cursor, key, view.rules.size)),
			bar: tried ? 'try another' : 'aim',
		},
		{ keys: enterOrSpace, run: tried ? does(pop) : tryShot, bar: tried ? 'done' : 'try it' },
		back,
		quit,
	];
}

/** A costly shot of a past game, which the player tries again for the coach to judge. */
export const retryScreen: Logic<Retry> = {
	captions({ view, shot, cursor, tried, mistake }) {
		const question = `In the game it was ${makeCell(view.rules, shot.cell)}.${tried ? '' : ' What is the best shot?'}`;
		return {
			title: `Turn ${shot.turn.round} again`,
			status: aimText(view, shot.target, cursor),
			notice: mistake ? warning(mistake) : strong(question),
		};
	},
	keymap,
	update(state, event) {
		// The shot that was tried is the last of its salvo.
		if (event.type === 'judge' && event.input === state.tried)
			return { ...state, judged: { ...event.value, shots: event.value.shots.slice(-1) } };
		if (!('key' in event)) return state;
		const reader = { rules: state.view.rules, keymap: keymap(state), aimAt, refuse };
		return pressWhileAiming(reader, { ...state, mistake: undefined }, event.key);
	},
	needs: ({ tried }) => [tried && task('judge', tried)],
	scrolling: ({ view: { rules }, cursor }, space) => ({
		size: rules.size,
		layout: boardLayoutOf(rules, space),
		focus: cursor,
	}),
};
