import { expect, test } from 'vitest';
import { run, scratch } from '../support/command.js';

/** One colour of the chequerboard and then the other, which sinks any fleet and is not in order. */
const cells = [0, 1].flatMap((colour) =>
	[...'ABCDEF'].flatMap((row, at) => [1, 2, 3, 4, 5, 6].filter((it) => (at + it) % 2 === colour).map((it) => row + it)),
);

test('a mission in plain mode is saved, continued from the list, and judged', () => {
	const home = scratch();
	const first = run(['campaign', '--plain'], { home, input: `2\nsixteen\n\nquiet\n${cells.slice(0, 3).join('\n')}\n` });
	expect(first.status).toBe(0);
	expect(first.stdout.slice(0, first.stdout.indexOf('Marks:'))).toMatchSnapshot();

	const { stdout } = run(['campaign', '--plain'], { home, input: `1\nquiet\n${cells.slice(3).join('\n')}\n` });
	expect(stdout).toMatch(
		/Skill \d+%\.\nSink the fleet within 20 shots: .*\nSkill 88% or more: [\s\S]*You have \d of 45 stars/,
	);
	expect(JSON.parse(run(['stats', '--json'], { home }).stdout)).toMatchObject({
		games: 0,
		rating: null,
		ladder: [],
		campaign: { mostStars: 45, isWon: false, missions: { 0: { id: 'harbour', isOpen: true }, length: 15 } },
		puzzles: { answered: 0, solved: 0, bestScore: 0 },
	});
});

test('practice needs a game to find a fault in', () => {
	expect(run(['puzzle', '--practice'])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('Finish a classic game'),
	});
});
