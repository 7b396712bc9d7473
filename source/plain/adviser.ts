import { adviceFor } from '../coach/advice.js';
import { requestFor } from '../coach/adviser.js';
import { readShotList } from '../coach/shot-list.js';
import { unwrap } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { normalised } from '../engine/text.js';
import { adviceLines, oddsLines } from '../text/advice.js';
import type { Console } from './console.js';

/** Advises on a game on a real board, one answer at a time. */
export async function advisePlain(io: Console, rules: Rules): Promise<void> {
	const lines: string[] = [];
	const instructions =
		'Type each shot and its answer: a cell, then miss, hit, or sunk and the ship. Or type "odds", "undo" or "quit".';
	io.say(instructions);
	for (;;) {
		const knowledge = unwrap(readShotList(rules, lines.join('\n')));
		const advice = adviceFor(requestFor(knowledge));
		io.say(adviceLines(rules, advice).join(' '));
		for (const { length } = lines; lines.length === length; ) {
			const line = await io.ask(`Shot ${length + 1}: `);
			const word = normalised(line);
			if (word === 'odds') io.say(oddsLines(rules, advice).join('\n'));
			else if (word === 'help' || word === '?') io.say(instructions);
			else if (word === 'undo') io.say(lines.pop() === undefined ? 'There is nothing to take back.' : 'Taken back.');
			else if (word !== '') {
				const read = readShotList(rules, [...lines, line].join('\n'));
				if (read.ok) lines.push(line);
				else io.say(read.message);
			}
		}
	}
}
