import { capitalised } from '../engine/text.js';
import { localTimeOf, momentAt } from '../storage/dates.js';
import type { Summary } from '../storage/formats.js';
import { writtenAt } from '../storage/home.js';
import { latestFiles, listGames } from '../storage/summaries.js';
import { seriesText } from '../text/result.js';

/** A series across machines, as it stood when it was last open. Nothing is asked of the network. */
export type ListedSeries = {
	readonly file: string;
	readonly name: string;
	readonly when: string;
	readonly what: string;
	readonly needsYou: boolean;
	/** Its last game has ended, and neither player has asked for another. */
	readonly isIdle: boolean;
};

export const standingTexts: Readonly<Record<NonNullable<Summary['standing']>, string>> = {
	yours: 'your turn',
	theirs: 'their turn',
	unsent: 'move not sent',
	ended: 'ended',
	stopped: 'stopped',
};

function describe({ ruleSet, canResume, standing, series, opponents }: Summary, name: string): string {
	if (opponents.length === 0) return `${capitalised(ruleSet)}, with no guest yet`;
	const { wins, losses } = series ?? { wins: 0, losses: 0 };
	const games = wins + losses;
	const score = games > 0 && seriesText({ games, wins: [wins, losses] }, { names: ['', name], you: 0 }, [0]);
	const game = canResume
		? [capitalised(ruleSet), standing && standingTexts[standing]].filter(Boolean).join(', ')
		: null;
	return [game ?? (standing === 'yours' && 'Wants to play again'), score].filter(Boolean).join('. ') || 'Play again';
}

/** Lists the latest first. */
export function listSeries(): ListedSeries[] {
	return listGames(latestFiles('network')).games.map(({ file, summary }) => {
		const { opponents, standing, canResume } = summary;
		const name = opponents[0]?.replace(/ \(friend\)$/, '') ?? 'Invitation';
		return {
			file,
			name,
			when: localTimeOf(momentAt(writtenAt(file))),
			what: describe(summary, name),
			needsYou: standing === 'yours' || standing === 'unsent',
			isIdle: !canResume && standing !== 'yours',
		};
	});
}
