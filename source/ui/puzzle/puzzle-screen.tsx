import { useApp } from 'ink';
import { type ReactNode, useMemo, useReducer, useState } from 'react';
import { indexOf } from '../../engine/cell.js';
import { makeCell } from '../../engine/notation.js';
import { chanceText } from '../../engine/text.js';
import { makeView, ownTurn, shipsAfloat } from '../../engine/view.js';
import type { PosedPuzzle, PuzzleSession } from '../../practice/puzzles.js';
import {
	aboutPuzzles,
	progressSentence,
	puzzleTitle,
	questionOf,
	reasonSentences,
	verdictSentence,
} from '../../text/puzzles.js';
import { here, type Legend } from '../board/legend.js';
import { sceneOf } from '../board/scene.js';
import { leastWidthForNotes, notesOf, SingleBoard } from '../board/single-board.js';
import { Frame, type Notice } from '../components/frame.js';
import { Help } from '../components/help.js';
import { bindingsIn } from '../keymap.js';
import { useIntent, useKeys } from '../keys.js';
import { cellField, promptBindings, promptFor } from '../text-input.js';
import type { Glyphs } from '../theme/glyphs.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { keymapOf, type PuzzleState, reducePuzzle, startPuzzle, whileSolving } from './reducer.js';

type Props = {
	readonly session: PuzzleSession;
	readonly posed: PosedPuzzle;
	readonly onNext: () => void;
	readonly onBack: () => void;
};

const marks: Legend[] = [
	[{ cursor: here }, 'your aim'],
	[{ better: [here] }, 'a best shot'],
	[{ content: 'miss' }, 'miss'],
	[{ content: 'hit' }, 'hit, still afloat'],
	[{ content: 'sunk' }, 'sunk'],
];

/** One puzzle: the position, and once the player has fired, the odds and the reason. */
export function PuzzleScreen({ session, posed, onNext, onBack }: Props): ReactNode {
	const { paint, glyphs } = useTheme();
	const { columns } = useViewport();
	const { exit } = useApp();
	const [state, dispatch] = useReducer(reducePuzzle, posed, startPuzzle);
	const { cursor, verdict, typed } = state;
	const { exercise, puzzle } = posed;
	const { knowledge, target } = puzzle;
	const { rules } = knowledge;
	const [progress, setProgress] = useState(session.progress);

	useKeys((key) => dispatch({ key }), { onPaste: (paste) => dispatch({ paste }) });
	useIntent(verdict, (given) => {
		session.record(posed, given);
		setProgress(session.progress);
	});
	useIntent(state.exit, (way) => ({ next: onNext, menu: onBack, quit: exit })[way]());

	// Nothing sets the last shot apart, since its place in the order says nothing.
	const board = useMemo(() => ({ ...sceneOf(makeView(knowledge, ownTurn), target), latest: [] }), [knowledge, target]);
	const answer = useMemo(
		() => ({ odds: [...puzzle.assessment.analysis.odds], better: puzzle.answers.map(({ cell }) => cell) }),
		[puzzle],
	);
	if (state.showsHelp)
		return (
			<Help
				keys={bindingsIn(whileSolving, 'help', state, glyphs)}
				legend={{ rules, marks }}
				topic="Puzzles"
				sentences={aboutPuzzles}
			/>
		);

	const reasons = verdict ? reasonSentences(puzzle, verdict) : [];
	const isNarrow = columns < leastWidthForNotes;
	const notice = noticeOf(state, isNarrow ? reasons.slice(0, 1) : [], glyphs);
	const afloat = shipsAfloat(knowledge, target).map((ship) => rules.ships[ship]);
	const lengths = `Lengths afloat: ${afloat.join(', ')}.`;
	const footnote = progress.answered > 0 ? progressSentence(progress) : aboutPuzzles[0];
	const paragraphs = [
		...(verdict && !isNarrow ? reasons : [lengths]).flatMap((paragraph) => [paragraph, '']),
		session.fault ? paint.warning(session.fault) : paint.muted(footnote),
	];
	return (
		<Frame
			title={`Puzzles ${glyphs.dot} ${puzzleTitle(exercise, progress).toLowerCase()}${session.fault ? ` ${glyphs.dot} not saved` : ''}`}
			status={`Aim ${makeCell(rules, cursor)}${verdict ? `, ${chanceText(answer.odds[indexOf(rules.size, cursor)])}` : ''}`}
			notice={notice}
			keys={typed === null ? bindingsIn(keymapOf(state), 'bar', state, glyphs) : promptBindings('fire')}
		>
			<SingleBoard
				scene={{ ...board, cursor, ...(verdict && answer) }}
				title="Find the best shot"
				notice={notice}
				focus={cursor}
				sunk={knowledge.sides[target].sunk}
				current={null}
				notes={notesOf('Coach', paragraphs)}
				onClick={(clicked, button) => button === 'left' && dispatch({ clicked })}
			/>
		</Frame>
	);
}

/** `reasons` are those that have no room elsewhere. */
function noticeOf({ posed, verdict, typed, warning }: PuzzleState, reasons: readonly string[], glyphs: Glyphs): Notice {
	const { exercise, puzzle } = posed;
	if (typed !== null) return promptFor(cellField, typed, warning, glyphs);
	if (warning) return { text: warning, role: 'warning' };
	if (!verdict) return { text: questionOf(exercise, puzzle), role: 'strong' };
	const text = [verdictSentence(puzzle.knowledge.rules, verdict), ...reasons].join(' ');
	return { text, role: verdict.fault ? 'disaster' : 'triumph' };
}
