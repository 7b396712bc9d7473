import { expect, test } from 'vitest';
import { openFromMenu } from '../app/fixtures.js';
import { frameAfter, frameOf } from '../support/screen.js';

test.each([
	[80, 24],
	[120, 35],
	[40, 16],
])('the lessons at %i×%i', async (columns, rows) => {
	const app = await openFromMenu('Puzzles', { columns, rows });
	expect(frameOf(app)).toMatchSnapshot('asked');
	expect(await frameAfter(app, 'right', 'enter')).toMatchSnapshot('right');
	expect(await frameAfter(app, 'enter', ':f7', 'enter')).toMatchSnapshot('wrong');
});
