import { adviceFor } from '../coach/advice.js';
import { requestFor } from '../coach/adviser.js';
import { readShotList, type ShotList } from '../coach/shot-list.js';
import { unwrap } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { counted, normalised } from '../engine/text.js';
import { openRealBoard } from '../session/real-board.js';
import { adviceLines, oddsLines } from '../text/advice.js';
import { cyrillicAdvice, readingOf } from '../text/shot-list.js';
import type { Console } from './console.js';

const instructions =
	'Type each shot and its answer: a cell, then miss, hit, or sunk and the ship. Or type "odds", "undo", "new" or "quit".';

/** Advises on a game on a real board, one answer at a time. */
export async function advisePlain(io: Console, rules: Rules): Promise<void> {
	const board = openRealBoard(rules);
	const earlier = [...board.history];
	// These are read again as a whole, since a later line can show what an earlier one meant.
	const lines: string[] = [];
	const read = (...more: string[]): ReturnType<typeof readShotList> =>
		readShotList(rules, [...lines, ...more].join('\n'), earlier.at(-1));
	let list: ShotList = unwrap(read());
	let fault = board.fault;
	if (fault) io.warn(fault);
	io.say(instructions);
	if (earlier.length > 1)
		io.say(`Going on from ${counted(earlier.length - 1, 'shot')}. Type "new" for an empty board.`);

	for (;;) {
		const advice = adviceFor(requestFor(list.knowledge));
		io.say([...adviceLines(rules, advice), cyrillicAdvice(list, advice)].filter(Boolean).join(' '));
		const count = (): number => earlier.length - 1 + lines.length;
		for (const before = count(); count() === before; ) {
			const line = await io.ask(`Shot ${before + 1}: `);
			const word = normalised(line);
			if (word === 'odds') io.say(oddsLines(rules, advice).join('\n'));
			else if (word === 'help' || word === '?') io.say(instructions);
			else if ((word === 'undo' || word === 'new') && before === 0) io.say('There is nothing to take back.');
			else if (word === 'undo' || word === 'new') {
				if (word === 'new') [lines.length, earlier.length] = [0, 1];
				else (lines.length > 0 ? lines : earlier).pop();
				io.say(word === 'new' ? 'The board is empty.' : 'Taken back.');
			} else if (word !== '') {
				const next = read(line);
				if (!next.ok) io.say(next.message);
				else if (next.value.history.length === list.history.length) io.say('That line has no shot.');
				else lines.push(line);
			}
		}
		const next = unwrap(read());
		for (const warning of next.warnings.slice(list.warnings.length)) io.say(warning.replace(/^Line \d+: /, ''));
		if (readingOf(next) !== readingOf(list) && next.destroyer) io.say(`${readingOf(next)}`);
		list = next;
		const failure = board.save(list.knowledge);
		if (failure && !fault) io.warn(failure);
		fault ??= failure;
	}
}
