import { gridText } from '../engine/grid.js';
import { boardOrder, type View } from '../engine/view.js';

export const namelessLegend = 'Marks: ? unknown, . water, S ship, o miss, X hit, # sunk.';

export function gridsOf(view: View): string[][] {
	return boardOrder(view).map((side) => gridText(view, side));
}
