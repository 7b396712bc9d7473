import { Box, useApp } from 'ink';
import { type ReactNode, useEffect, useReducer } from 'react';
import type { Advice } from '../../coach/advice.js';
import { realOpponent, requestFor } from '../../coach/adviser.js';
import { indexOf } from '../../engine/cell.js';
import { makeCell, shipTitle } from '../../engine/notation.js';
import { canBeDamaged, type Rules } from '../../engine/rules.js';
import { chanceText, counted } from '../../engine/text.js';
import { makeView, ownTurn } from '../../engine/view.js';
import { basisOf, hintOf, salvoOf } from '../../text/advice.js';
import { Board } from '../board/board.js';
import { heatLegend } from '../board/heat.js';
import { layOutBoards } from '../board/layout.js';
import { sceneOf } from '../board/scene.js';
import { ShipList, shipListWidth } from '../board/ship-list.js';
import { Frame, frameLines, type Notice } from '../components/frame.js';
import type { Binding } from '../components/key-bar.js';
import { Lines } from '../components/lines.js';
import { useKeys } from '../keys.js';
import { cellField, promptBindings, promptFor } from '../text-input.js';
import type { Glyphs } from '../theme/glyphs.js';
import { useTheme } from '../theme/theme.js';
import { useAnswer, useRunTask } from '../use-answer.js';
import { useViewport } from '../viewport.js';
import { type AdviserState, knownIn, reduceAdviser, startAdviser } from './reducer.js';

/** Follows a game on a real board: the player marks each answer, and sees the odds and the best shot. */
export function AdviserScreen({ rules, onBack }: { readonly rules: Rules; readonly onBack: () => void }): ReactNode {
	const theme = useTheme();
	const viewport = useViewport();
	const { exit } = useApp();
	const [state, dispatch] = useReducer(reduceAdviser, rules, startAdviser);
	const { cursor, history, naming } = state;
	const knowledge = knownIn(state);
	const runTask = useRunTask();
	const latest = useAnswer(knowledge, (asked) => runTask('adviceFor', requestFor(asked)));
	const advice = latest?.input === knowledge ? latest.answer : null;
	useKeys((key) => {
		const isBlank = history.length === 1 && naming === null && state.typed === null;
		if (key === 'q' ? isBlank || state.leaving : key === 'y' && state.leaving === 'quit') exit();
		else if (key === 'escape' ? isBlank : key === 'y' && state.leaving === 'menu') onBack();
		else dispatch({ keys: [key], advice });
	});
	useEffect(() => {
		if (advice && state.waiting.length > 0) dispatch({ keys: [], advice });
	}, [advice, state.waiting]);

	const sideWidth = viewport.columns >= 60 ? shipListWidth : 0;
	const layout = layOutBoards(rules.size, 1, viewport.columns - sideWidth, viewport.lines - frameLines - 3);
	const odds = latest?.answer.odds;
	const scene = {
		...sceneOf(makeView(knowledge, ownTurn), realOpponent),
		cursor,
		odds,
		better: advice?.best ? [advice.best] : [],
	};
	return (
		<Frame
			title={`Adviser ${theme.glyphs.dot} ${counted(history.length - 1, 'shot')}`}
			status={`Aim ${makeCell(rules, cursor)}${advice ? `, ${chanceText(advice.odds[indexOf(rules.size, cursor)])}` : ''}`}
			notice={noticeOf(state, advice, theme.glyphs)}
			keys={bindingsOf(state, theme.glyphs)}
			width={layout.width + sideWidth}
			height={layout.height + 3}
		>
			<Box justifyContent="center" marginY={viewport.lines - frameLines - layout.height > 3 ? 1 : 0}>
				<Board
					scene={scene}
					layout={layout}
					title="Their fleet"
					isActive
					focus={cursor}
					onClick={(clicked) => dispatch({ clicked })}
				/>
				{sideWidth > 0 && (
					<ShipList
						rules={rules}
						current={naming?.ship ?? null}
						sunk={knowledge.sides[realOpponent].sunk}
						lines={layout.height}
					/>
				)}
			</Box>
			<Lines
				lines={[
					odds ? heatLegend(odds, theme, viewport.columns) : '',
					advice ? (salvoOf(rules, advice) ?? theme.paint.muted(basisOf(advice))) : '',
				]}
			/>
		</Frame>
	);
}

function noticeOf(state: AdviserState, advice: Advice | null, glyphs: Glyphs): Notice {
	const { rules } = knownIn(state);
	if (state.typed !== null) return promptFor(cellField, state.typed, state.warning, glyphs);
	if (state.warning) return { text: state.warning, role: 'warning' };
	if (state.leaving) return { text: 'Leave the adviser? These marks are not kept.', role: 'warning' };
	if (state.naming) {
		const { answer, ship } = state.naming;
		const verb = answer === 'hit' ? 'hit' : 'sink';
		return { text: `Did it ${verb} ${shipTitle(rules, ship)} (length ${rules.ships[ship]})?`, role: 'strong' };
	}
	return advice ? { text: hintOf(rules, advice), role: 'accent' } : { text: 'Counting layouts...', role: 'muted' };
}

function bindingsOf(state: AdviserState, glyphs: Glyphs): Binding[] {
	if (state.typed !== null) return promptBindings('aim');
	if (state.leaving)
		return [
			['y', 'yes'],
			['n', 'no'],
		];
	if (state.naming)
		return [
			[glyphs.upDown, 'another ship'],
			['Enter', 'yes'],
			['Esc', 'cancel'],
		];
	const bindings: (Binding | false)[] = [
		[glyphs.arrows, 'aim', 'minor'],
		['Tab', 'best', 'minor'],
		['m', 'miss'],
		canBeDamaged(knownIn(state).rules) && ['x', 'hit'],
		['s', 'sunk'],
		state.history.length > 1 && ['u', 'undo'],
		[':', 'type', 'minor'],
		['Esc', 'menu', 'minor'],
		['q', 'quit'],
	];
	return bindings.filter((it) => it !== false);
}
