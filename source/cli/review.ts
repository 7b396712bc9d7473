import { isFolder } from '../agents/bot-files.js';
import { type ReviewedShot, reviewedShots, reviewOf } from '../coach/review.js';
import { openPlayback } from '../history/past-game.js';
import { reviewLines } from '../text/review.js';
import { reviewData } from '../text/review-data.js';
import { inProcess } from '../worker/client.js';
import type { ReviewFlags } from './bots/review-games.js';
import { print } from './output.js';

export async function review(paths: readonly string[], flags: ReviewFlags): Promise<void> {
	if (paths.length > 1 || paths.some(isFolder)) return (await import('./bots/index.js')).reviewGames(paths, flags);
	const playback = openPlayback(paths.at(0));
	const shots: ReviewedShot[] = [];
	const { isTTY } = process.stderr;
	let shownAt = 0;
	for (const [done, turn] of playback.turns.entries()) {
		if (performance.now() - shownAt > (isTTY ? 100 : 2000)) {
			const line = `Judged ${done} of ${playback.turns.length} turns`;
			process.stderr.write(isTTY ? `\r${line}` : `${line}\n`);
			shownAt = performance.now();
		}
		shots.push(...reviewedShots(playback, turn, (await inProcess('judge', playback.decisionAt(turn))).shots));
	}
	if (isTTY) process.stderr.write('\r\x1b[K');
	const result = reviewOf(playback, shots);
	print(flags.json, reviewData(playback, result), () => reviewLines(playback, result));
}
