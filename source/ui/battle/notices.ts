import { indexOf } from '../../engine/cell.js';
import { refusalOf, shotsDue } from '../../engine/legality.js';
import { lastOf, latestOf } from '../../engine/log.js';
import { makeCell, shipTitle, stepName } from '../../engine/notation.js';
import { isHit, type Observation } from '../../engine/observation.js';
import { capitalised, chanceText, counted, printable } from '../../engine/text.js';
import { keepsTurn } from '../../engine/turns.js';
import { isMyTurn, movesLeft, scansLeft, shotsFired, type View } from '../../engine/view.js';
import type { Session } from '../../session/session.js';
import { canResume, humanSeats } from '../../session/setup.js';
import { type Audience, reportOf, volleysIn, winnerSentence } from '../../text/narration.js';
import type { Notice } from '../components/frame.js';

import { cellField, promptFor } from '../text-input.js';
import type { Glyphs } from '../theme/glyphs.js';
import type { BattleState } from './state.js';

const strong = (text: string): Notice => ({ text, role: 'strong' });
const warning = (text: string): Notice => ({ text, role: 'warning' });

export function statusOf({ view, mode, cursor, control }: BattleState, odds?: readonly number[]): string {
	if (view.outcome) return 'Game over';
	if (control === 'watching') return 'Watching';
	if (mode.type === 'move') return `Move ${shipTitle(view.rules, mode.ship)}`;
	const chance = odds ? `, ${chanceText(odds[indexOf(view.rules.size, cursor)])}` : '';
	return `${mode.type === 'scan' ? 'Scan' : 'Aim'} ${makeCell(view.rules, cursor)}${chance}`;
}

export function noticeOf(state: BattleState, { names, setup }: Session, isSaved: boolean, glyphs: Glyphs): Notice {
	const { view, mode, message, cursor } = state;
	const usesNames = humanSeats(setup).length !== 1;
	if (view.outcome && usesNames)
		return { text: winnerSentence(names, view), role: view.outcome.winner === null ? 'disaster' : 'triumph' };
	if (view.outcome) return resultOf(view, names);
	if (mode.type === 'typing') return promptFor(cellField, mode.text, message?.text ?? null, glyphs);
	if (message) return message;
	switch (mode.type) {
		case 'repeat':
			return warning(
				`You have shot ${makeCell(view.rules, cursor)} before. Press Enter again to spend the turn on it.`,
			);
		case 'resign':
			return warning(
				`Resign${usesNames ? ' from this game' : ', and see where the ships were'}? Type "yes" and Enter: ${mode.typed}${glyphs.caret}`,
			);
		case 'consent':
			return warning(`Show ${mode.to === 'hint' ? 'a hint' : 'the odds'}? The game will count as assisted.`);
		case 'leave':
			return isSaved && canResume(setup)
				? strong('Go to the menu? The game is saved, and you can continue it there.')
				: warning('Go to the menu? This game cannot be resumed.');
		case 'scan':
			return strong(`Scan this square? You keep your shot. ${counted(scansLeft(view), 'scan')} left.`);
		case 'move': {
			const refusal = isMyTurn(view) ? refusalOf(view, mode) : null;
			if (refusal) return warning(refusal.message);
			const move = `${shipTitle(view.rules, mode.ship)} ${stepName(view.fleet[mode.ship], mode.step)}`;
			return strong(`Move ${move}? You keep your shot. ${counted(movesLeft(view), 'move')} left.`);
		}
		default:
			return newsOf(view, audienceOf(state, names), turnOf(state, names));
	}
}

export function audienceOf({ view, control }: BattleState, names: readonly string[]): Audience {
	return { names, you: control === 'watching' ? null : view.seat };
}

function turnOf({ view, target, aimed, control }: BattleState, names: readonly string[]): Notice {
	if (control === 'passing') return strong(`Press Enter, then pass the keyboard to ${names[view.turn]}.`);
	if (control === 'watching' || !isMyTurn(view)) return { text: `${names[view.turn]} is aiming...`, role: 'muted' };
	if (keepsTurn(view, view.seat)) return strong('Shoot again.');
	const due = shotsDue(view, target);
	if (due === 1) return strong('Your turn.');
	return strong(`Your turn. Shot ${aimed.length + 1} of ${due}${aimed.length + 1 === due ? ' fires the salvo' : ''}.`);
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
	return { text: `${actor} ${deed}!  ${turn.text}`, role: tone === 'good' ? 'triumph' : 'disaster' };
}

function resultOf(view: View, names: readonly string[]): Notice {
	const winner = view.outcome?.winner ?? null;
	const shots = shotsFired(view);
	const hits = shots.filter(isHit).length;
	const tally = `${counted(shots.length, 'shot')}, ${counted(hits, 'hit')}.`;
	const last = lastOf(view.log);
	if (winner === view.seat && last?.type === 'resign' && last.reason)
		return { text: `You win! ${printable(last.reason)}`, role: 'triumph' };
	if (winner === view.seat) return { text: `You win!  ${tally}`, role: 'triumph' };
	const allSunk = view.sides.every(({ sunk }) => !sunk.includes(false));
	const nobody = allSunk ? 'Every fleet has sunk.' : 'The others fight on.';
	const other = winner === null ? nobody : `${capitalised(names[winner])} wins.`;
	return { text: `You lose. ${other}  ${tally}`, role: 'disaster' };
}
