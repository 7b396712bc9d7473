import { existsSync } from 'node:fs';
import { InputError } from '../engine/result.js';
import { lastSave } from '../history/game-list.js';
import type { Start } from '../modes/start.js';
import type { NetworkGame } from '../remote/network-game.js';
import { resumeSession } from '../session/resume.js';
import type { Session } from '../session/session.js';
import { GameFile, moveToFinished } from '../storage/game-file.js';
import { NetworkFile } from '../storage/network-file.js';
import { readGame } from '../storage/record-file.js';
import { isNetworkSave, latestFiles, listGames } from '../storage/summaries.js';
import type { RunTask } from '../worker/client.js';

/** Without a file, it resumes the last game that can be continued. Newer ones are left as they are, with a warning. */
export async function resume(
	runTask: RunTask,
	{ file: chosen, expected, rules }: Omit<Extract<Start, { type: 'saved-game' }>, 'type'> = {},
	isPlain = false,
): Promise<Session | NetworkGame> {
	if ((chosen && !existsSync(chosen)) || (expected && expected !== lastSave()?.file))
		throw new InputError('Your saved games have changed. Choose again.');
	let firstFault: InputError | undefined;
	for (const path of chosen ? [chosen] : latestFiles('saves', 'network')) {
		if (!chosen && isNetworkSave(path) && listGames([path]).games[0]?.summary.canResume === false) continue;
		// It is locked before it is read. If it is open elsewhere, keys that were meant for it must not reach an older game.
		const file = isNetworkSave(path) ? new NetworkFile(path) : new GameFile(path);
		try {
			const warning = firstFault && `Resuming an earlier game in place of ${firstFault.message}`;
			if (file instanceof NetworkFile)
				return await (await import('../remote/network-start.js')).resumeNetworkGame(file, { warning, rules });
			const opened = readGame(path);
			if (chosen || !opened.game.progress.outcome)
				return await resumeSession(opened, file, runTask, { isPlain, warning });
			moveToFinished(path);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			firstFault ??= error;
		}
		file.close();
	}
	throw firstFault ?? new InputError('There is no game to resume. Start one with "battleship-tui play".');
}
