import { expect, test } from 'vitest';
import { wilsonInterval } from '../../source/arena/standings.js';
import { chanceText, percent } from '../../source/engine/text.js';
import { heatLegend } from '../../source/ui/board/heat.js';

test('rounding never makes none or all', () => {
	const shares = [0, 0.0004, 0.004, 0.5, 0.996, 0.9996, 1];
	expect(shares.map((share) => percent(share)).join(' ')).toBe('0% <1% <1% 50% >99% >99% 100%');
	expect(shares.map((share) => percent(share, 1)).join(' ')).toBe('0.0% <0.1% 0.4% 50.0% 99.6% >99.9% 100.0%');
	expect([chanceText(1e-30), chanceText(1 - 1e-15)]).toEqual(['<1%', '>99%']);
});

test('the interval of a bot that won all or none of its games reaches the end', () => {
	for (let games = 1; games < 200; games++) {
		const ends = [wilsonInterval(0, games)[0], wilsonInterval(games, games)[1]];
		expect(ends.map((end) => percent(end))).toEqual(['0%', '100%']);
	}
});

test.each([
	[1, '20% 45% 70% 92% 100%'],
	[0.998, '20% 45% 70% 92% >99%'],
	[0.0015, '<0.1% 0.1% 0.1% 0.1% 0.1%'],
])('the legend for a best chance of %d', (peak, figures) => {
	const theme = { colours: 0, glyphs: { heat: ['', '', '', '', ''] } };
	expect(heatLegend([0, peak], theme, false).trim().split(/ +/).join(' ')).toBe(figures);
});
