import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { ruleSets } from '../../engine/rules.js';
import { lastRuleSet, lastSave } from '../../history/game-list.js';
import type { Setup } from '../../modes/setup.js';
import { aboutDaily } from '../../text/daily.js';
import { aboutPuzzles } from '../../text/puzzles.js';
import type { Option } from '../components/choice.js';
import { DailyMenu, dailyReminder } from '../daily/daily-menu.js';
import { aboutFriends, FriendMenu } from '../network/friend-menu.js';
import type { Destination } from '../route.js';
import { AdviserMenu } from './adviser-menu.js';
import type { Details } from './details.js';
import { gameDetails, gameOptions } from './game-options.js';
import { GamesMenu } from './games-menu.js';
import { ListScreen } from './list-screen.js';
import { NewGameMenu } from './new-game-menu.js';
import { previewOf, storedScene } from './preview.js';
import { StatsScreen } from './stats-screen.js';

type Tool = 'daily' | 'puzzles' | 'friend' | 'games' | 'stats' | 'adviser' | 'settings';
type Entry = 'continue' | Setup['ruleSet'] | Tool;

type Selection = { readonly entry?: Exclude<Entry, 'continue' | 'puzzles' | 'settings'>; readonly isOpen: boolean };
type Props = { readonly warning?: string; readonly go: (to: Destination) => void };

const tools: readonly (Option<Tool> & Pick<Details, 'paragraphs'>)[] = [
	{ value: 'daily', name: 'Daily fleet', summary: 'One a day, the same for everyone', paragraphs: aboutDaily },
	{ value: 'puzzles', name: 'Puzzles', summary: 'Find the best shot', paragraphs: aboutPuzzles },
	{ value: 'friend', name: 'Play a friend', summary: 'On another machine, by a code', paragraphs: aboutFriends },
	{
		value: 'games',
		name: 'Your games',
		summary: 'Saves and replays',
		paragraphs: ['Every game is saved as you play it.', 'Continue one, or watch it again with the coach.'],
	},
	{
		value: 'stats',
		name: 'Statistics',
		summary: 'Results, form, and where you hide',
		paragraphs: [
			'Your record against each opponent, your recent form and your accuracy.',
			'A map shows where you hide.',
		],
	},
	{
		value: 'adviser',
		name: 'Adviser',
		summary: 'The best shot, for a game on a real board',
		paragraphs: [
			'Playing on paper or with pegs? Tell it what each shot found.',
			'It shows the odds and the best shot.',
		],
	},
	{
		value: 'settings',
		name: 'Settings',
		summary: 'Theme, glyphs, pace, mouse and bell',
		paragraphs: ['Choose how the game looks, how fast it goes, and whether it rings.', 'A preview shows each change.'],
	},
];

/** The first screen. Enter alone continues the last game, or else leads to another of its kind, or to a classic one. */
export function Menu({ warning, go }: Props): ReactNode {
	const [save] = useState(lastSave);
	const [{ entry, isOpen }, setSelection] = useState<Selection>(() => {
		const last = save ? undefined : lastRuleSet();
		return { entry: gameOptions.find(({ value }) => value === last)?.value, isOpen: false };
	});
	// Reading a save and drawing a board would hold up the first frame, so the board comes with the second.
	const [showsBoard, setShowsBoard] = useState(false);
	useEffect(() => setShowsBoard(true), []);
	const reminder = useMemo(() => (showsBoard ? dailyReminder() : null), [showsBoard]);
	const back = (): void => setSelection({ entry, isOpen: false });

	function choose(chosen: Entry): void {
		if (chosen === 'continue') go({ screen: 'saved-game' });
		else if (chosen === 'settings' || chosen === 'puzzles') go({ screen: chosen });
		else setSelection({ entry: chosen, isOpen: true });
	}

	function describe(value: Entry): Details {
		const tool = tools.find((it) => it.value === value);
		if (tool) return { title: tool.name, paragraphs: tool.paragraphs, scene: previewOf(ruleSets.classic) };
		if (!save || value !== 'continue') return gameDetails(value as Setup['ruleSet'], showsBoard);
		const scene = showsBoard ? storedScene(save.file) : undefined;
		return { title: 'Continue', paragraphs: [`${save.what}.`, 'Go on where you left off.'], scene };
	}

	if (isOpen && entry) {
		if (entry === 'friend')
			return <FriendMenu onStart={(request) => go({ screen: 'friend', request })} onBack={back} />;
		if (entry === 'daily')
			return <DailyMenu warning={warning} onChoose={(date) => go({ screen: 'daily', date })} onBack={back} />;
		if (entry === 'games') return <GamesMenu warning={warning} go={go} onBack={back} />;
		if (entry === 'stats') return <StatsScreen onBack={back} />;
		if (entry === 'adviser')
			return <AdviserMenu warning={warning} onChoose={(rules) => go({ screen: 'real-board', rules })} onBack={back} />;
		return <NewGameMenu title={entry} onPlay={(setup) => go({ screen: 'new-game', setup })} onBack={back} />;
	}
	const saves: Option<Entry>[] = save ? [{ value: 'continue', name: 'Continue', summary: save.what }] : [];
	return (
		<ListScreen
			title=""
			groups={[
				{ title: 'Choose a game', options: [...saves, ...gameOptions] },
				{ title: 'More', options: tools },
			]}
			initial={entry}
			notice={warning ? { text: warning, role: 'warning' } : reminder}
			describe={describe}
			onChoose={choose}
		/>
	);
}
