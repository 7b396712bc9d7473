import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import pMap from 'p-map';
import { contentsOf, isFile, isFolder } from '../../agents/bot-files.js';
import { finishGame, isStopped } from '../../arena/counters.js';
import { digestsOf, type Performance } from '../../coach/digest.js';
import { createRandom, shuffled } from '../../engine/random.js';
import { InputError } from '../../engine/result.js';
import { counted, printable } from '../../engine/text.js';
import { readPastGame } from '../../history/past-game.js';
import { fileError } from '../../storage/read.js';
import { digestData, digestLines } from '../../text/digest.js';
import { inWorkerThread } from '../../worker/client.js';
import { print, warn } from '../output.js';
import { withProgress } from './long-run.js';

export type ReviewFlags = { readonly json?: boolean; readonly jobs?: number };

const mostWarnings = 5;

/** Sums up each player's games in the files, and in the folders. */
export async function reviewGames(paths: readonly string[], flags: ReviewFlags): Promise<void> {
	const files = recordsAt(paths);
	const threads = Math.min(flags.jobs ?? availableParallelism(), files.length);
	const runTask = inWorkerThread(threads);
	const reviewed = new Map<string, Performance[]>();
	const skipped: { file: string; reason: string }[] = [];
	const { interrupted } = await withProgress({ games: files.length }, {}, (counters) => {
		async function reviewOne(file: string): Promise<void> {
			if (isStopped(counters)) return;
			try {
				reviewed.set(file, await runTask('performancesInRecord', { record: readPastGame(file).record, file }));
			} catch (error) {
				if (!(error instanceof InputError)) throw error;
				skipped.push({ file, reason: error.message });
			}
			finishGame(counters);
		}
		// The order is mixed, so that a run that is stopped has a fair sample of every player's games.
		return pMap(shuffled(createRandom('review'), files), reviewOne, { concurrency: threads + 1 });
	});

	skipped.sort((one, other) => one.file.localeCompare(other.file));
	for (const { reason } of skipped.slice(0, mostWarnings)) warn(reason);
	if (reviewed.size === 0 && !interrupted) throw new InputError('No game could be reviewed.');
	const digests = digestsOf(files.flatMap((file) => reviewed.get(file) ?? []));
	const leftOut = skipped.length > 0 ? ` Left out: ${counted(skipped.length, 'file')} that cannot be replayed.` : '';
	print(flags.json, { games: reviewed.size, interrupted, players: digests.map(digestData), skipped }, () => [
		`${interrupted ? 'Stopped after' : 'Reviewed'} ${counted(reviewed.size, 'game')}.${leftOut}`,
		'',
		...digestLines(digests),
	]);
}

/** A tournament's other files are passed over, so that `results/*` does what `results` does. */
function recordsAt(paths: readonly string[]): string[] {
	const isOurOther = (path: string): boolean =>
		/^(run\d+-)?(standings\.(json|csv)|index\.html)$|^run\d+-.*\.(log|jsonl)$/.test(basename(path));
	const named = paths.flatMap((path) => {
		if (!existsSync(path)) throw fileError(path, 'There is no such file or folder.');
		return isFolder(path) ? contentsOf(path).filter((file) => /\.json$/i.test(file) && isFile(file)) : [path];
	});
	// A file that is named twice counts once.
	const files = [
		...new Map(
			named.filter((path) => !isOurOther(path)).map((path) => [isFile(path) ? realpathSync(path) : path, path]),
		).values(),
	];
	if (files.length > 0) return files;
	throw new InputError(
		`There is no game record in ${printable(paths.join(', '))}. Name the folder that --out was given.`,
	);
}
