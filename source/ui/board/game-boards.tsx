import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Cell } from '../../engine/cell.js';
import { counted } from '../../engine/text.js';
import { disqualificationOf, isAfloat, opponentsOf, shipsAfloat, type View } from '../../engine/view.js';
import type { GameLayout, Slot } from '../../layout/game.js';
import { Lines } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { useSurface } from '../components/surface.js';
import { Board } from './board.js';
import { fleetLines } from './fleet-list.js';
import { rosterLines } from './roster.js';
import { type Scene, sceneOf } from './scene.js';

/** What a screen puts in the log's place, for a width and a number of lines. */
export type Commentary = { readonly title: string; linesFor(width: number, lines: number): readonly string[] };

type Props = {
	readonly view: View;
	readonly names: readonly string[];
	/** Where a name doesn't say which bot it is, this follows it on the board. */
	readonly kinds?: readonly (string | null)[];
	readonly layout: GameLayout;
	/** The board that comes first, if not the seat's own. */
	readonly first?: number;
	/** The opponent whose board is certain to be shown. */
	readonly target: number;
	readonly active: number | null;
	readonly commentary: Commentary;
	readonly resultIn?: (slot: Slot) => ReactNode;
	sceneFor(side: number): Scene;
	focusFor(side: number, scene: Scene): Cell | undefined;
};

/** The boards of a game, with their fleets or the roster, and the log. */
export function GameBoards(props: Props): ReactNode {
	const { view, names, kinds, layout, first = view.seat, target, active, commentary, resultIn } = props;
	const { theme } = useSurface();
	const { across, down, board, below, beside } = layout;
	const others = opponentsOf({ ...view, seat: first });
	const places = Math.min(others.length, across * down - 1);
	const start = Math.min(Math.floor(Math.max(0, others.indexOf(target)) / places) * places, others.length - places);
	const sides = [first, ...others.slice(start, start + places)];
	const hasFleetPanels = [...below, ...beside].some(({ holds }) => holds === 'first');

	function fleetOf(side: number, width: number, lines: number): string[] {
		return fleetLines({ scene: sceneOf(view, side), sunk: view.sides[side].sunk, width, lines }, theme);
	}

	function boardOf(side: number, column: number, row: readonly number[]): ReactNode {
		const scene = props.sceneFor(side);
		const place = side === target && places < others.length ? ` (${others.indexOf(side) + 1}/${others.length})` : '';
		const share = Math.floor(layout.width / row.length);
		const width = column === row.length - 1 ? layout.width - column * share : share;
		const full = `${names[side]}${kinds?.[side] ? `, ${kinds[side]}` : ''}`;
		const title = (stringWidth(full + place) <= width - 6 ? full : names[side]) + place;
		return (
			<Board
				key={side}
				scene={scene}
				layout={{ ...board, width }}
				title={title}
				note={theme.paint.muted(noteOf(view, side))}
				footer={hasFleetPanels ? '' : fleetOf(side, width - 6, 1)[0]}
				isActive={side === active}
				focus={props.focusFor(side, scene)}
				side={side}
			/>
		);
	}

	function panelOf(slot: Slot): ReactNode {
		const { holds, width, height } = slot;
		if (holds === 'result') return <Box key={holds}>{resultIn?.(slot)}</Box>;
		// A frame would leave no room in a small window.
		const isBare = height < 5 && (holds !== 'roster' || height < view.rules.seats + 2);
		const [columns, lines] = isBare ? [width - 1, height] : [width - 4, height - 2];
		const side = sides[holds === 'second' ? 1 : 0];
		const [title, note, content] =
			holds === 'log'
				? [commentary.title, '', commentary.linesFor(columns, lines)]
				: holds === 'roster'
					? ['Roster', '', rosterLines({ view, names, target: active, width: columns, lines }, theme)]
					: [names[side], `${shipsAfloat(view, side).length} left`, fleetOf(side, columns, lines)];
		return isBare ? (
			<Box key={holds} width={width} height={height} paddingRight={1} flexDirection="column">
				<Lines lines={content.slice(0, lines)} />
			</Box>
		) : (
			<Panel key={holds} width={width} height={height} title={title} note={note && theme.paint.muted(note)}>
				<Lines lines={content} />
			</Panel>
		);
	}

	return (
		<Box>
			<Box flexDirection="column" width={layout.width} flexShrink={0}>
				{Array.from({ length: down }, (_, row) => (
					<Box key={row}>{sides.slice(row * across, (row + 1) * across).map(boardOf)}</Box>
				))}
				<Box>{below.map(panelOf)}</Box>
			</Box>
			<Box flexDirection="column">{beside.map(panelOf)}</Box>
		</Box>
	);
}

function noteOf(view: View, seat: number): string {
	const { rules, sides, outcome } = view;
	const side = sides[seat];
	if (side.resigned) return disqualificationOf(view, seat) === null ? 'resigned' : 'disqualified';
	if (!isAfloat(side)) return 'sunk';
	if (outcome) return outcome.winner === seat ? 'winner' : '';
	const left = [
		rules.moves > 0 && counted(rules.moves - side.moves, 'move'),
		rules.scans > 0 && counted(rules.scans - side.scans, 'scan'),
	].filter((it) => it !== false);
	return left.join(', ');
}
