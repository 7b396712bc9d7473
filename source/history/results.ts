import { type Attempt, attemptsIn } from '../progress/streaks.js';
import { dailyFiles } from '../storage/daily-files.js';
import { listGames } from '../storage/summaries.js';

/** `warning` names the first that had to be left out, which may have broken a streak. */
export function readAttempts(): { attempts: Attempt[]; warning?: string } {
	const { games, faults } = listGames(dailyFiles());
	return { attempts: attemptsIn(games.map(({ summary }) => summary)), warning: faults[0] && `Left out ${faults[0]}` };
}
