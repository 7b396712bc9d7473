import { expect, test } from 'vitest';
import { startGame } from '../../source/engine/game.js';
import { parseCell } from '../../source/engine/notation.js';
import { createRandom } from '../../source/engine/random.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { playSession } from '../../source/plain/controller.js';
import { askFleet } from '../../source/plain/setup-prompts.js';
import { classicGame, fire, fleetOf, labGame, stackedCells } from '../support/games.js';
import { scriptedConsole } from '../support/scripts.js';
import { lastFinished, sessionAt } from '../support/sessions.js';

/** Plays on from a position until the lines run out, and then resigns. Computers fire at the cells of `replies`. */
async function transcriptOf(game, lines, replies = []) {
	const { rules, humans } = game.opening;
	const seats = game.seats.map((_, seat) => (humans.includes(seat) ? 'human' : 'hunter'));
	const bot = { act: () => ({ type: 'shoot', target: 0, cell: unwrap(parseCell(rules, replies.shift())) }) };
	const agents = seats.map((seat) => (seat === 'human' ? {} : bot));
	const { session } = await sessionAt({ ...makeSetup('custom', rules), seats }, game, agents);
	const io = scriptedConsole([...lines, 'resign']);
	io.clear = () => io.say('<cleared>');
	await playSession(io, session);
	return io.text;
}

/** What was said between a typed word and the next prompt. */
const answerTo = (word, text) => new RegExp(`[:.] ${word}\n([^]*?)\n(Choose|Place|Press)`).exec(text)?.[1];

/** Seat 0's shots, each answered by a miss. */
const after = (game, shots) =>
	fire(game, ...shots.split(' ').flatMap((shot, turn) => [shot, `${'JI'[turn % 2]}${1 + (turn >> 1)}`]));

const duel = (rules, picture) => unwrap(startGame(rules, [fleetOf(picture), fleetOf(picture)], [0]));

test('status leaves wrecks out of the open hits, and gives the ends of a line first', async () => {
	const text = await transcriptOf(after(classicGame(), 'E1 E2 B3 C3 C4'), ['status']);
	expect(answerTo('status', text)).toBe(`Turn 6. You have 5 of 5 ships afloat.
Hunter has 4 of 5 ships afloat: carrier (5), battleship (4), destroyer (3), submarine (3). \
Open hits: B3, C3. Untried beside them: A3, D3. Also untried, to either side: B2, B4, C2.`);
	expect(lastFinished().assisted).toBeFalsy();
});

test('status does not tell which hit belongs to a wreck that could lie either way', async () => {
	const game = after(duel({ ...ruleSets.classic, ships: [2, 3] }, '..... AABBB'), 'B1 B3 B2');
	const text = await transcriptOf(game, ['status', 'row b']);
	expect(answerTo('status', text)).toContain(
		'Open hits: B1, B3. Untried beside them: A1, A3, B4, C1, C3. Sunk ships account for 1 of those hits.',
	);
	expect(answerTo('row b', text)).toBe("Hunter's row B: 1 hit, 2 wreck of ship A, 3 hit, 4 to 10 untried.");
});

test('fleet, rows, columns and repeat', async () => {
	const game = fire(classicGame(), 'E1', 'E1', 'E2', 'E2', 'E4', 'A2');
	const text = await transcriptOf(game, ['fleet', ' Row E', 'my row a', 'column 1', 'row k', 'repeat']);
	expect(answerTo('fleet', text)).toBe(`Your carrier: A1 to A5, hit at A2.
Your battleship: B1 to B4, unharmed.
Your destroyer: C1 to C3, unharmed.
Your submarine: D1 to D3, unharmed.
Your patrolship: E1 to E2, sunk.`);
	expect([' Row E', 'my row a', 'column 1', 'row k', 'repeat'].map((word) => answerTo(word, text))).toEqual([
		"Hunter's row E: 1 to 2 wreck of the patrolship, 3 untried, 4 miss, 5 to 10 untried.",
		'Your row A: 1 the carrier, 2 hit on the carrier, 3 to 5 the carrier, 6 to 10 water.',
		"Hunter's column 1: A to D untried, E wreck of the patrolship, F to J untried.",
		'Name a row from A to J, as in "row A".',
		'You fired at E4 and missed.\nA2 was shot! Hunter hit your carrier.',
	]);
});

test('a question keeps the row that was typed, and the shots of a salvo', async () => {
	const text = await transcriptOf(classicGame(ruleSets.salvo), ['a1', 'b', 'status', 'row a', '2']);
	expect(answerTo('status', text)).toMatch(/No open hits\.\nAimed so far: A1\.$/);
	expect(answerTo('row a', text)).toBe("Hunter's row A: 1 aimed at, 2 to 10 untried.");
	expect(text).toContain('Choose a column [1-10]: 2\nShot 3 of 5, after A1, B2.');
});

