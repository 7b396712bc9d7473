// These tests compare each stand-in for one of Ink's helpers with the helper itself.
import { createRequire } from 'node:module';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { shipArt } from '../../source/ui/art/sprites.js';
import Output from '../../source/ui/ink-tuning/output.js';
import { allNarrow, LazySegmenter } from '../../source/ui/ink-tuning/segmenter.js';
import fastWidth from '../../source/ui/ink-tuning/string-width.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { glyphsFor } from '../../source/ui/theme/glyphs.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { cellsAfter, themeFor } from '../support/cells.js';
import { sized } from '../support/fuzz.js';

// Node loads the original itself, because Vitest would give it the stand-ins for its own helpers.
const InksOutput = createRequire(import.meta.url)('../../node_modules/ink/build/output.js').default;

const painters = [16, 256, trueColour].flatMap((colours) =>
	Object.keys(palettes).flatMap((theme) => Object.values(themeFor({ colours, theme }).paint)),
);
const linesOf = (texts, most) =>
	fc
		.array(fc.tuple(fc.constantFrom(...painters), fc.constantFrom(...texts)), { maxLength: most })
		.map((runs) => runs.map(([paint, text]) => paint(text)).join(''));
const art = Object.values(shipArt).flatMap(({ across, down }) => [...across, ...down]);
const glyphs = [...Object.values(glyphsFor(false)).flat(), ...art].filter((glyph) => typeof glyph === 'string');
const anyLine = linesOf([...glyphs, 'a b', ' ', '', '船', '🚢', 'e\u0301', '◀\ufe0f', '👩‍✈️', '\n'], 8);

test('every character that is taken to be narrow is', () => {
	const taken = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter((it) =>
		allNarrow.test(it),
	);
	expect(taken).toEqual(expect.arrayContaining([...glyphs.join('')]));
	expect(taken.filter((character) => stringWidth(character) !== 1)).toEqual([]);
});

test('a line is as wide as string-width says', () => {
	fc.assert(
		fc.property(anyLine, (line) => void expect(fastWidth(line)).toBe(stringWidth(line))),
		{ seed: 1, numRuns: sized(125, 500) },
	);
});

test('pieces that overlap and are clipped give the frame that Ink’s own output does', async () => {
	const [x, y] = [fc.integer({ min: -2, max: 20 }), fc.integer({ min: -1, max: 3 })];
	const clip = fc.oneof(fc.constant({}), fc.record({ x1: x, x2: x }), fc.record({ y1: y, y2: y }));
	const text = linesOf(['a', 'bcd', '[·]', '▀▀', ' ', 'e\nf'], 5);
	const property = fc.asyncProperty(fc.array(fc.tuple(x, y, text, clip), { maxLength: 6 }), async (writes) => {
		const [ours, inks] = [Output, InksOutput].map((Class) => {
			const output = new Class({ width: 60, height: 3 });
			for (const [left, top, piece, bounds] of writes) {
				output.clip(bounds);
				output.write(left, top, piece, { transformers: [(line) => line.replaceAll('a', 'A')] });
				output.unclip();
			}
			return output.get();
		});
		expect([ours.height, await cellsAfter(ours.output, 60, 3)]).toEqual([
			inks.height,
			await cellsAfter(inks.output, 60, 3),
		]);
	});
	await fc.assert(property, { seed: 1, numRuns: sized(40, 150) });
});

test.each([undefined, 'grapheme', 'word'])('text is split by %s as Intl.Segmenter splits it', (granularity) => {
	const split = (Segmenter, line) => {
		const segments = new Segmenter(undefined, { granularity }).segment(line);
		return [[...segments], Array.from({ length: line.length + 2 }, (_, at) => segments.containing(at - 1))];
	};
	const property = fc.property(anyLine, (line) => {
		expect(split(LazySegmenter, line)).toEqual(split(Intl.Segmenter, line));
	});
	fc.assert(property, { seed: 1, numRuns: sized(50, 200) });
});
