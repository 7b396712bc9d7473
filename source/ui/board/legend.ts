import { here, type Legend } from '../../app/core/help.js';
import { shipName } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { galleryPitch, measureBoard, type Pitch } from '../../layout/board.js';
import { padded, spaced } from '../../layout/lines.js';
import type { Theme } from '../theme/theme.js';
import { drawSea } from './board.js';
import { openWater, sceneOfHulls } from './scene.js';

function captioned(sample: readonly string[], caption: string): string[] {
	return sample.map((line, at) => (at === (sample.length - 1) >> 1 ? `${line} ${caption}` : line));
}

/** Puts a blank line between the samples, if the lines allow. */
function stacked(samples: readonly string[][], lines: number): string[] {
	return spaced(samples).length <= lines ? spaced(samples) : samples.flat();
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
	const pitch = galleryPitch(rules, width, lines);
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
