import { indexOf } from '../../engine/cell.js';
import { legalMoves, refusalOf } from '../../engine/legality.js';
import { lastOf, latestOf } from '../../engine/log.js';
import { makeCell, shipTitle, stepName } from '../../engine/notation.js';
import { isHit, type Observation } from '../../engine/observation.js';
import { capitalised, chanceText, counted, printable } from '../../engine/text.js';
import { isMyTurn, movesLeft, scansLeft, shotsFired, type View } from '../../engine/view.js';
import { reportOf } from '../../session/narration.js';
import type { Notice } from '../components/frame.js';
import type { Binding } from '../components/key-bar.js';
import type { Glyphs } from '../look/glyphs.js';
import { type BattleState, selectableSides } from './state.js';

export function statusOf({ view, mode, cursor }: BattleState, odds?: readonly number[]): string {
	if (view.outcome) return 'Game over';
	if (mode.type === 'move') return `Move ${shipTitle(view.rules, mode.ship)}`;
	const chance = odds ? `, ${chanceText(odds[indexOf(view.rules.size, cursor)])}` : '';
	return `${mode.type === 'scan' ? 'Scan' : 'Aim'} ${makeCell(view.rules, cursor)}${chance}`;
}

export function noticeOf(state: BattleState, names: readonly string[], glyphs: Glyphs, isResumable: boolean): Notice {
	const { view, mode, warning, hint, cursor } = state;
	if (view.outcome) return verdictOf(view, names);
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
			return { text: 'Resign, and see where the ships were?', role: 'warning' };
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
			return newsOf(view, names);
	}
}

/** Whose turn it is, headed by a sinking for as long as that is news. */
function newsOf(view: View, names: readonly string[]): Notice {
	const whose = isMyTurn(view) ? 'Your turn.' : `${names[view.turn]} is aiming...`;
	const recent = latestOf(view.log, 50);
	const isMyShot = (seen: Observation): boolean => seen.type === 'shot' && seen.by === view.seat;
	const sinking = recent
		.slice(Math.max(0, recent.findLastIndex(isMyShot)))
		.findLast((seen) => seen.type === 'shot' && seen.answer === 'sunk');
	if (!sinking) return { text: whose, role: isMyTurn(view) ? 'strong' : 'muted' };
	const { actor, deed, tone } = reportOf(view, names, sinking);
	return { text: `${actor} ${deed}!  ${whose}`, role: tone === 'good' ? 'triumph' : 'disaster' };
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

export function bindingsOf({ view, mode }: BattleState, glyphs: Glyphs, scrolls: boolean): Binding[] {
	const only = (applies: boolean, ...bindings: Binding[]): Binding[] => (applies ? bindings : []);
	const hasChoice = selectableSides(view).length > 1;
	if (view.outcome) {
		return [
			['r', 'rematch'],
			['v', 'review'],
			...only(hasChoice, ['Tab', 'next board']),
			...only(scrolls, [glyphs.arrows, 'scroll']),
			['Esc', 'menu'],
			['q', 'quit'],
		];
	}
	switch (mode.type) {
		case 'typing':
			return [
				['Enter', mode.purpose === 'scan' ? 'scan' : 'fire'],
				['Esc', 'cancel'],
			];
		case 'resign':
		case 'leave':
			return [
				['y', 'yes'],
				['n', 'no, play on'],
			];
		case 'move': {
			const axis = view.fleet[mode.ship].direction === 'horizontal' ? glyphs.leftRight : glyphs.upDown;
			return [
				[axis, 'direction'],
				['Tab', 'next ship'],
				...only(!refusalOf(view, mode), ['Enter', 'move']),
				['Esc', 'cancel'],
			];
		}
		case 'scan':
			return [[glyphs.arrows, 'aim'], ...only(hasChoice, ['Tab', 'target']), ['Enter', 'scan'], ['Esc', 'cancel']];
		default:
			return [
				[glyphs.arrows, 'aim', 'minor'],
				...only(isMyTurn(view), ['Enter', 'fire']),
				...only(hasChoice, ['Tab', 'target']),
				...only(legalMoves(view).length > 0, ['m', `move (${movesLeft(view)})`]),
				...only(isMyTurn(view) && scansLeft(view) > 0, ['s', `scan (${scansLeft(view)})`]),
				['t', 'hint', 'minor'],
				['o', 'odds', 'minor'],
				[':', 'type', 'minor'],
				['x', 'resign', 'minor'],
				['?', 'help'],
				['q', 'quit'],
			];
	}
}
