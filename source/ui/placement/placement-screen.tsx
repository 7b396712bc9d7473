import { Box, useApp } from 'ink';
import { type ReactNode, useEffect, useEffectEvent, useReducer } from 'react';
import { checkPlacement } from '../../engine/fleet.js';
import { makeCell, makePlacement, shipTitle } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, shipAt } from '../../engine/ship.js';
import { capitalised } from '../../engine/text.js';
import { Board } from '../board/board.js';
import { layOutBoards } from '../board/layout.js';
import { type Hull, sceneOfHulls } from '../board/scene.js';
import { ShipList, shipListWidth } from '../board/ship-list.js';
import { Frame, frameLines, type Notice } from '../components/frame.js';
import { Help } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { useKeys } from '../keys.js';
import type { Glyphs } from '../theme/glyphs.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { type PlacementState, reducePlacement, startPlacement } from './reducer.js';

type Props = {
	readonly rules: Rules;
	readonly title: string;
	/** Gives a new random fleet each time. */
	readonly deal: () => Fleet;
	readonly onAccept: (fleet: Fleet) => void;
	readonly onBack: () => void;
};

export function PlacementScreen({ rules, title, deal, onAccept, onBack }: Props): ReactNode {
	const theme = useTheme();
	const viewport = useViewport();
	const { exit } = useApp();
	const [state, dispatch] = useReducer(reducePlacement, null, () => startPlacement(rules, deal()));
	const { fleet, held, cursor } = state;
	useKeys((key) =>
		dispatch(key === 's' && !held && !state.showsHelp ? { type: 'deal', fleet: deal() } : { type: 'key', key }),
	);

	const leave = useEffectEvent((way: NonNullable<PlacementState['exit']>) =>
		({ accept: () => onAccept(fleet), back: onBack, quit: exit })[way](),
	);
	useEffect(() => {
		if (state.exit) leave(state.exit);
	}, [state.exit]);

	if (state.showsHelp)
		return (
			<Help
				keys={helpOf(theme.glyphs)}
				sentences={[rules.noTouch ? 'Ships may not touch, even at a corner.' : 'Ships may touch, but not overlap.']}
			/>
		);
	const sideWidth = viewport.columns >= 60 ? shipListWidth : 0;
	const layout = layOutBoards(rules.size, 1, viewport.columns - sideWidth, viewport.lines - frameLines - 2);
	const refusal = held && checkPlacement(rules, fleet, held.index, held.ship);
	const hulls = fleet.flatMap((ship, index): Hull[] =>
		index === held?.index ? [] : [{ ship, index, state: 'afloat' }],
	);
	const scene = held
		? sceneOfHulls(rules, [...hulls, { ...held, state: refusal ? 'clashes' : 'fits' }])
		: { ...sceneOfHulls(rules, hulls), cursor };
	return (
		<Frame
			title={title}
			status={held ? makePlacement(rules, held.ship) : makeCell(rules, cursor)}
			notice={refusal ? { text: refusal.message, role: 'warning' } : adviceOf(state)}
			keys={bindingsOf(state, refusal === null, theme.glyphs)}
			width={layout.width + sideWidth}
			height={layout.height + 2}
		>
			<Box justifyContent="center" marginTop={1}>
				<Board
					scene={scene}
					layout={layout}
					title="Your fleet"
					isActive
					focus={cursor}
					onClick={(cell, button) => dispatch({ type: 'click', cell, button })}
				/>
				{sideWidth > 0 && (
					<ShipList rules={rules} current={held?.index ?? shipAt(fleet, cursor)} lines={layout.height} />
				)}
			</Box>
		</Frame>
	);
}

function adviceOf({ rules, held }: PlacementState): Notice {
	return held
		? { text: `${capitalised(shipTitle(rules, held.index))} fits here.`, role: 'good' }
		: { text: 'Happy with this fleet? Press Enter to start.', role: 'strong' };
}

function bindingsOf({ fleet, held, cursor }: PlacementState, fits: boolean, glyphs: Glyphs): Binding[] {
	const drop: Binding[] = fits ? [['Enter', 'put down']] : [];
	if (held) return [[glyphs.arrows, 'move'], ['r', 'rotate'], ...drop, ['Esc', 'put back']];
	const pickUp: Binding[] = shipAt(fleet, cursor) < 0 ? [] : [['Space', 'pick up']];
	return [
		['Enter', 'start'],
		['s', 'shuffle'],
		...pickUp,
		['Tab', 'next ship'],
		[glyphs.arrows, 'cursor', 'minor'],
		['Esc', 'menu', 'minor'],
		['?', 'help'],
		['q', 'quit'],
	];
}

function helpOf(glyphs: Glyphs): Binding[] {
	return [
		[`${glyphs.arrows} hjkl`, 'move'],
		['Tab', 'next ship'],
		['Space', 'pick up, put down'],
		['Click', 'the same; a right click rotates'],
		['r', 'rotate'],
		['s', 'shuffle the fleet'],
		['Enter', 'start the battle'],
		['Esc', 'put back, or menu'],
		['q', 'quit'],
	];
}
