import { indexOf } from '../../engine/cell.js';
import { refusalOf, shotsDue } from '../../engine/legality.js';
import { lastOf, latestOf } from '../../engine/log.js';
import { makeCell, shipTitle, stepName } from '../../engine/notation.js';
import { isHit, type Observation } from '../../engine/observation.js';
import { capitalised, chanceText, counted, printable } from '../../engine/text.js';
import { isMyTurn, movesLeft, scansLeft, shotsFired, type View } from '../../engine/view.js';
import { reportOf, volleysIn } from '../../session/narration.js';
import type { Notice } from '../components/frame.js';
import type { Glyphs } from '../look/glyphs.js';
import type { BattleState, Standing } from './state.js';

export function statusOf({ view, mode, cursor }: BattleState, odds?: readonly number[]): string {
	if (view.outcome) return 'Game over';
	if (mode.type === 'move') return `Move ${shipTitle(view.rules, mode.ship)}`;
	const chance = odds ? `, ${chanceText(odds[indexOf(view.rules.size, cursor)])}` : '';
	return `${mode.type === 'scan' ? 'Scan' : 'Aim'} ${makeCell(view.rules, cursor)}${chance}`;
}

export function noticeOf(
	state: BattleState,
	names: readonly string[],
	glyphs: Glyphs,
	{ isResumable, isShared }: Standing,
): Notice {
	const { view, mode, warning, hint, cursor } = state;
	if (view.outcome) return isShared ? sharedVerdictOf(view, names) : verdictOf(view, names);
	if (mode.type === 'typing') {
		const prompt = `Cell: ${mode.text}${glyphs.caret}`;
		return warning ? { text: `${prompt}  ${warning}`, role: 'warning' } : { text: prompt, role: 'strong' };
	}
	if (warning) return { text: warning, role: 'warning' };
	if (hint) return { text: hint, role: 'accent' };
	switch (mode.type) {
		case 'repeat':
			return {
				text: `You have shot ${makeCell(view.rules, cursor)} before. Press Enter again to spend the turn on it.`,
				role: 'warning',
			};
		case 'resign':
			return { text: isShared ? 'Resign from this game?' : 'Resign, and see where the ships were?', role: 'warning' };
		case 'leave':
			return isResumable
				? { text: 'Go to the menu? The game is saved, and you can continue it there.', role: 'strong' }
				: { text: 'Go to the menu? This game cannot be resumed.', role: 'warning' };
		case 'scan':
			return {
				text: `Scan this square? You keep your shot. ${counted(scansLeft(view), 'scan')} left.`,
				role: 'strong',
			};
		case 'move': {
			const refusal = isMyTurn(view) ? refusalOf(view, mode) : null;
			if (refusal) return { text: refusal.message, role: 'warning' };
			const move = `${shipTitle(view.rules, mode.ship)} ${stepName(view.fleet[mode.ship], mode.step)}`;
			return { text: `Move ${move}? You keep your shot. ${counted(movesLeft(view), 'move')} left.`, role: 'strong' };
		}
		default:
			return newsOf(view, names, turnOf(state, names));
	}
}

function turnOf({ view, target, aimed, isPassing }: BattleState, names: readonly string[]): string {
	if (isPassing) return `Press Enter, then pass the keyboard to ${names[view.turn]}.`;
	if (!isMyTurn(view)) return `${names[view.turn]} is aiming...`;
	const last = lastOf(view.log);
	if (last?.type === 'shot' && last.by === view.seat && view.rules.shootAgain) return 'Shoot again.';
	const due = shotsDue(view, target);
	if (due === 1) return 'Your turn.';
	return `Your turn. Shot ${aimed.length + 1} of ${due}${aimed.length + 1 === due ? ' fires the salvo' : ''}.`;
}

/** Whose turn it is, headed by a sinking for as long as that is news. */
function newsOf(view: View, names: readonly string[], whose: string): Notice {
	const events = latestOf(view.log, 60);
	const recent = view.rules.salvo ? volleysIn(view, events) : events.map((seen) => [seen]);
	const isMine = ([seen]: readonly Observation[]): boolean => seen.type === 'shot' && seen.by === view.seat;
	const sinking = recent
		.slice(Math.max(0, recent.findLastIndex(isMine)))
		.flat()
		.findLast((seen) => seen.type === 'shot' && seen.answer === 'sunk');
	if (!sinking) return { text: whose, role: whose.endsWith('...') ? 'muted' : 'strong' };
	const { actor, deed, tone } = reportOf(view, names, sinking);
	return { text: `${actor} ${deed}!  ${whose}`, role: tone === 'good' ? 'triumph' : 'disaster' };
}

function sharedVerdictOf({ outcome }: View, names: readonly string[]): Notice {
	const winner = outcome?.winner ?? null;
	return winner === null
		? { text: 'Nobody wins.', role: 'disaster' }
		: { text: `${names[winner]} wins!`, role: 'triumph' };
}

function verdictOf(view: View, names: readonly string[]): Notice {
	const winner = view.outcome?.winner ?? null;
	const shots = shotsFired(view);
	const hits = shots.filter(isHit).length;
	const tally = `${counted(shots.length, 'shot')}, ${counted(hits, 'hit')}.`;
	const last = lastOf(view.log);
	if (winner === view.seat && last?.type === 'resign' && last.reason)
		return { text: `You win! ${printable(last.reason)}`, role: 'triumph' };
	if (winner === view.seat) return { text: `You win!  ${tally}`, role: 'triumph' };
	const allSunk = view.sides.every(({ sunk }) => !sunk.includes(false));
	const other =
		winner === null
			? allSunk
				? 'Every fleet has sunk.'
				: 'The others fight on.'
			: `${capitalised(names[winner])} wins.`;
	return { text: `You lose. ${other}  ${tally}`, role: 'disaster' };
}
