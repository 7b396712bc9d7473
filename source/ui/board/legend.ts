import type { Square } from '../../engine/grid.js';
import type { Rules } from '../../engine/rules.js';
import type { Theme } from '../theme/theme.js';
import { drawSea } from './board.js';
import { measureBoard, type Pitch } from './layout.js';
import { openWater, type Scene } from './scene.js';

/** The one cell of a sample. */
export const here = { row: 0, column: 0 };

/** What a cell holds or how it is pointed at, and what that means. */
export type Legend = readonly [mark: Partial<Square & Scene>, meaning: string];

/** Each mark as a board would draw it, beside its meaning. */
export function legendLines(rules: Rules, marks: readonly Legend[], pitch: Pitch, theme: Theme): string[] {
	return marks.flatMap(([mark, meaning]) => {
		const scene = { rules, squares: [{ ...openWater, ...mark }], hulls: [], ...mark };
		const sample = drawSea(scene, measureBoard(pitch, 1, 1), here, theme);
		return sample.map((line, at) => (at === (pitch.down - 1) >> 1 ? `${line} ${meaning}` : line));
	});
}
