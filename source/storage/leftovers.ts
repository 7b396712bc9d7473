import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { homePath } from './home.js';

/** Earlier releases added only the number. A backup can look like that, so such a name must be a game's. */
const temporaryName = /\.(\d+)\.battleship-tmp$|^\d{4}-[\d-]+T[\d-]+Z-[\w-]+\.json\.(\d{3,7})$/;

const cleared = new Set<string>();

/** Removes the temporary files of processes that were killed as they wrote. Each folder is searched once in a run. */
export function clearLeftovers(written: string): void {
	for (const folder of [written, ...['', 'saves', 'network', 'games', 'habits', 'adviser'].map((it) => homePath(it))]) {
		if (cleared.has(folder)) continue;
		cleared.add(folder);
		try {
			for (const name of readdirSync(folder)) {
				const [, pid, olderPid] = temporaryName.exec(name) ?? [];
				if ((pid ?? olderPid) && !isRunning(Number(pid ?? olderPid))) rmSync(join(folder, name));
			}
		} catch {
			// A folder that is missing or closed must not keep a game from being saved.
		}
	}
}

function isRunning(pid: number): boolean {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return (error as NodeJS.ErrnoException).code !== 'ESRCH';
	}
}
