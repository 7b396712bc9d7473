import { useApp } from 'ink';
import { type ReactNode, useEffect, useMemo, useReducer, useRef } from 'react';
import type { Advice } from '../../coach/advice.js';
import { calledShotsIn, realOpponent, requestFor } from '../../coach/adviser.js';
import { indexOf } from '../../engine/cell.js';
import { makeCell, shipTitle } from '../../engine/notation.js';
import { chanceText, counted } from '../../engine/text.js';
import { makeView, ownTurn } from '../../engine/view.js';
import type { RealBoard } from '../../practice/real-board.js';
import { basisOf, hintOf, salvoOf } from '../../text/advice.js';
import { cyrillicAdvice } from '../../text/shot-list.js';
import { sceneOf } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { Frame, type Notice } from '../components/frame.js';

import { bindingsIn } from '../keymap.js';
import { useIntent, useKeys } from '../keys.js';
import { cellField, promptBindings, promptFor } from '../text-input.js';
import type { Glyphs } from '../theme/glyphs.js';
import { useTheme } from '../theme/theme.js';
import { useAnswer } from '../use-answer.js';
import { type AdviserState, keymapOf, knownIn, reduceAdviser, startAdviser } from './reducer.js';

/** Follows a game on a real board: the player marks each answer, and sees the odds and the best shot. */
export function AdviserScreen({
	board,
	onBack,
}: {
	readonly board: RealBoard;
	readonly onBack: () => void;
}): ReactNode {
	const theme = useTheme();
	const { exit } = useApp();
	const [state, dispatch] = useReducer(reduceAdviser, null, () =>
		reduceAdviser(startAdviser(board.history), { saveFault: board.fault }),
	);
	const { cursor, history, naming } = state;
	const knowledge = knownIn(state);
	const { rules } = knowledge;
	const latest = useAnswer(knowledge, (asked, runTask) => runTask('adviceFor', requestFor(asked)));
	const advice = latest?.input === knowledge ? latest.answer : null;
	useKeys((key) => dispatch({ keys: [key], advice }), { onPaste: (paste) => dispatch({ keys: [{ paste }], advice }) });
	// Before the frame is drawn, so that "Try H7" is never on screen with the cursor somewhere else.
	if (advice && (state.waiting.length > 0 || (state.followsAdvice && advice.best))) dispatch({ keys: [], advice });

	const saved = useRef(knowledge);
	useEffect(() => {
		if (knowledge !== saved.current) dispatch({ saveFault: board.save(knowledge) });
		saved.current = knowledge;
	}, [board, knowledge]);
	useEffect(() => board.close, [board]);
	useIntent(state.exit, (to) => (to === 'quit' ? exit() : onBack()));

	const odds = latest?.answer.odds;
	const better = advice?.best ? [advice.best] : [];
	const view = useMemo(() => makeView(knowledge, ownTurn), [knowledge]);
	const scene = { ...sceneOf(view, realOpponent), cursor, odds, better };
	const notice = noticeOf(state, advice, theme.glyphs);
	const paragraphs = advice
		? [cyrillicAdvice(state, advice), salvoOf(rules, advice), theme.paint.muted(basisOf(advice))]
		: [];
	const marks = calledShotsIn(knowledge).toReversed().slice(0, 60);
	return (
		<Frame
			title={`Adviser ${theme.glyphs.dot} ${counted(history.length - 1, 'shot')}${state.isSaved ? '' : ` ${theme.glyphs.dot} not saved`}`}
			status={`Aim ${makeCell(rules, cursor)}${advice ? `, ${chanceText(advice.odds[indexOf(rules.size, cursor)])}` : ''}`}
			notice={notice}
			keys={state.typed === null ? bindingsIn(keymapOf(state), 'bar', state, theme.glyphs) : promptBindings('aim')}
		>
			<SingleBoard
				scene={scene}
				title="Their fleet"
				notice={notice}
				focus={cursor}
				sunk={knowledge.sides[realOpponent].sunk}
				current={naming?.ship ?? null}
				notes={notesOf('Notes', [
					...paragraphs.filter((it) => it !== null),
					'',
					...marks.map(({ cell, answer }) =>
						theme.paint[answer === 'miss' ? 'muted' : 'good'](`${makeCell(rules, cell).padEnd(4)}${answer}`),
					),
				])}
				onClick={(clicked) => dispatch({ clicked })}
			/>
		</Frame>
	);
}

function noticeOf(state: AdviserState, advice: Advice | null, glyphs: Glyphs): Notice {
	const { rules } = knownIn(state);
	if (state.typed !== null) return promptFor(cellField, state.typed, state.message?.text ?? null, glyphs);
	if (state.message?.role === 'good' && advice)
		return { text: `${state.message.text} ${hintOf(rules, advice)}`, role: 'accent' };
	if (state.message) return state.message;
	if (state.asking === 'clear') return { text: 'Clear these marks for a new game?', role: 'warning' };
	if (state.asking) return { text: 'Leave the adviser? These marks are not kept.', role: 'warning' };
	if (state.naming) {
		const { answer, ship } = state.naming;
		const verb = answer === 'hit' ? 'hit' : 'sink';
		return { text: `Did it ${verb} ${shipTitle(rules, ship)} (length ${rules.ships[ship]})?`, role: 'strong' };
	}
	return advice ? { text: hintOf(rules, advice), role: 'accent' } : { text: 'Counting layouts...', role: 'muted' };
}
