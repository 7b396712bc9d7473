import type { Square } from '../../engine/grid.js';
import { shipName } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { padded } from '../components/lines.js';
import type { Theme } from '../theme/theme.js';
import { drawSea } from './board.js';
import { measureBoard, type Pitch, pitches } from './layout.js';
import { openWater, type Scene, sceneOfHulls } from './scene.js';

/** The one cell of a sample. */
export const here = { row: 0, column: 0 };

/** What a cell holds or how it is pointed at, and what that means. */
export type Legend = readonly [mark: Partial<Square & Scene>, meaning: string];

function captioned(sample: readonly string[], caption: string): string[] {
	return sample.map((line, at) => (at === (sample.length - 1) >> 1 ? `${line} ${caption}` : line));
}

/** With a blank line between the samples, if the lines allow. */
function stacked(samples: readonly string[][], lines: number): string[] {
	const isSpaced = samples.flat().length + samples.length - 1 <= lines;
	return isSpaced ? samples.flatMap((sample) => ['', ...sample]).slice(1) : samples.flat();
}

/** Each mark as a board would draw it, beside its meaning. */
export function legendLines(
	rules: Rules,
	marks: readonly Legend[],
	pitch: Pitch,
	lines: number,
	theme: Theme,
): string[] {
	const samples = marks.map(([mark, meaning]) => {
		const scene = { rules, squares: [{ ...openWater, ...mark }], hulls: [], ...mark };
		return captioned(drawSea(scene, measureBoard(pitch, 1, 1), here, theme), meaning);
	});
	return stacked(samples, lines);
}

type Gallery = {
	readonly rules: Rules;
	readonly width: number;
	readonly lines: number;
	readonly sunk?: readonly boolean[];
	/** The ship to point at. */
	readonly current?: number | null;
};

/** Each ship as large as there is room for, beside its name. Null if they don't fit. */
export function galleryLines({ rules, width, lines, sunk, current }: Gallery, theme: Theme): string[] | null {
	const { paint, glyphs } = theme;
	const longest = Math.max(...rules.ships);
	const pitch = pitches.find(
		({ across, down }) => across * longest + 14 <= width && (down + 1) * rules.ships.length <= lines + 1,
	);
	if (!pitch) return null;
	const samples = rules.ships.map((length, index) => {
		const state = sunk?.[index] ? 'sunk' : 'afloat';
		const scene = sceneOfHulls(rules, [{ ship: { ...here, direction: 'horizontal', length }, index, state }]);
		const sample = drawSea(scene, measureBoard(pitch, 1, length), here, theme);
		const name = shipName(rules, index);
		const caption =
			index === current ? paint.accent(`${glyphs.pointer} ${name}`) : `  ${sunk?.[index] ? paint.muted(name) : name}`;
		return captioned(
			sample.map((line) => padded(line, pitch.across * longest)),
			caption,
		);
	});
	return stacked(samples, lines);
}
