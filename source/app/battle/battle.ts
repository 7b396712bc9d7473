import { sameCell } from '../../engine/cell.js';
import { entriesOf, lastOf } from '../../engine/log.js';
import { isHit } from '../../engine/observation.js';
import { forScreen } from '../../engine/rules.js';
import { isMyTurn, type View } from '../../engine/view.js';
import { boardLayoutOf } from '../../layout/game.js';
import { screenNames } from '../../modes/captions.js';
import type { Snapshot, VisibleSnapshot } from '../../modes/snapshot.js';
import { hintOf } from '../../text/advice.js';
import type { Notice } from '../../text/notice.js';
import { type CommandReply, command, task } from '../core/commands.js';
import { enterOrSpace, shortcutFor } from '../core/keymap.js';
import type { BoardClick, Input } from '../core/keys.js';
import { type Context, defer, interrupt, type Logic, type Next, paces, partsOf, push } from '../core/screen.js';
import { afterCopy } from '../screens/copy.js';
import { startReplay } from '../screens/replay.js';
import { advanced, extended, frameTime, isMoving, still } from './animation.js';
import { paste, pointAt } from './handlers.js';
import { keymapOf, press } from './keymap.js';
import { battleCaptions } from './notices.js';
import {
	aiming,
	type BattleScreen,
	controlOf,
	modeIn,
	nextTargetWarning,
	selectableSides,
	showsResult,
	startBattle,
	warned,
} from './state.js';

/** The battle and its ending. It knows one seat's view, and the mode supplies the title, the hints and the ending. */
export const battle: Logic<BattleScreen> = {
	captions: battleCaptions,
	keymap: keymapOf,
	takesText: ({ activity }) => activity.type === 'typing',
	update(state, event, context) {
		if ('value' in event) return takeReply(state, event, context);
		// Any key ends an animation, and then counts as usual.
		const [next, ...effects] = partsOf(
			receive('key' in event ? { ...state, animation: still } : state, event, context),
		);
		return [next, state.game.warning !== null && command('dismissWarning'), ...effects];
	},
	needs({ game, target, showsOdds, viewing, animation, debrief }, { settings, typedAhead }) {
		const { view, isSaved, hasRecord } = game;
		// A player who has typed ahead has no use for a slow reply.
		const pace = viewing.isSkipping || typedAhead.length > 0 ? 0 : paceIn(game, settings) / viewing.speed;
		return [
			command('pace', { milliseconds: pauseAfter(view, pace), isPaused: viewing.isPaused, steps: viewing.steps }),
			isMoving(animation) && task('wait', { milliseconds: frameTime, since: animation.now }),
			showsOdds && !view.outcome && task('odds', { target, side: view.sides[target] }),
			view.outcome && task('debrief', { isFirst: debrief === null, isSaved, hasRecord }),
		];
	},
	scrolling(state, space) {
		const { rules } = state.game.view;
		return { size: rules.size, layout: boardLayoutOf(rules, space, showsResult(state)), focus: state.cursor };
	},
};

/** A game between bots that took no time would show nothing. */
function paceIn({ viewer }: Snapshot, settings: Context['settings']): number {
	return paces[settings.pace] || (viewer === null ? paces.fast : 0);
}

/** A sinking gets longer to be noticed, and many opponents don't make a round drag. */
function pauseAfter({ log, contenders }: View, pace: number): number {
	const last = lastOf(log);
	return pace * (last?.type === 'shot' && last.answer === 'sunk' ? 2 : 2 / Math.max(2, contenders.length - 1));
}

