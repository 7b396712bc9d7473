import { useApp } from 'ink';
import { type ReactNode, useReducer } from 'react';
import { checkPlacement } from '../../engine/fleet.js';
import { houseRules } from '../../engine/house-rules.js';
import { makeCell, makePlacement, shipTitle } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, shipAt } from '../../engine/ship.js';
import { capitalised } from '../../engine/text.js';
import { here, type Legend } from '../board/legend.js';
import { type Hull, sceneOfHulls } from '../board/scene.js';
import { notesOf, SingleBoard } from '../board/single-board.js';
import { Frame, type Notice } from '../components/frame.js';

import { Help } from '../components/help.js';
import { bindingsIn } from '../keymap.js';
import { useIntent, useKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { keymapOf, type PlacementState, reducePlacement, startPlacement, whileBrowsing } from './reducer.js';

type Props = {
	readonly rules: Rules;
	readonly title: string;
	/** Whom the game is against, and by what rules, for someone who did not choose them. */
	readonly introduction?: string;
	readonly deal: PlacementState['deal'];
	readonly onAccept: (fleet: Fleet) => void;
	readonly onBack: () => void;
};

const marks: Legend[] = [[{ cursor: here }, 'the cursor']];

const tips = ['Drag a ship, or pick it up with Space and move it with the arrows.', '', 'A right click or r turns it.'];

export function PlacementScreen({ rules, title, introduction, deal, onAccept, onBack }: Props): ReactNode {
	const { glyphs, paint } = useTheme();
	const { exit } = useApp();
	const [state, dispatch] = useReducer(reducePlacement, null, () => startPlacement(rules, deal));
	const { fleet, held, cursor } = state;
	useKeys((key) => dispatch({ type: 'key', key }));
	useIntent(state.exit, (way) => ({ accept: () => onAccept(fleet), back: onBack, quit: exit })[way]());

	const rule = `${capitalised(rules.noTouch ? houseRules.noTouch.summary : 'ships may touch, but not overlap')}.`;
	if (state.showsHelp)
		return (
			<Help keys={bindingsIn(whileBrowsing, 'help', state, glyphs)} legend={{ rules, marks }} sentences={[rule]} />
		);
	const refusal = held && checkPlacement(rules, fleet, held.index, held.ship);
	const hulls = fleet.flatMap((ship, index): Hull[] =>
		index === held?.index ? [] : [{ ship, index, state: 'afloat' }],
	);
	const scene = held
		? sceneOfHulls(rules, [...hulls, { ...held, state: refusal ? 'clashes' : 'fits' }])
		: { ...sceneOfHulls(rules, hulls), cursor };
	const notice: Notice = refusal ? { text: refusal.message, role: 'warning' } : adviceOf(state, introduction);
	return (
		<Frame
			title={title}
			status={held ? makePlacement(rules, held.ship) : makeCell(rules, cursor)}
			notice={notice}
			keys={bindingsIn(keymapOf(state), 'bar', state, glyphs)}
		>
			<SingleBoard
				scene={scene}
				notice={notice}
				notes={notesOf('Placing', [rule, '', ...tips.map((tip) => paint.muted(tip))])}
				title="Your fleet"
				focus={cursor}
				current={held?.index ?? shipAt(fleet, cursor)}
				onClick={(cell, button) => dispatch({ type: 'click', cell, button })}
				onDrag={(cell, isDrop) => dispatch({ type: 'drag', cell, isDrop })}
			/>
		</Frame>
	);
}

function adviceOf({ rules, held }: PlacementState, introduction = 'Happy with this fleet?'): Notice {
	return held
		? { text: `${capitalised(shipTitle(rules, held.index))} fits here.`, role: 'good' }
		: { text: `${introduction} Press Enter to start.`, role: 'strong' };
}
