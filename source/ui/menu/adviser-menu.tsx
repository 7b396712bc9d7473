import { type ReactNode, useState } from 'react';
import { type Rules, ruleSets } from '../../engine/rules.js';
import { gameDetails, gameOptions } from './game-options.js';
import { ListScreen } from './list-screen.js';
import { SetupScreen } from './setup-screen.js';

type Props = {
	readonly warning?: string;
	readonly onChoose: (rules: Rules) => void;
	readonly onBack: () => void;
};

/** Asks by which rules the game on the real board is played. */
export function AdviserMenu({ warning, onChoose, onBack }: Props): ReactNode {
	const [isCustom, setCustom] = useState(false);
	// The adviser follows one opponent's fleet.
	const choose = (rules: Rules): void => onChoose({ ...rules, seats: 2 });
	if (isCustom) {
		const accept = (rules: Rules): void => {
			setCustom(false);
			choose(rules);
		};
		return <SetupScreen rules={ruleSets.classic} onAccept={accept} onBack={() => setCustom(false)} />;
	}
	return (
		<ListScreen
			title="Adviser"
			groups={[{ title: 'Which game is on your board?', options: gameOptions }]}
			describe={gameDetails}
			notice={warning ? { text: warning, role: 'warning' } : null}
			onChoose={(name) => (name === 'custom' ? setCustom(true) : choose(ruleSets[name]))}
			onBack={onBack}
		/>
	);
}
