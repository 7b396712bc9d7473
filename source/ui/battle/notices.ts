import { indexOf } from '../../engine/cell.js';
import { refusalOf, shotsDue } from '../../engine/legality.js';
import { latestOf } from '../../engine/log.js';
import { makeCell, shipTitle, stepName } from '../../engine/notation.js';
import { type Observation, victimOf } from '../../engine/observation.js';
import { capitalised, chanceText, counted } from '../../engine/text.js';
import { keepsTurn } from '../../engine/turns.js';
import { isAfloat, isMyTurn, movesLeft, scansLeft, shotsFired, type View } from '../../engine/view.js';
import { canResume, humanSeats, isHotSeat, type Setup } from '../../modes/setup.js';
import type { Status } from '../../net/status.js';
import type { Daily } from '../../storage/formats.js';
import { challengeOf, scoreText } from '../../text/daily.js';
import { type Audience, reportOf, volleysIn } from '../../text/narration.js';
import {
	auditSentence,
	introduction,
	linkWarning,
	problemSentence,
	scanWarning,
	waitingSentence,
} from '../../text/network.js';
import { resultSentence } from '../../text/result.js';
import type { Notice } from '../components/frame.js';

import { cellField, promptFor } from '../text-input.js';
import type { Glyphs } from '../theme/glyphs.js';
import { type BattleState, nextTargetWarning } from './state.js';

const strong = (text: string): Notice => ({ text, role: 'strong' });
const warning = (text: string): Notice => ({ text, role: 'warning' });

export function statusOf({ view, mode, cursor, control, viewing }: BattleState, odds?: readonly number[]): string {
	if (view.outcome) return 'Game over';
	if (control === 'watching')
		return `${viewing.isPaused ? 'Paused' : 'Watching'}${viewing.speed === 1 ? '' : `, ${viewing.speed}x`}`;
	if (mode.type === 'move') return `Move ${shipTitle(view.rules, mode.ship)}`;
	const chance = odds ? `, ${chanceText(odds[indexOf(view.rules.size, cursor)])}` : '';
	return `${mode.type === 'scan' ? 'Scan' : 'Aim'} ${makeCell(view.rules, cursor)}${chance}`;
}

export function noticeOf(
	state: BattleState,
	setup: Setup,
	audience: Audience,
	isSaved: boolean,
	glyphs: Glyphs,
): Notice {
	const { view, mode, message, cursor, network } = state;
	const usesNames = humanSeats(setup).length !== 1;
	if (view.outcome) {
		const { winner } = view.outcome;
		const isGood = winner !== null && (audience.you ?? winner) === winner;
		if (mode.type === 'give-up')
			return warning('Stop waiting for good? If your friend lacks the result, they may never get it.');
		if (setup.daily) return message ?? dailyNotice(view, setup.daily);
		const text = network ? networkResult(view, audience, network) : resultSentence(view, audience);
		if (state.nextLevel)
			return { text: `${text} Ready for ${capitalised(state.nextLevel)}? Press n.`, role: 'triumph' };
		return { text, role: isGood ? 'triumph' : 'disaster' };
	}
	const problem = network && problemSentence(network);
	if (problem && mode.type !== 'leave') return warning(problem);
	if (mode.type === 'typing') return promptFor(cellField, mode.text, message?.text ?? null, glyphs);
	if (message && network && !isMyTurn(view)) return warning(`${message.text} ${waitingSentence(network, view.rules)}`);
	if (message) return message === nextTargetWarning ? newsOf(view, audience, message) : message;
	switch (mode.type) {
		case 'repeat':
			return warning(
				`You have shot ${makeCell(view.rules, cursor)} before. Press Enter again to spend the turn on it.`,
			);
		case 'resign':
			return warning(
				`Resign${setup.daily ? ', and give up this day' : usesNames ? ' from this game' : ', and see where the ships were'}? Type "yes" and Enter: ${mode.typed}${glyphs.caret}`,
			);
		case 'consent':
			return warning(`Show ${mode.to === 'hint' ? 'a hint' : 'the odds'}? The game will count as assisted.`);
		case 'leave':
			return isSaved && canResume(setup)
				? strong('Go to the menu? The game is saved, and you can continue it there.')
				: warning('Go to the menu? This game cannot be resumed.');
		case 'scan':
			return strong(
				`Scan this square? You keep your shot. ${counted(scansLeft(view), 'scan')} left.${network ? ` ${scanWarning(network)}` : ''}`,
			);
		case 'move': {
			const refusal = isMyTurn(view) ? refusalOf(view, mode) : null;
			if (refusal) return warning(refusal.message);
			const move = `${shipTitle(view.rules, mode.ship)} ${stepName(view.fleet[mode.ship], mode.step)}`;
			return strong(`Move ${move}? You keep your shot. ${counted(movesLeft(view), 'move')} left.`);
		}
		default:
			if (setup.daily) return newsOf(view, audience, dailyTurn(view, setup.daily));
			return network ? networkNews(state, setup, audience, network) : newsOf(view, audience, turnOf(state, audience));
	}
}

