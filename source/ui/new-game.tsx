import { type ReactNode, useState } from 'react';
import { randomFleet } from '../engine/random-fleet.js';
import type { Fleet } from '../engine/ship.js';
import { capitalised } from '../engine/text.js';
import { type Setup, streamOf } from '../session/setup.js';
import { useLook } from './look/look.js';
import { PlacementScreen } from './placement/placement-screen.js';

type Props = {
	readonly setup: Setup;
	readonly onPlaced: (fleets: readonly Fleet[]) => void;
	readonly onBack: () => void;
};

/** Has the player place a fleet. */
export function NewGame({ setup, onPlaced, onBack }: Props): ReactNode {
	const { glyphs } = useLook();
	const [random] = useState(() => streamOf(setup, 'placement', 0));
	return (
		<PlacementScreen
			rules={setup.rules}
			title={`${capitalised(setup.ruleSet)} ${glyphs.dot} place your ships`}
			deal={() => randomFleet(setup.rules, random)}
			onAccept={(fleet) => onPlaced([fleet])}
			onBack={onBack}
		/>
	);
}
