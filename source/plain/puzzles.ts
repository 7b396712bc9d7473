import type { PuzzleProgress } from '../coach/puzzles/progress.js';
import { judgeAnswer, type PuzzleVerdict } from '../coach/puzzles/puzzle.js';
import { gridWithWrecks } from '../coach/wrecks.js';
import { gridText } from '../engine/grid.js';
import { makeView, ownTurn } from '../engine/view.js';
import type { PosedPuzzle, PuzzleSession } from '../practice/puzzles.js';
import { oddsHeading } from '../text/advice.js';
import { labelledGrid, percentGrid } from '../text/grids.js';
import { statusLines } from '../text/listening.js';
import {
	progressSentence,
	puzzleTitle,
	questionOf,
	reasonSentences,
	runFor,
	stretchSentences,
	verdictSentence,
} from '../text/puzzles.js';
import type { Console } from './console.js';
import { answering, answersFrom, suggestionFor } from './questions.js';
import { quietReminder } from './quiet.js';
import { askCell } from './turn.js';
import { marksLine } from './view.js';

const instructions =
	'The row prompt also takes a whole cell, such as A1. You can type "status", "row A", "column 1", "repeat", "quiet", "boards" or "quit".';

const name = 'Hidden fleet';

/** Asks puzzles until the player quits. */
export async function puzzlesPlain(io: Console, session: PuzzleSession, first: PosedPuzzle): Promise<void> {
	let hasWarned = false;
	io.say(`${io.isQuiet ? quietReminder : marksLine}\n${instructions}\n`);
	io.say(`${progressSentence(first.exercise, session.progress, false)}\n`);
	for (let posed = first; ; posed = await session.next()) {
		if (session.fault && !hasWarned) io.warn(session.fault);
		hasWarned ||= session.fault !== null;
		const { puzzle } = posed;
		const { rules } = puzzle.knowledge;
		const verdict = await ask(io, posed, session.progress);
		session.record(posed, verdict);
		io.say(`\n${[verdictSentence(rules, verdict), ...reasonSentences(puzzle, verdict)].join('\n')}\n`);
		const odds = [...puzzle.assessment.analysis.odds];
		if (!io.isQuiet) io.say(`${oddsHeading}\n${percentGrid(rules, odds).join('\n')}\n`);
		if (runFor(posed.exercise, session.progress, true))
			io.say(`${progressSentence(posed.exercise, session.progress, true)}\n`);
	}
}

async function ask(io: Console, { exercise, puzzle }: PosedPuzzle, progress: PuzzleProgress): Promise<PuzzleVerdict> {
	const view = makeView(puzzle.knowledge, ownTurn);
	const { rules } = view;
	const names = ['', name];
	const grid = gridText(view, puzzle.target, gridWithWrecks(view, puzzle.target).squares);
	const board = labelledGrid(rules, [...grid.join('')], 3);
	const heading = `${puzzleTitle(exercise, progress)}. ${questionOf(exercise, puzzle)}`;
	const fleet = statusLines(view, names, []).slice(1);
	const status = puzzle.answers[0].explanation.idea === 'line' ? fleet : [...fleet, ...stretchSentences(puzzle)];
	io.say([heading, ...(io.isQuiet ? status : ['', ...board, '', ...fleet])].join('\n'));

	const answers = answersFrom(view, names, [heading, ...status]);
	const prompts = answering(io, (word) => {
		if (word === 'quiet') io.isQuiet = true;
		if (word === 'quiet') return ['The grids are off. "row A" reads a row.'];
		if (word === 'boards' || word === 'status') return word === 'status' ? status : board;
		return ['help', '?', 'hint', 'odds', 'resign'].includes(word)
			? [instructions]
			: (answers(word) ?? suggestionFor(io, word));
	});
	for (;;) {
		const verdict = judgeAnswer(puzzle, await askCell(prompts, view, rules.size));
		if (verdict.ok) return verdict.value;
		io.say(verdict.message);
	}
}
