import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { playSession } from '../../source/plain/controller.js';
import { labGame } from '../support/games.js';
import { sessionAt } from '../support/sessions.js';

async function transcriptOf(answers, replies) {
	let text = '';
	const io = {
		say: (line = '') => {
			text += `${line}\n`;
		},
		ask: async (prompt) => {
			text += `${prompt}${answers[0]}\n`;
			return answers.shift();
		},
	};
	const opponent = {
		act: async () => {
			const [row, column] = replies.shift();
			return { type: 'shoot', target: 0, cell: { row, column } };
		},
	};
	const { session } = await sessionAt(makeSetup('quick', ruleSets.quick), labGame(), [{}, opponent]);
	await playSession(io, session);
	return text;
}

test('the lab’s example game, rebuilt from its fleets and shots', async () => {
	const text = await transcriptOf(
		[...'11132233445525'],
		[
			[2, 1],
			[1, 0],
			[2, 2],
			[4, 4],
			[5, 5],
			[3, 3],
			[0, 0],
		],
	);
	const opening = `CC....  ??????
BBB...  ??????
..AAAA  ??????
......  ??????
....DD  ??????
......  ??????

Choose a row    [0-5]: 1
Choose a column [0-5]: 1

(2,1) was shot!

CC....  ??????
BBB...  ?.????
..AAAA  ??????
......  ??????
....DD  ??????
......  ??????

`;
	const ending = `
CC....  ??????
bbb...  ?.?d??
..aaaa  ??.???
......  ???.??
....dd  ????a?
......  ?????.

Choose a row    [0-5]: 2
Choose a column [0-5]: 5

(0,0) was shot!

cc....  B.....
bbb...  B.dd..
..aaaa  B....c
......  .....c
....dd  ..aaaa
......  ......

You lose...
`;
	expect(text.slice(0, opening.length)).toBe(opening);
	expect(text.slice(-ending.length)).toBe(ending);
});

test('a bad answer gets one line, the same prompt, and keeps the row', async () => {
	const text = await transcriptOf(['6', '0', 'x', ...'0122542'], Array(4).fill([5, 5]));
	expect(text).toContain(`Choose a row    [0-5]: 6
"6" is not a row from 0 to 5.
Choose a row    [0-5]: 0
Choose a column [0-5]: x
"x" is not a column from 0 to 5.
Choose a column [0-5]: 0

(5,5) was shot!
`);
	expect(text.endsWith('\n\nYou win!\n')).toBe(true);
});
