import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Cell } from '../../engine/cell.js';
import { counted } from '../../engine/text.js';
import { disqualificationOf, isAfloat, shipsAfloat, type View } from '../../engine/view.js';
import type { PlacedBoard } from '../../layout/board.js';
import type { GameLayout, Slot } from '../../layout/game.js';
import type { Size } from '../../layout/viewport.js';
import { Lines } from '../components/lines.js';
import { Placed, Section, type SectionTitle } from '../components/section.js';
import { useSurface } from '../components/surface.js';
import { seatColour } from '../theme/theme.js';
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
	/** The board that gets the largest place. */
	readonly main: number;
	readonly active: number | null;
	/** Several people share the screen, so each has a colour, and a board says who fires at it. */
	readonly isHotSeat?: boolean;
	readonly commentary: Commentary;
	readonly resultIn?: (size: Size) => ReactNode;
	sceneFor(side: number): Scene;
	focusFor(side: number, scene: Scene): Cell | undefined;
};

/** Says whose board goes in each place. Two boards of one size never change places. */
function sidesIn({ view, layout: { boards }, first = view.seat, main }: Props): number[] {
	const order = [first, ...[...view.sides.keys()].filter((side) => side !== first)];
	if (order.length === 2 && boards[0].pitch === boards[1].pitch) return order;
	return [...order.filter((side) => side !== main).slice(0, boards.length - 1), main];
}

/** The boards of a game, with their fleets or the roster, and the log. */
export function GameBoards(props: Props): ReactNode {
	const { view, names, kinds, layout, active, isHotSeat, commentary, resultIn } = props;
	const { theme } = useSurface();
	const sides = sidesIn(props);
	const fleetOf = (side: number, width: number, lines: number): string[] =>
		fleetLines({ scene: sceneOf(view, side), sunk: view.sides[side].sunk, width, lines }, theme);
	const colourOf = (seat: number): SectionTitle['colour'] => (isHotSeat ? seatColour(theme, seat) : undefined);
	const shipsLeft = (side: number): string => `${shipsAfloat(view, side).length} left`;

	function headingOf(side: number, { width, y }: PlacedBoard): SectionTitle {
		// A player's own board is in play only to show the fleet or to move a ship, and nobody is firing at it then.
		const isOwnInPlay = side === active && side === view.seat;
		if (isHotSeat && isOwnInPlay && !view.outcome) return { title: `${names[side]}'s fleet`, colour: colourOf(side) };
		const shooter = view.rules.seats === 2 ? 1 - side : side === active ? view.seat : null;
		if (isHotSeat && shooter !== null && !view.outcome) {
			const titles = [`${names[shooter]} fires at ${names[side]}`, `${names[shooter]} fires here`];
			return { title: titles[Number(y < 0 || stringWidth(titles[0]) > width - 14)], colour: colourOf(shooter) };
		}
		const full = `${names[side]}${kinds?.[side] ? `, ${kinds[side]}` : ''}`;
		return { title: stringWidth(full) <= width - 4 ? full : names[side], colour: colourOf(side) };
	}

	function boardIn(place: PlacedBoard, at: number): ReactNode {
		const side = sides[at];
		const scene = props.sceneFor(side);
		const isListed = layout.slots.some((slot) => slot.holds === 'fleet' && slot.board === at);
		return (
			<Board
				key={side}
				{...headingOf(side, place)}
				scene={scene}
				layout={place}
				note={theme.paint.muted(noteOf(view, side) ?? shipsLeft(side))}
				footer={isListed ? '' : fleetOf(side, place.width - 1, 1)[0]}
				isActive={side === active}
				focus={props.focusFor(side, scene)}
				side={side}
			/>
		);
	}

	function contentOf(slot: Slot): ReactNode {
		const { holds, width, height } = slot;
		if (holds === 'result') return resultIn?.({ width, height });
		// A heading would leave no room in a small window.
		const hasHeading = slot.holds === 'fleet' ? slot.hasHeading : height > 2 + Number(holds === 'roster');
		const lines = height - Number(hasHeading);
		const side = slot.holds === 'fleet' ? sides[slot.board] : -1;
		const [heading, content]: [SectionTitle, readonly string[]] =
			holds === 'log'
				? [{ title: commentary.title }, commentary.linesFor(width, lines)]
				: holds === 'roster'
					? [{ title: 'Roster' }, rosterLines({ view, names, target: active, width, lines }, theme)]
					: [
							{ title: names[side], note: theme.paint.muted(shipsLeft(side)), colour: colourOf(side) },
							fleetOf(side, width, lines),
						];
		const text = <Lines lines={content.slice(0, lines)} />;
		return hasHeading ? (
			<Section {...heading} width={width} height={height}>
				{text}
			</Section>
		) : (
			text
		);
	}

	const slots = layout.slots.map((slot, at) => (
		<Placed key={`slot ${at}`} at={slot}>
			{contentOf(slot)}
		</Placed>
	));
	// A line is put together fastest from left to right.
	const areas = [...layout.boards, ...layout.slots];
	const parts = [...layout.boards.map(boardIn), ...slots];
	return [...parts.keys()].sort((one, other) => areas[one].x - areas[other].x).map((at) => parts[at]);
}

/** Says what has become of a fleet, or what it has left to spend. */
function noteOf(view: View, seat: number): string | undefined {
	const { rules, sides, outcome } = view;
	const side = sides[seat];
	if (side.resigned) return disqualificationOf(view, seat) === null ? 'resigned' : 'disqualified';
	if (!isAfloat(side)) return 'sunk';
	if (outcome) return outcome.winner === seat ? 'winner' : undefined;
	const left = [
		rules.moves > 0 && counted(rules.moves - side.moves, 'move'),
		rules.scans > 0 && counted(rules.scans - side.scans, 'scan'),
	].filter((it) => it !== false);
	return left.join(', ') || undefined;
}
