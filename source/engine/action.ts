import type { Cell } from './cell.js';
import type { Step } from './ship.js';

export type Shoot = { readonly type: 'shoot'; readonly target: number; readonly cell: Cell };
/** All the shots of one turn, which are answered in this order. */
export type Salvo = { readonly type: 'salvo'; readonly target: number; readonly cells: readonly Cell[] };
export type Move = { readonly type: 'move'; readonly ship: number; readonly step: Step };
export type Scan = { readonly type: 'scan'; readonly target: number; readonly corner: Cell };

/** A seat may resign at any time, and only for itself. A `reason` marks a disqualification. */
export type Resign = { readonly type: 'resign'; readonly seat: number; readonly reason?: string };

/** What the seat whose turn it is can do. Moves and scans are free; a shot ends the turn. */
export type Action = Shoot | Salvo | Move | Scan | Resign;

export function isFire(action: Action): action is Shoot | Salvo {
	return action.type === 'shoot' || action.type === 'salvo';
}

export function cellsFiredAt(action: Action): readonly Cell[] {
	if (action.type === 'salvo') return action.cells;
	return action.type === 'shoot' ? [action.cell] : [];
}

export function fireAt(target: number, cells: readonly Cell[]): Shoot | Salvo {
	return cells.length === 1 ? { type: 'shoot', target, cell: cells[0] } : { type: 'salvo', target, cells };
}
