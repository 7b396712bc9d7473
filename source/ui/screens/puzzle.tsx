import type { ReactNode } from 'react';
import type { PuzzleScreen } from '../../app/screens/puzzle.js';
import { lives } from '../../coach/puzzles/progress.js';
import { shipsAfloat } from '../../engine/view.js';
import { leastWidthForNotes } from '../../layout/board.js';
import { progressSentence, reasonSentences, runFor } from '../../text/puzzles.js';
import { sceneOf } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';

export function PuzzleView({ state }: { readonly state: PuzzleScreen }): ReactNode {
	const { theme, space } = useSurface();
	const {
		posed: { puzzle, exercise },
		record: { progress, fault },
		view,
		cursor,
		verdict,
	} = state;
	const lengths = shipsAfloat(view, puzzle.target).map((ship) => view.rules.ships[ship]);
	const { paint, glyphs } = theme;
	const run = runFor(exercise, progress, verdict !== null);
	const sentence = progressSentence(exercise, progress, verdict !== null);
	const hearts = run
		? `${paint.bad(glyphs.life[1].repeat(run.livesLeft))}${paint.muted(glyphs.life[0].repeat(lives - run.livesLeft))} `
		: '';
	const standing = hearts + (run?.livesLeft === 0 ? paint.warning : run ? paint.strong : paint.muted)(sentence);
	const afloat = `Lengths afloat: ${lengths.join(', ')}.`;
	// A narrow window shows only the first of these.
	const notes =
		space.width < leastWidthForNotes && !verdict
			? [hearts + afloat]
			: [
					standing,
					...(verdict ? reasonSentences(puzzle, verdict) : [afloat]),
					...(fault ? [paint.warning(fault)] : []),
				];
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
			notes={notesOf(
				'Coach',
				notes.flatMap((text) => [text, '']),
			)}
		/>
	);
}
