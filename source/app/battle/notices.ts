import { refusalOf, shotsDue } from '../../engine/legality.js';
import { latestOf } from '../../engine/log.js';
import { makeCell, shipTitle, stepName } from '../../engine/notation.js';
import { type Observation, victimOf } from '../../engine/observation.js';
import { capitalised, counted } from '../../engine/text.js';
import { keepsTurn } from '../../engine/turns.js';
import { isAfloat, isMyTurn, movesLeft, scansLeft, type View } from '../../engine/view.js';
import { canResume, humanSeats, isHotSeat } from '../../modes/setup.js';
import type { VisibleSnapshot } from '../../modes/snapshot.js';
import { type Audience, reportOf, volleysIn } from '../../text/narration.js';
import { muted, type Notice, strong, warning } from '../../text/notice.js';
import { seriesText } from '../../text/result.js';
import type { Captions } from '../core/screen.js';
import { cellField, promptFor } from '../core/text-input.js';
import { aimText } from '../core/typed-cell.js';
import { type BattleScreen, controlOf, modeIn, nextTargetWarning, oddsShown } from './state.js';

export function battleCaptions(state: BattleScreen): Captions {
	const { game } = state;
	const { lineup, view } = game;
	const [audience, people] = [audienceOf(game), humanSeats(lineup)];
	const series = lineup.series ?? (isHotSeat(lineup) && { games: 0, wins: lineup.seats.map(() => 0) });
	const title = [
		...modeIn(state).title(game),
		game.isAssisted && 'assisted',
		!game.isSaved && 'not saved',
		series && people.length > 0 && !view.outcome && `series: ${seriesText(series, audience, people)}`,
	];
	const notice = game.warning ? warning(game.warning) : noticeOf(state, audience);
	return { title: title.filter(Boolean).join(' · '), status: statusOf(state), notice };
}

function statusOf(state: BattleScreen): string {
	const {
		game: { view },
		activity,
		cursor,
		viewing,
	} = state;
	if (view.outcome) return 'Game over';
	if (controlOf(state) === 'watching')
		return `${viewing.isPaused ? 'Paused' : 'Watching'}${viewing.speed === 1 ? '' : `, ${viewing.speed}x`}`;
	if (activity.type === 'dealt') return 'Your fleet';
	if (activity.type === 'move') return `Move ${shipTitle(view.rules, activity.ship)}`;
	return aimText(view, state.target, cursor, oddsShown(state), activity.type === 'scan' ? 'Scan' : 'Aim');
}

function noticeOf(state: BattleScreen, audience: Audience): Notice {
	const { game, activity, feedback, cursor } = state;
	const { view, lineup } = game;
	const mode = modeIn(state);
	const wayOut = activity.type === 'give-up' && mode.wayOut?.(game);
	if (wayOut) return warning(wayOut.question);
	if (view.outcome) return mode.result(game, audience);
	const obstacle = mode.obstacle?.(game);
	if (obstacle && activity.type !== 'leave' && activity.type !== 'resign') return warning(obstacle);
	if (activity.type === 'typing') return promptFor(cellField, activity.text, feedback?.text);
	if (feedback) return feedback === nextTargetWarning ? newsOf(view, audience, feedback) : feedback;
	switch (activity.type) {
		case 'dealt':
			return strong('These ships have been dealt to you. Press Enter to start.');
		case 'repeat':
			return warning(
				`You have shot ${makeCell(view.rules, cursor)} before. Press Enter again to spend the turn on it.`,
			);
		case 'resign': {
			const usual = humanSeats(lineup).length === 1 ? ', and see where the ships were' : ' from this game';
			return warning(`Resign${mode.resignation ?? usual}? Type "yes" and Enter: ${activity.typed}▁`);
		}
		case 'consent':
			return warning(`Show ${activity.to === 'hint' ? 'a hint' : 'the odds'}? The game will count as assisted.`);
		case 'leave': {
			const unsent = mode.unsent?.(game);
			if (unsent) return warning(`Go to the menu? ${unsent} It goes out only while the game is open.`);
			return game.isSaved && canResume(lineup)
				? strong('Go to the menu? The game is saved, and you can continue it there.')
				: warning('Go to the menu? This game cannot be resumed.');
		}
		case 'scan':
			return strong(
				`Scan this square? You keep your shot. ${counted(scansLeft(view), 'scan')} left. ${mode.scanWarning?.(game) ?? ''}`.trim(),
			);
		case 'move': {
			const refusal = isMyTurn(view) ? refusalOf(view, activity) : null;
			if (refusal) return warning(refusal.message);
			const move = `${shipTitle(view.rules, activity.ship)} ${stepName(view.fleet[activity.ship], activity.step)}`;
			return strong(`Move ${move}? You keep your shot. ${counted(movesLeft(view), 'move')} left.`);
		}
		default: {
			const usual = turnOf(state, audience);
			const turn = mode.turn?.(game, usual, state.aimed.length > 0) ?? usual;
			return turn.tone === 'warning' ? turn : newsOf(view, audience, turn);
		}
	}
}

/** Whoever has the screen to themselves is spoken to. Where several people look at it, each is called by name. */
export function audienceOf({ view, viewer, lineup, names }: VisibleSnapshot): Audience {
	if (viewer === null) return { names, you: lineup.watchers?.length === 1 ? lineup.watchers[0] : null };
	const isPublic = lineup.sharesScreen || (isHotSeat(lineup) && view.outcome !== null);
	return { names, you: isPublic ? null : view.seat };
}

function turnOf(state: BattleScreen, { names, you }: Audience): Notice {
	const {
		game: { view },
		target,
		aimed,
	} = state;
	const control = controlOf(state);
	if (control === 'passing') return strong(`Press Enter, then pass the keyboard to ${names[view.turn]}.`);
	if (control === 'watching' || !isMyTurn(view)) return muted(`${names[view.turn]} is aiming...`);
	const told = (text: string): Notice => strong(you === null ? `${names[view.seat]}, ${text}` : capitalised(text));
	if (keepsTurn(view, view.seat)) return told('shoot again.');
	if (!isAfloat(view.sides[view.seat])) return told('your fleet has sunk, but you still have this turn.');
	const due = shotsDue(view, target);
	if (due === 1) return told('your turn.');
	return told(`your turn. Shot ${aimed.length + 1} of ${due}${aimed.length + 1 === due ? ' fires the salvo' : ''}.`);
}

/** Puts a sinking before the notice of the turn, for as long as that sinking is news. */
function newsOf(view: View, audience: Audience, turn: Notice): Notice {
	const events = latestOf(view.log, 60);
	const recent = view.rules.salvo ? volleysIn(view, events) : events.map((seen) => [seen]);
	const isMine = ([seen]: readonly Observation[]): boolean => seen.type === 'shot' && seen.by === view.seat;
	const sinking = recent
		.slice(Math.max(0, recent.findLastIndex(isMine)))
		.flat()
		.findLast((seen) => seen.type === 'shot' && seen.answer === 'sunk');
	if (!sinking) return turn;
	const { actor, deed, tone } = reportOf(view, audience, sinking);
	const victim = victimOf(sinking);
	const out =
		victim !== null && victim !== audience.you && !isAfloat(view.sides[victim])
			? ` ${audience.names[victim]} is out.`
			: '';
	return { text: `${actor} ${deed}!${out}  ${turn.text}`, tone: tone === 'good' ? 'triumph' : 'disaster' };
}
