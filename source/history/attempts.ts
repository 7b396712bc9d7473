import { attemptsIn, type Calendar, calendarOf } from '../progress/streaks.js';
import { momentAt } from '../storage/dates.js';
import { listGames } from '../storage/summaries.js';
import { dailyFiles } from '../storage/tags.js';

/** `warning` names the first file that had to be left out, which may have broken a streak. */
export function readAttempts(): Calendar & { readonly warning?: string } {
	const { games, faults } = listGames(dailyFiles());
	const attempts = attemptsIn(games.map(({ summary }) => summary));
	return { ...calendarOf(attempts, momentAt()), warning: faults[0] && `Left out ${faults[0]}` };
}
