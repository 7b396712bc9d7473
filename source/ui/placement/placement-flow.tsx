import { type ReactNode, useState } from 'react';
import { randomFleet } from '../../engine/random-fleet.js';
import type { Fleet } from '../../engine/ship.js';
import { capitalised } from '../../engine/text.js';
import { humanSeats, isHotSeat, type Setup, seatNames, streamOf } from '../../modes/setup.js';
import type { PlacedFleets } from '../../session/start.js';
import { HandOver } from '../hand-over.js';
import { useTheme } from '../theme/theme.js';
import { PlacementScreen } from './placement-screen.js';

type Props = {
	readonly setup: Setup;
	readonly onPlaced: (fleets: PlacedFleets) => void;
	readonly onBack: () => void;
};

/** Has each person place a fleet, out of the others' sight. */
export function PlacementFlow({ setup, onPlaced, onBack }: Props): ReactNode {
	const { glyphs } = useTheme();
	const [fleets, setFleets] = useState<PlacedFleets>(() => setup.seats.map(() => undefined));
	const [isHidden, setHidden] = useState(isHotSeat(setup));
	const [seat, next] = humanSeats(setup).filter((it) => !fleets[it]);
	const title = capitalised(setup.ruleSet);
	const name = seatNames(setup)[seat];

	function accept(fleet: Fleet): void {
		if (next === undefined) onPlaced(fleets.with(seat, fleet));
		else {
			setFleets(fleets.with(seat, fleet));
			setHidden(true);
		}
	}

	if (isHidden)
		return (
			<HandOver
				title={title}
				name={name}
				isFirst={!fleets.some(Boolean)}
				onReady={() => setHidden(false)}
				onBack={onBack}
			/>
		);
	return (
		<PlacementScreen
			rules={setup.rules}
			title={`${title} ${glyphs.dot} ${isHotSeat(setup) ? `${name}, ` : ''}place your ships`}
			deal={dealerFor(setup, seat)}
			onAccept={accept}
			onBack={onBack}
		/>
	);
}

/** It keeps what it has dealt, so that a reducer which runs twice gets the same fleet. */
export function dealerFor(setup: Setup, seat: number): (shuffles: number) => Fleet {
	const random = streamOf(setup, 'placement', seat);
	const dealt: Fleet[] = [];
	return (shuffles) => (dealt[shuffles] ??= randomFleet(setup.rules, random));
}
