import type { Cell } from './cell.js';
import type { Step } from './ship.js';

export type Shoot = { readonly type: 'shoot'; readonly target: number; readonly cell: Cell };
export type Move = { readonly type: 'move'; readonly ship: number; readonly step: Step };
export type Scan = { readonly type: 'scan'; readonly target: number; readonly corner: Cell };

/** Any seat may resign at any time. A `reason` marks a disqualification. */
export type Resign = { readonly type: 'resign'; readonly seat: number; readonly reason?: string };

/** What the seat whose turn it is can do. Moves and scans are free; a shot ends the turn. */
export type Action = Shoot | Move | Scan | Resign;
