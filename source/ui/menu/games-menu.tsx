import { type ReactNode, useState } from 'react';
import { percent } from '../../engine/text.js';
import { type ListedGame, recentGames } from '../../history/game-list.js';
import type { Option } from '../components/choice.js';
import type { Notice } from '../components/frame.js';
import type { Destination } from '../route.js';
import type { Details } from './details.js';
import { ListScreen } from './list-screen.js';
import { storedScene } from './preview.js';

type Props = { readonly warning?: string; readonly go: (to: Destination) => void; readonly onBack: () => void };

const tags: Readonly<Record<ListedGame['summary']['result'], Notice>> = {
	win: { text: 'W', role: 'good' },
	loss: { text: 'L', role: 'bad' },
	unfinished: { text: '-', role: 'accent' },
};

const nothing: Option<string> = { value: '', name: 'Back', summary: 'Choose a game, and it will be listed here' };

function lacksFleet({ summary, file }: ListedGame): boolean {
	return summary.audit !== undefined && !summary.canResume && !storedScene(file);
}

/** The latest games. One that can be continued is, and any other is replayed. */
export function GamesMenu({ warning, go, onBack }: Props): ReactNode {
	const [{ games, faults }] = useState(recentGames);
	const gameIn = (value: string): ListedGame | undefined => games.find(({ file }) => file === value);

	function choose(value: string): void {
		const game = gameIn(value);
		if (!game) onBack();
		else if (!lacksFleet(game)) go({ screen: game.summary.canResume ? 'saved-game' : 'past-game', file: game.file });
	}

	function describe(value: string): Details {
		const game = gameIn(value);
		if (!game) return { title: 'Your games', paragraphs: ['Every game is saved as you play it.'] };
		const { accuracy, canResume } = game.summary;
		const paragraphs = [
			`${game.what}.`,
			...(accuracy === undefined ? [] : [`Accuracy ${percent(accuracy)}.`]),
			canResume
				? 'Enter continues it.'
				: lacksFleet(game)
					? 'It cannot be replayed without the other fleet.'
					: 'Enter replays it.',
		];
		return { title: game.when, paragraphs, scene: storedScene(game.file) };
	}

	const options = games.map(({ file, when, what, summary }) => ({
		value: file,
		name: when,
		tag: tags[summary.result],
		summary: what,
	}));
	const trouble = warning ?? faults[0];
	return (
		<ListScreen
			title="Your games"
			groups={[
				games.length > 0
					? { title: 'Choose one to continue or replay', options }
					: { title: 'You have played no game yet', options: [nothing] },
			]}
			isLong={games.length > 0}
			notice={trouble ? { text: trouble, role: 'warning' } : null}
			describe={describe}
			onChoose={choose}
			onBack={onBack}
		/>
	);
}
