import { type ReactNode, useState } from 'react';
import { ruleSetNames } from '../../engine/rules.js';
import { capitalised } from '../../engine/text.js';
import { lastSave } from '../../session/game-list.js';
import type { Setup } from '../../session/setup.js';
import { ruleSummaries } from '../../text/descriptions.js';
import type { Option } from '../components/choice.js';
import type { Destination } from '../route.js';
import { AdviserMenu } from './adviser-menu.js';
import { GamesMenu } from './games-menu.js';
import { ListScreen } from './list-screen.js';
import { NewGameMenu } from './new-game-menu.js';

type Entry = 'continue' | Setup['ruleSet'] | 'games' | 'adviser' | 'settings';

type Place = { readonly entry?: Setup['ruleSet'] | 'games' | 'adviser'; readonly isOpen: boolean };
type Props = { readonly warning?: string; readonly go: (to: Destination) => void };

const games: readonly Option<Setup['ruleSet']>[] = [
	...ruleSetNames.map((name) => ({ value: name, name: capitalised(name), summary: ruleSummaries[name] })),
	{ value: 'custom', name: 'Custom', summary: 'Your own board, fleet and rules' },
];

const entries: readonly Option<Entry>[] = [
	...games,
	{ value: 'games', name: 'Your games', summary: 'Saves, replays and statistics' },
	{ value: 'adviser', name: 'Adviser', summary: 'The best shot, for a game on a real board' },
	{ value: 'settings', name: 'Settings', summary: 'Theme, glyphs, pace and mouse' },
];

/** The first screen. Enter alone continues the last game, or leads to a classic one. */
export function Menu({ warning, go }: Props): ReactNode {
	const [save] = useState(lastSave);
	const [{ entry, isOpen }, setPlace] = useState<Place>({ isOpen: false });
	const back = (): void => setPlace({ entry, isOpen: false });

	function choose(chosen: Entry): void {
		if (chosen === 'continue') go({ screen: 'saved-game' });
		else if (chosen === 'settings') go({ screen: 'settings' });
		else setPlace({ entry: chosen, isOpen: true });
	}

	if (isOpen && entry === 'games') return <GamesMenu warning={warning} go={go} onBack={back} />;
	if (isOpen && entry === 'adviser')
		return (
			<AdviserMenu
				options={games}
				warning={warning}
				onChoose={(rules) => go({ screen: 'real-board', rules })}
				onBack={back}
			/>
		);
	if (isOpen && entry && entry !== 'games' && entry !== 'adviser')
		return <NewGameMenu title={entry} onPlay={(setup) => go({ screen: 'new-game', setup })} onBack={back} />;
	return (
		<ListScreen
			title=""
			question="Choose a game"
			options={save ? [{ value: 'continue', name: 'Continue', summary: save }, ...entries] : entries}
			initial={entry}
			notice={warning ? { text: warning, role: 'warning' } : null}
			onChoose={choose}
		/>
	);
}
