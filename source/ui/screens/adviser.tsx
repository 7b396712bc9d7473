import type { ReactNode } from 'react';
import { type Adviser, adviceIn, knownIn } from '../../app/screens/adviser.js';
import { calledShotsIn, realOpponent } from '../../coach/adviser.js';
import { makeCell } from '../../engine/notation.js';
import { type Knowledge, makeView, ownTurn } from '../../engine/view.js';
import { basisOf, salvoOf } from '../../text/advice.js';
import { cyrillicAdvice } from '../../text/shot-list.js';
import { cached } from '../board/cached.js';
import { sceneOf } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { useSurface } from '../components/surface.js';

const viewOfMarks = cached((knowledge: Knowledge) => makeView(knowledge, ownTurn));

export function AdviserView({ state }: { readonly state: Adviser }): ReactNode {
	const { paint } = useSurface().theme;
	const { cursor, naming, latest } = state;
	const [knowledge, advice] = [knownIn(state), adviceIn(state)];
	const { rules } = knowledge;
	const better = advice?.best ? [advice.best] : [];
	const paragraphs = advice
		? [cyrillicAdvice(state, advice), salvoOf(rules, advice), paint.muted(basisOf(advice))]
		: [];
	const marks = calledShotsIn(knowledge)
		.toReversed()
		.slice(0, 60)
		.map(({ cell, answer }) =>
			paint[answer === 'miss' ? 'muted' : 'good'](`${makeCell(rules, cell).padEnd(4)}${answer}`),
		);
	return (
		<SingleBoard
			scene={{ ...sceneOf(viewOfMarks(knowledge), realOpponent), cursor, odds: latest?.advice.odds, better }}
			title="Their fleet"
			focus={cursor}
			sunk={knowledge.sides[realOpponent].sunk}
			current={naming?.ship}
			notes={notesOf('Notes', [...paragraphs.filter((it) => it !== null), '', ...marks])}
		/>
	);
}
