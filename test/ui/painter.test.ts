import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { Painter } from '../../source/ui/terminal/painter.js';
import { cellsAfter, themeFor } from '../support/cells.js';
import { sized } from '../support/fuzz.js';

const size = { width: 40, height: 3 };
const ownColours = { fg: '39', bg: '49' };
const shown = (bytes) => cellsAfter(bytes, size.width, size.height);

function framesIn(colours) {
	const run = fc.tuple(
		fc.constantFrom(...Object.values(themeFor({ colours }).paint)),
		fc.constantFrom('a', '·', ' ', ' ', '[·]', '▄', 'b c', '船', 'e\u0301'),
	);
	const line = fc.array(run, { maxLength: 6 }).map((runs) => runs.map(([paint, text]) => paint(text)).join(''));
	return fc.array(
		fc.array(line, { maxLength: size.height }).map((lines) => lines.join('\n')),
		{ minLength: 1, maxLength: 4 },
	);
}

test.each([256, trueColour])(
	'with %i colours, the changes from frame to frame leave the last frame',
	async (colours) => {
		const property = fc.asyncProperty(framesIn(colours), async (frames) => {
			const painter = new Painter();
			const bytes = frames.map((frame) => painter.paint(frame, size, ownColours)).join('');
			expect(await shown(`left by the shell${bytes}`)).toEqual(await shown(frames.at(-1)));
		});
		await fc.assert(property, { seed: 1, numRuns: sized(30, 150) });
	},
);

test('only what has changed is sent, until the screen is forgotten', () => {
	const painter = new Painter();
	const whole = painter.paint('turn 1\naim A2', size, ownColours);
	painter.paint('turn 1\naim A1', size, ownColours);
	expect(painter.paint('turn 1\naim A2', size, ownColours)).toBe('\x1b[2;6H2');
	expect(painter.paint('turn 1\naim A2', size, ownColours)).toBe('');
	painter.forget();
	expect(painter.paint('turn 1\naim A2', size, ownColours)).toBe(whole);
});

test('every cell takes the page’s colours, and again when the theme changes', async () => {
	const painter = new Painter();
	const paint = (theme) => painter.paint('a', size, themeFor({ theme, colours: 16 }).paper);
	const cells = await shown(paint('dark') + paint('light'));
	expect(new Set(cells.map(({ bg }) => bg))).toEqual(new Set([0xffffff]));
	expect(cells[0]).toMatchObject({ glyph: 'a', fg: 0 });
});

test('black text is not bold, which many terminals would show as grey', async () => {
	const { paint, paper } = themeFor({ theme: 'light', colours: 16 });
	const [cell] = await shown(new Painter().paint(paint.strong('a'), size, paper));
	expect(cell).toMatchObject({ fg: 0, isBold: false });
});