/** During the opponent's reply the cursor stays alive. An input that would act waits its turn, so that none is lost. */
function receive(state: BattleScreen, input: Input, context: Context): Next<BattleScreen> {
	const { game, guard } = state;
	if (input.type === 'paste') return paste(state, input.text);
	if (input.type === 'click' && input.button === 'left' && !isSecondClick(state, input)) return pointAt(state, input);
	if (!('key' in input || (input.type === 'click' && input.button === 'left'))) return state;
	const key = 'key' in input ? input.key : 'enter';
	const isOutOfTurn = controlOf(state) === 'playing' && !game.view.outcome && !isMyTurn(game.view);
	if (guard && enterOrSpace.includes(key) && !game.view.outcome && state.activity.type !== 'dealt') {
		if (guard === 'once') return warned({ ...state, guard: null }, 'Aim your shot. Enter again fires here.');
		if (guard === 'until-aimed') return warned(state, 'Aim your shot first.');
		if (isOutOfTurn) return state;
	}
	if (isOutOfTurn && shortcutFor(keymapOf(state, context), key)?.waits) {
		const refusal = modeIn(state).whyNotNow?.(game);
		return refusal ? warned(state, refusal) : [state, defer];
	}
	return press('key' in input ? { ...state, clicked: null } : state, key, context);
}

function isSecondClick(state: BattleScreen, { side, cell }: BoardClick): boolean {
	const { clicked, target } = state;
	return controlOf(state) === 'playing' && clicked?.side === side && side === target && sameCell(clicked?.cell, cell);
}

function takeReply(state: BattleScreen, reply: CommandReply, { now }: Context): Next<BattleScreen> {
	switch (reply.type) {
		case 'wait':
			return { ...state, animation: advanced(state.animation, now) };
		case 'hint': {
			const feedback: Notice = { text: hintOf(state.game.view.rules, reply.value), tone: 'accent' };
			return { ...state, cursor: reply.value.best ?? state.cursor, feedback };
		}
		case 'odds':
			return { ...state, odds: { target: reply.input.target, chances: reply.value } };
		case 'debrief':
			return { ...state, debrief: reply.value };
		case 'copy':
			return [state, afterCopy(reply)];
		case 'review':
			return [state, push(startReplay(reply.value, 'summary'))];
		default:
			return state;
	}
}

/** Takes in a session's snapshot. `before` is null unless the battle was on show until now. */
export function followGame(
	before: BattleScreen | null,
	snapshot: VisibleSnapshot,
	context: Context,
): Next<BattleScreen> {
	const source = snapshot.view;
	const view = source === before?.source ? before.game.view : { ...source, rules: forScreen(source.rules) };
	const game = { ...snapshot, view, names: screenNames(snapshot) };
	if (!before) return startBattle(game, source);
	// A question about leaving is dropped if the answer would now mean something else.
	const [asked, allowed] = [before.game, game].map((it) => modeIn(before).wayOut?.(it)?.name);
	const activity = before.activity.type === 'give-up' && asked !== allowed ? aiming : before.activity;
	const followed = { ...before, game, source, activity };
	if (source === before.source || before.source.outcome) return followed;

	const shots = entriesOf(view.log, before.source.log.length).filter((seen) => seen.type === 'shot');
	const { speed, isSkipping } = before.viewing;
	// An animation has a least length, so at high speeds they would only pile up.
	const pace = isSkipping || speed > 4 ? 0 : paceIn(game, context.settings) / speed;
	const animation = extended(before.animation, shots, view.outcome !== null, pace, context.now);
	const rings = context.settings.bell === 'on' && !isSkipping && shots.some(isHit);
	const [next, ...effects] = partsOf(
		view.seat === before.source.seat ? caughtUp(followed, context) : startBattle(game, source),
	);
	return [{ ...next, animation }, rings && command('ring'), ...effects];
}

/** Keys that were meant for a fleet that is gone must not land somewhere else, nor hand the keyboard over. */
function caughtUp(state: BattleScreen, { typedAhead }: Context): Next<BattleScreen> {
	const { view } = state.game;
	const [control, sides] = [controlOf(state), selectableSides(view)];
	if (view.outcome || control === 'passing')
		return [{ ...state, activity: aiming, feedback: null, guard: null }, interrupt];
	// A refusal of a shot out of turn is out of date now.
	if (sides.includes(state.target)) return modeIn(state).whyNotNow ? { ...state, feedback: null } : state;
	const retargeted = {
		...state,
		target: sides[0],
		activity: state.activity.type === 'typing' && typedAhead.length === 0 ? state.activity : aiming,
	};
	return control === 'watching'
		? retargeted
		: [{ ...retargeted, guard: 'once', feedback: nextTargetWarning }, interrupt];
}