test('in melee, every opponent is read out, with what scans have shown', async () => {
	const lines = ['scan', '2', '0,0', 'shoot', 'status', '1', 'row 1', 'repeat'];
	const text = await transcriptOf(labGame(ruleSets.melee), lines);
	expect(answerTo('status', text)).toBe(`Turn 1. You have 4 of 4 ships afloat.
Hunter 1 has 4 of 4 ships afloat: A (4), B (3), C (2), D (2).
Hunter 2 has 4 of 4 ships afloat: A (4), B (3), C (2), D (2). Seen afloat: (0,0), (1,0).`);
	expect(answerTo('row 1', text)).toBe(`Hunter 1's row 1: 0 to 5 untried.
Hunter 2's row 1: 0 ship B, 1 water, 2 to 5 untried.`);
	expect(answerTo('repeat', text)).toContain('Afloat at (0,0), (1,0).');
});

test('after quiet, a sentence gives the answer that the lab’s transcript leaves to the grids', async () => {
	const text = await transcriptOf(labGame(), ['quiet', '0,0', 'repeat'], ['5,5']);
	expect(answerTo('repeat', text)).toBe(
		'You fired at (0,0) and sank ship B (length 3).\n(5,5) was shot! Hunter missed.',
	);
	expect(text).not.toContain('screen reader');
	expect(text.slice(text.indexOf('quiet'))).toMatch(
		/^[^?]*sank ship B[^?]*repeat[^?]*You resigned.\n\nYou lose\.\.\.\n$/,
	);
});

test('the questions have answers while ships are placed', async () => {
	const io = scriptedConsole(['a1 h', 'status', 'row a', 'repeat', '']);
	await askFleet(io, ruleSets.classic, createRandom(1));
	expect(answerTo('status', io.text)).toBe('The carrier: A1 horizontal.');
	expect(answerTo('row a', io.text)).toBe('Your row A: 1 to 5 the carrier, 6 to 10 water.');
	expect(io.text).toContain('repeat\nPlace each ship');
});

test('a listener is told the words before the first grid, and gets a summary in place of the last', async () => {
	const game = after(classicGame(), stackedCells.slice(0, -1).join(' '));
	const text = await transcriptOf(game, ['quiet', 'e2']);
	expect(text.slice(0, text.indexOf('\nA  S'))).toMatch(/"quiet".*"status", "fleet", "row A" and "repeat"/);
	expect(text.slice(text.indexOf(': e2\n')).replaceAll(/(?<=needs |saved you )\d+/g, 'N')).toBe(`: e2

You fired at E2 and sank the patrolship.

You won in turn 17.
You fired 17 shots, made 17 hits and sank 5 ships. Your play needs N on average; luck saved you N.
Hunter fired 16 shots, made 0 hits and sank 0 ships.

Rating: none yet, 2 games to go.

You win!
`);
});

test('the loser hears where the ships were, and how the coach judged them', async () => {
	const game = after(duel({ ...ruleSets.classic, size: 26, ships: [2, 1] }, 'AA.B'), 'A1');
	expect((await transcriptOf(game, [])).replace(/\d+%/, 'N%')).toContain(`You resigned. Hunter won in turn 2.
You fired 1 shot, made 1 hit and sank 0 ships. Skill, as the coach judges it: N%.
Hunter fired 1 shot, made 0 hits and sank 0 ships.
Hunter still had ship A at A1 to A2, ship B at A4.
`);
});

test('of three people, one who is sunk is told so once, where all may look', async () => {
	const game = unwrap(startGame({ ...ruleSets.quick, ships: [2], seats: 3 }, Array(3).fill(fleetOf('AA')), [0, 1, 2]));
	const lines = ['', '2', '0,0', 'repeat', '', '', '0', '5,5', '', '', '0', '5,5', '', '', '0,0', '', '', '5,5'];
	const text = await transcriptOf(game, lines);
	expect(answerTo('repeat', text)).toBe('You fired at Player 3 at (0,0) and sank ship A (length 2).');
	expect(text).toContain('<cleared>\nPlayer 3 is out, and finishes 3rd of 3.\n\nPlayer 1, press Enter');
	expect(text.match(/Player 3 is out/g)).toHaveLength(1);
	expect(text).toMatch(/\nPlayer 2 is out, and finishes 2nd of 3\.\n\nPlayer 1 wins!\n$/);
});
