import { here, type Legend } from '../../app/core/help.js';
import type { Rules } from '../../engine/rules.js';
import { galleryPitch, measureBoard, type Pitch } from '../../layout/board.js';
import { padded, spaced } from '../../layout/lines.js';
import type { Theme } from '../theme/theme.js';
import { drawSea } from './board.js';
import { labelOf, pipsOf } from './fleet-list.js';
import { openWater, sceneOfHulls } from './scene.js';

function captioned(sample: readonly string[], caption: string): string[] {
	return sample.map((line, at) => (at === (sample.length - 1) >> 1 ? `${line} ${caption}` : line));
}

/** Puts a blank line between the samples, if the lines allow. */
export function stacked(samples: readonly string[][], lines: number): string[] {
	return spaced(samples).length <= lines ? spaced(samples) : samples.flat();
}

/** Each mark as a board would draw it, beside its meaning. */
export function legendBlocks(rules: Rules, marks: readonly Legend[], pitch: Pitch, theme: Theme): string[][] {
	return marks.map(([mark, meaning]) => {
		const scene = { rules, squares: [{ ...openWater, ...mark }], hulls: [], ...mark };
		return captioned(drawSea(scene, measureBoard(pitch, 1, 1), here, theme), meaning);
	});
}

type Gallery = {
	readonly rules: Rules;
	readonly width: number;
	readonly lines: number;
	readonly sunk?: readonly boolean[];
	/** The ship to point at. */
	readonly current?: number | null;
};

/** Each ship as large as there is room for, beside its name and length. Null if they don't fit. */
export function galleryLines({ rules, width, lines, sunk, current = null }: Gallery, theme: Theme): string[] | null {
	const longest = Math.max(...rules.ships);
	const pitch = galleryPitch(rules, width, lines);
	if (!pitch) return null;
	const samples = rules.ships.map((length, index) => {
		const isSunk = sunk?.[index] ?? false;
		const state = isSunk ? 'sunk' : 'afloat';
		const scene = sceneOfHulls(rules, [{ ship: { ...here, direction: 'horizontal', length }, index, state }]);
		const sample = drawSea(scene, measureBoard(pitch, 1, length), here, theme);
		const pips = pipsOf({ isSunk, hits: new Array(length).fill(false) }, theme);
		const caption = `${padded(labelOf(rules, index, { isSunk, current }, theme), 14)} ${pips}`;
		return captioned(
			sample.map((line) => padded(line, pitch.across * longest)),
			caption,
		);
	});
	return stacked(samples, lines);
}
