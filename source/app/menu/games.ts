import { percent } from '../../engine/text.js';
import type { View } from '../../engine/view.js';
import type { ListedGame } from '../../history/game-list.js';
import type { Summary } from '../../storage/formats.js';
import { type Notice, warning } from '../../text/notice.js';
import { command, read } from '../core/commands.js';
import { type Details, type List, listLogic, newList } from '../core/list.js';
import { type Logic, pop } from '../core/screen.js';
import { putAwayKey } from './confirmation.js';

export type Games = List & {
	readonly type: 'games';
	readonly games: readonly ListedGame[];
	readonly faults: readonly string[];
	/** What the player knows of the game in the file `previewed`. */
	readonly preview: View | null;
	readonly previewed: string | null;
};

export const newGames: Games = { ...newList, type: 'games', games: [], faults: [], preview: null, previewed: null };

const tags: Readonly<Record<Summary['result'], Notice>> = {
	win: { text: 'W', tone: 'good' },
	loss: { text: 'L', tone: 'bad' },
	unfinished: { text: '-', tone: 'accent' },
};

const nothing = { value: '', name: 'Back', summary: 'Choose a game, and it will be listed here' };

function selectedGame({ games, selected }: Games): ListedGame | undefined {
	return games.find(({ file }) => file === selected) ?? games[0];
}

/** A game across machines has nothing to replay if the other player never revealed their fleet. */
function lacksFleet(state: Games): boolean {
	const game = selectedGame(state);
	return (
		game?.file === state.previewed && !state.preview && game.summary.audit !== undefined && !game.summary.canResume
	);
}

function describe(state: Games): Details {
	const game = selectedGame(state);
	if (!game) return { title: 'Your games', paragraphs: ['Every game is saved as you play it.'] };
	const { accuracy, canResume } = game.summary;
	const replays = lacksFleet(state) ? 'It cannot be replayed without the other fleet.' : 'Enter replays it.';
	const paragraphs = [
		`${game.what}.`,
		...(accuracy === undefined ? [] : [`Skill ${percent(accuracy)}.`]),
		canResume ? 'Enter continues it.' : replays,
	];
	return { title: game.when, paragraphs, preview: state.preview && { view: state.preview } };
}

/** Lists the latest games. Choosing one continues it if it can be continued, and otherwise replays it. */
export const games: Logic<Games> = listLogic<Games>({
	list(state) {
		const options = state.games.map(({ file, when, what, summary }) => ({
			value: file,
			name: when,
			tag: tags[summary.result],
			summary: what,
		}));
		return {
			title: 'Your games',
			groups: [
				options.length > 0
					? { title: 'Choose one to continue or replay', options }
					: { title: 'You have played no game yet', options: [nothing] },
			],
			isLong: options.length > 0,
			notice: state.faults.length > 0 ? warning(state.faults[0]) : null,
			describe: () => describe(state),
		};
	},
	choose(state, file) {
		const type = selectedGame(state)?.summary.canResume ? 'saved-game' : 'past-game';
		return [state, file ? !lacksFleet(state) && command('open', { type, file }) : pop];
	},
	keys(state, file) {
		const summary = selectedGame(state)?.summary;
		return summary?.audit && summary.canResume ? [putAwayKey(file)] : [];
	},
	needs(state) {
		const game = selectedGame(state);
		return [read('readGames'), game !== undefined && read('readPreview', game.file)];
	},
	reply(state, reply) {
		if (reply.type === 'readPreview') return { ...state, preview: reply.value, previewed: reply.input };
		return reply.type === 'readGames' ? { ...state, ...reply.value } : state;
	},
});
