// These tests compare each stand-in for one of Ink's helpers with the helper itself.
import { createRequire } from 'node:module';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { shipArt } from '../../source/ui/art/sprites.js';
import lineUpdate from '../../source/ui/ink-tuning/line-update.js';
import Output from '../../source/ui/ink-tuning/output.js';
import { allNarrow, LazySegmenter } from '../../source/ui/ink-tuning/segmenter.js';
import fastWidth from '../../source/ui/ink-tuning/string-width.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { glyphsFor } from '../../source/ui/theme/glyphs.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { makeTheme } from '../../source/ui/theme/theme.js';
import { sized } from '../support/fuzz.js';

// Node loads the originals itself, because Vitest would give them the stand-ins for their own helpers.
const original = (file) => createRequire(import.meta.url)(`../../node_modules/ink/build/${file}`).default;
const [inksLineUpdate, InksOutput] = ['line-update.js', 'output.js'].map(original);

const painters = [16, 256, trueColour].flatMap((colours) =>
	Object.keys(palettes).flatMap((name) => Object.values(makeTheme({ colours, ascii: false }, name).paint)),
);
const linesOf = (texts, most) =>
	fc
		.array(fc.tuple(fc.constantFrom(...painters), fc.constantFrom(...texts)), { maxLength: most })
		.map((runs) => runs.map(([paint, text]) => paint(text)).join(''));
const art = Object.values(shipArt).flatMap(({ across, down, profile }) => [...across, ...down, profile]);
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

/** Gives what can be seen of each cell. A space shows only its background. */
async function cellsAfter(bytes, rows = 1) {
	const screen = new xterm.Terminal({ cols: 60, rows, convertEol: true, allowProposedApi: true });
	await new Promise((resolve) => screen.write(bytes, resolve));
	return Array.from({ length: 60 * rows }, (_, at) => {
		const cell = screen.buffer.active.getLine(Math.floor(at / 60)).getCell(at % 60);
		const ink = cell.getChars().trim() || cell.isInverse() ? [cell.getChars(), cell.getFgColor(), cell.isBold()] : [];
		return [...ink, cell.getBgColor(), cell.isInverse()];
	});
}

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
		expect([ours.height, await cellsAfter(ours.output, 3)]).toEqual([inks.height, await cellsAfter(inks.output, 3)]);
	});
	await fc.assert(property, { seed: 1, numRuns: sized(40, 150) });
});

test('updating a line leaves what Ink’s own update does, and what drawing it afresh would', async () => {
	const part = linesOf(['a', '·', '·', ' ', ' ', '[·]', '▀', '▀', 'b', '船'], 6);
	const property = fc.asyncProperty(part, part, part, part, async (start, old, fresh, end) => {
		const [previous, next] = [old, fresh].map((middle) => start + middle + end);
		const updated = await cellsAfter(previous + lineUpdate(previous, next));
		expect(updated).toEqual(await cellsAfter(previous + inksLineUpdate(previous, next, 60)));
		expect(updated).toEqual(await cellsAfter(next));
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
