import { legalMoves, refusalOf, shotsDue } from '../../engine/legality.js';
import { isMyTurn, movesLeft, scansLeft } from '../../engine/view.js';
import type { Binding } from '../components/key-bar.js';
import type { Glyphs } from '../look/glyphs.js';
import { type BattleState, selectableSides } from './state.js';

export function bindingsOf(
	{ view, mode, target, aimed, isPassing }: BattleState,
	glyphs: Glyphs,
	scrolls: boolean,
): Binding[] {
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
	if (isPassing && mode.type === 'aim')
		return [
			['Enter', 'hide my boards'],
			['?', 'help'],
			['q', 'quit'],
		];
	const fire = isMyTurn(view) && aimed.length + 1 < shotsDue(view, target) ? 'mark' : 'fire';
	switch (mode.type) {
		case 'typing':
			return [
				['Enter', mode.purpose === 'scan' ? 'scan' : fire],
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
				...only(isMyTurn(view), ['Enter', fire]),
				...only(aimed.length > 0, ['u', 'undo']),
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
