// The stand-ins for Ink's helpers, against the helpers themselves.
import { readdirSync, readFileSync } from 'node:fs';
import * as tokenizer from '@alcalzone/ansi-tokenize';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import inksLineUpdate from '../../node_modules/ink/build/line-update.js';
import lineUpdate from '../../source/ui/ink-tuning/line-update.js';
import { allNarrow, LazySegmenter } from '../../source/ui/ink-tuning/segmenter.js';
import fastWidth from '../../source/ui/ink-tuning/string-width.js';
import * as fastTokenizer from '../../source/ui/ink-tuning/tokenize.js';
import { glyphsFor } from '../../source/ui/theme/glyphs.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { makeTheme } from '../../source/ui/theme/theme.js';

const painters = [16, 256].flatMap((colours) =>
	Object.keys(palettes).flatMap((name) => Object.values(makeTheme({ colours, ascii: false }, name).paint)),
);
const linesOf = (texts, most) =>
	fc
		.array(fc.tuple(fc.constantFrom(...painters), fc.constantFrom(...texts)), { maxLength: most })
		.map((runs) => runs.map(([paint, text]) => paint(text)).join(''));
const glyphs = Object.values(glyphsFor(false)).filter((glyph) => typeof glyph === 'string');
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
		{ seed: 1, numRuns: 500 },
	);
});

test('a line has the characters and styles that the tokenizer gives', () => {
	const charactersBy = ({ styledCharsFromTokens, tokenize }, line) => styledCharsFromTokens(tokenize(line));
	fc.assert(
		fc.property(
			anyLine,
			(line) => void expect(charactersBy(fastTokenizer, line)).toEqual(charactersBy(tokenizer, line)),
		),
		{ seed: 1, numRuns: 500 },
	);
});

test('Ink uses tokens only to get characters, as the stand-in assumes', () => {
	const folder = 'node_modules/ink/build';
	const code = readdirSync(folder, { recursive: true })
		.filter((file) => file.endsWith('.js'))
		.map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
	expect(new Set(code.join('').match(/\w*\(?\btokenize\(/g))).toEqual(new Set(['styledCharsFromTokens(tokenize(']));
});

async function cellsAfter(bytes) {
	const screen = new xterm.Terminal({ cols: 60, rows: 1, allowProposedApi: true });
	await new Promise((resolve) => screen.write(bytes, resolve));
	return Array.from({ length: 60 }, (_, x) => screen.buffer.active.getLine(0).getCell(x)).map((cell) => [
		cell.getChars(),
		cell.getFgColor(),
		cell.getBgColor(),
		cell.isBold(),
		cell.isInverse(),
	]);
}

test('updating a line leaves what Ink’s own update does, and what drawing it afresh would', async () => {
	const part = linesOf(['a', '·', '·', '[·]', '船'], 6);
	const property = fc.asyncProperty(part, part, part, part, async (start, old, fresh, end) => {
		const [previous, next] = [old, fresh].map((middle) => start + middle + end);
		const updated = await cellsAfter(previous + lineUpdate(previous, next));
		expect(updated).toEqual(await cellsAfter(previous + inksLineUpdate(previous, next, 60)));
		expect(updated).toEqual(await cellsAfter(next));
	});
	await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([undefined, 'grapheme', 'word'])('text is split by %s as Intl.Segmenter splits it', (granularity) => {
	const split = (Segmenter, line) => {
		const segments = new Segmenter(undefined, { granularity }).segment(line);
		return [[...segments], Array.from({ length: line.length + 2 }, (_, at) => segments.containing(at - 1))];
	};
	const property = fc.property(anyLine, (line) => {
		expect(split(LazySegmenter, line)).toEqual(split(Intl.Segmenter, line));
	});
	fc.assert(property, { seed: 1, numRuns: 200 });
});
