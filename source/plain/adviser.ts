import { type Advice, adviceFor } from '../coach/advice.js';
import { requestFor } from '../coach/adviser.js';
import { readShotList } from '../coach/shot-list.js';
import { parseHeading } from '../coach/shot-table.js';
import type { Hider } from '../engine/fleet.js';
import { unwrap } from '../engine/result.js';
import { counted, normalised } from '../engine/text.js';
import type { Knowledge } from '../engine/view.js';
import type { RealBoard } from '../practice/real-board.js';
import { adviceLines, oddsLines, oddsSentence } from '../text/advice.js';
import { cyrillicAdvice, readingOf } from '../text/shot-list.js';
import { confirm } from './confirm.js';
import type { Console } from './console.js';
import { isQuietAtTerminal } from './quiet.js';

const instructions =
	'Type each shot and its answer: a cell, then miss, hit, or sunk and the ship. Or type "odds", "undo", "new" or "quit".';

/** The marks from an earlier run, and the lines typed since. Those are read as a whole, since one can explain another. */
type Marks = { readonly earlier: readonly Knowledge[]; readonly heading?: string; readonly lines: readonly string[] };

const countOf = ({ earlier, lines }: Marks): number => earlier.length - 1 + lines.length;

/** Advises on a game on a real board, one answer at a time. */
export async function advisePlain(io: Console, board: RealBoard, hider: Hider = 'random'): Promise<void> {
	const { rules } = board.history[0];
	const read = ({ earlier, heading = '', lines }: Marks): ReturnType<typeof readShotList> =>
		readShotList(rules, [heading, ...lines].join('\n'), earlier.at(-1));
	let marks: Marks = { earlier: board.history, lines: [] };
	let list = unwrap(read(marks));
	let fault = board.fault;

	/** Asks until the marks change. */
	async function askChange(advice: Advice): Promise<Marks> {
		const { earlier, lines } = marks;
		for (;;) {
			const line = await io.ask(`Shot ${countOf(marks) + 1}: `);
			const word = normalised(line);
			if (word === 'odds')
				io.say(isQuietAtTerminal(io) ? oddsSentence(rules, advice) : oddsLines(rules, advice).join('\n'));
			else if (word === 'help' || word === '?') io.say(instructions);
			else if ((word === 'undo' || word === 'new') && countOf(marks) === 0) io.say('There is nothing to take back.');
			else if (word === 'new') {
				const question = `Clear ${counted(countOf(marks), 'shot')} for a new game?`;
				if (await confirm(io, question)) return { earlier: earlier.slice(0, 1), lines: [] };
			} else if (word === 'undo') {
				io.say('Taken back.');
				return lines.length > 0 ? { ...marks, lines: lines.slice(0, -1) } : { earlier: earlier.slice(0, -1), lines };
			} else if (parseHeading(line)) {
				// A pasted table comes a line at a time.
				const table = { earlier: [...earlier, ...list.history], heading: line, lines: [] };
				const checked = read(table);
				if (checked.ok) return table;
				io.say(checked.message);
			} else if (word !== '') {
				const longer = { ...marks, lines: [...lines, line] };
				const next = read(longer);
				if (next.ok && next.value.history.length === longer.lines.length) return longer;
				io.say(next.ok ? 'That line has no shot.' : next.message);
			}
		}
	}

	if (fault) io.warn(fault);
	io.say(instructions);
	if (countOf(marks) > 0) io.say(`Going on from ${counted(countOf(marks), 'shot')}. Type "new" for an empty board.`);
	for (;;) {
		const advice = adviceFor(requestFor(list.knowledge, hider));
		io.say([...adviceLines(rules, advice), cyrillicAdvice(list, advice)].filter(Boolean).join(' '));
		marks = await askChange(advice);
		const before = list;
		list = unwrap(read(marks));
		for (const { message } of list.warnings.slice(before.warnings.length)) io.say(message);
		const reading = readingOf(list);
		if (reading && reading !== readingOf(before)) io.say(reading);
		const failure = board.save(list.knowledge);
		if (failure && !fault) io.warn(failure);
		fault ??= failure;
	}
}
