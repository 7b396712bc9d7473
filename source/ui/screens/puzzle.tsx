import type { ReactNode } from 'react';
import type { Puzzles } from '../../app/screens/puzzle.js';
import { shipsAfloat } from '../../engine/view.js';
import { leastWidthForNotes } from '../../layout/board.js';
import { aboutPuzzles, progressSentence, reasonSentences } from '../../text/puzzles.js';
import { sceneOf } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';

export function PuzzleView({ state }: { readonly state: Puzzles }): ReactNode {
	const { theme, space } = useSurface();
	const {
		posed: { puzzle },
		record: { progress, fault },
		view,
		cursor,
		verdict,
	} = state;
	const lengths = shipsAfloat(view, puzzle.target).map((ship) => view.rules.ships[ship]);
	const notes =
		verdict && space.width >= leastWidthForNotes
			? reasonSentences(puzzle, verdict)
			: [`Lengths afloat: ${lengths.join(', ')}.`];
	const footnote = progress.answered > 0 ? progressSentence(progress) : aboutPuzzles[0];
	const answer = verdict && {
		odds: [...puzzle.assessment.analysis.odds],
		better: puzzle.answers.map(({ cell }) => cell),
	};
	return (
		<SingleBoard
			// No shot is marked as the latest, since its place in the order says nothing.
			scene={{ ...sceneOf(view, puzzle.target), latest: [], cursor, ...answer }}
			title="Find the best shot"
			focus={cursor}
			sunk={view.sides[puzzle.target].sunk}
			notes={notesOf('Coach', [
				...notes.flatMap((text) => [text, '']),
				fault ? theme.paint.warning(fault) : theme.paint.muted(footnote),
			])}
		/>
	);
}
