import { type ReactNode, useState } from 'react';
import { recentGames } from '../../session/game-list.js';
import type { Destination } from '../route.js';
import { ListScreen } from './list-screen.js';
import { StatsScreen } from './stats-screen.js';

type Props = { readonly warning?: string; readonly go: (to: Destination) => void; readonly onBack: () => void };

/** The latest games. One that can be continued is, and any other is replayed. */
export function GamesMenu({ warning, go, onBack }: Props): ReactNode {
	const [{ games, faults }] = useState(recentGames);
	const [showsStats, setShowsStats] = useState(false);
	if (showsStats) return <StatsScreen onBack={() => setShowsStats(false)} />;

	function choose(value: string): void {
		const game = games.find(({ file }) => file === value);
		if (game) go({ screen: game.canContinue ? 'saved-game' : 'past-game', file: game.file });
		else setShowsStats(true);
	}

	const trouble = warning ?? faults[0];
	return (
		<ListScreen
			title="Your games"
			question={games.length > 0 ? 'Choose one to continue or replay' : 'You have played no game yet'}
			options={[
				{ value: 'stats', name: 'Statistics', summary: 'Results, accuracy, and where you hide' },
				...games.map(({ file, when, what }) => ({ value: file, name: when, summary: what })),
			]}
			notice={trouble ? { text: trouble, role: 'warning' } : null}
			onChoose={choose}
			onBack={onBack}
		/>
	);
}
