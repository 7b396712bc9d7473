import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import lineUpdate from '../../source/ui/ink-tuning/line-update.js';
import { makeTheme } from '../../source/ui/theme/theme.js';

const { paint } = makeTheme({ colours: 256, ascii: false });
const anyLine = fc
	.array(fc.tuple(fc.constantFrom('text', 'sea', 'hit'), fc.constantFrom('a', '·', '·', '[·]', '船')), { maxLength: 6 })
	.map((runs) => runs.map(([role, text]) => paint[role](text)).join(''));

async function cellsAfter(bytes) {
	const screen = new xterm.Terminal({ cols: 60, rows: 1, allowProposedApi: true });
	await new Promise((resolve) => screen.write(bytes, resolve));
	return Array.from({ length: 60 }, (_, x) => screen.buffer.active.getLine(0).getCell(x)).map((cell) => [
		cell.getChars(),
		cell.getFgColor(),
		cell.getBgColor(),
		cell.isBold(),
	]);
}

test('updating a line leaves what drawing it afresh would', async () => {
	const property = fc.asyncProperty(anyLine, anyLine, anyLine, anyLine, async (start, old, fresh, end) => {
		const [previous, next] = [old, fresh].map((middle) => start + middle + end);
		expect(await cellsAfter(previous + lineUpdate(previous, next))).toEqual(await cellsAfter(next));
	});
	await fc.assert(property, { seed: 1, numRuns: 150 });
});
