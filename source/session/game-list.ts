import { capitalised, counted } from '../engine/text.js';
import type { Summary } from '../storage/formats.js';
import { latestFiles, listGames } from '../storage/history.js';
import { writtenAt } from '../storage/home.js';
import { opponentOf } from '../storage/stats.js';

// The stored games as a menu lists them.

export type ListedGame = {
	readonly file: string;
	readonly when: string;
	readonly what: string;
	readonly canContinue: boolean;
};

/** `state` says how it stands, such as `won in`. */
function describe(summary: Summary, ...state: readonly string[]): string {
	const { ruleSet, shots, assisted } = summary;
	const length = [...state, counted(shots, 'shot')].join(' ');
	return `${capitalised(ruleSet)} v ${opponentOf(summary)}, ${length}${assisted ? ', assisted' : ''}`;
}

function stateOf({ result, byForfeit, canResume }: Summary): string {
	if (result === 'unfinished') return canResume ? 'unfinished,' : 'replay only,';
	return result === 'win' ? 'won in' : byForfeit ? 'resigned after' : 'lost after';
}

/** The game that would be resumed, in words. It reads no more files than it must, since the first frame waits for it. */
export function lastSave(): string | null {
	for (const file of latestFiles('saves')) {
		const [game] = listGames([file]).games;
		if (!game) return 'The last save is damaged';
		if (game.summary.canResume) return describe(game.summary);
	}
	return null;
}

/** Newest first, and a message for each file that cannot be read. */
export function recentGames(): { games: ListedGame[]; faults: readonly string[] } {
	const { games, faults } = listGames(latestFiles('saves', 'games'));
	return {
		faults,
		games: games.map(({ file, summary }) => {
			const time = new Date(writtenAt(file));
			const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
			return {
				file,
				when: local.toISOString().slice(0, 16).replace('T', ' '),
				what: describe(summary, stateOf(summary)),
				canContinue: summary.canResume,
			};
		}),
	};
}