function dailyTurn(view: View, daily: Daily): Notice {
	return strong(view.round === 1 ? challengeOf(daily) : `Shot ${view.round}. Par is ${daily.par}.`);
}

function dailyNotice(view: View, { par }: Daily): Notice {
	const shots = shotsFired(view).length;
	if (view.outcome?.winner !== view.seat)
		return { text: `You ${scoreText({ result: 'loss', shots, par })}.`, role: 'disaster' };
	return { text: `You win! ${scoreText({ result: 'win', shots, par })}.`, role: 'triumph' };
}

function networkResult(view: View, audience: Audience, network: Status): string {
	const { offence, audit, isConcluded, isPeerSilent, peerName, hasPeerLeft, isRematchOffered } = network;
	if (offence) return `You win! ${auditSentence(network, view)}`;
	const result = resultSentence(view, audience);
	if (!isConcluded && (audit === 'waiting' || isPeerSilent))
		return `${result} ${linkWarning(network) ?? waitingSentence(network)}`;
	if (hasPeerLeft) return `${result} ${peerName} has left.`;
	return isRematchOffered ? `${result} ${peerName} wants a rematch: press r.` : result;
}

function networkNews(state: BattleState, setup: Setup, audience: Audience, network: Status): Notice {
	const { view } = state;
	const trouble = linkWarning(network);
	if (trouble) return warning(trouble);
	const turn: Notice = isMyTurn(view)
		? turnOf(state, audience)
		: { text: waitingSentence(network, view.rules), role: network.isPeerSilent ? 'warning' : 'muted' };
	// With a dealt or a random fleet, this is the first that a guest sees of the game.
	if (setup.autoPlace && latestOf(view.log, 60).every(({ by }) => by !== view.seat) && !network.question)
		return strong(`${introduction(network, setup.ruleSet, view.rules)} ${turn.text}`);
	return newsOf(view, audience, turn);
}

/** Whoever has the screen to themselves is spoken to. Where several people look at it, each is called by name. */
export function audienceOf({ view, control }: BattleState, setup: Setup, names: readonly string[]): Audience {
	if (control === 'watching') return { names, you: setup.watchers?.length === 1 ? setup.watchers[0] : null };
	const isPublic = setup.sharesScreen || (isHotSeat(setup) && view.outcome !== null);
	return { names, you: isPublic ? null : view.seat };
}

function turnOf({ view, target, aimed, control }: BattleState, { names, you }: Audience): Notice {
	if (control === 'passing') return strong(`Press Enter, then pass the keyboard to ${names[view.turn]}.`);
	if (control === 'watching' || !isMyTurn(view)) return { text: `${names[view.turn]} is aiming...`, role: 'muted' };
	const told = (text: string): Notice => strong(you === null ? `${names[view.seat]}, ${text}` : capitalised(text));
	if (keepsTurn(view, view.seat)) return told('shoot again.');
	if (!isAfloat(view.sides[view.seat])) return told('your fleet has sunk, but you still have this turn.');
	const due = shotsDue(view, target);
	if (due === 1) return told('your turn.');
	return told(`your turn. Shot ${aimed.length + 1} of ${due}${aimed.length + 1 === due ? ' fires the salvo' : ''}.`);
}

/** Whose turn it is, headed by a sinking for as long as that is news. */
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
	return { text: `${actor} ${deed}!${out}  ${turn.text}`, role: tone === 'good' ? 'triumph' : 'disaster' };
}
