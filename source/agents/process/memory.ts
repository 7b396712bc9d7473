import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Whether a process and its descendants hold more than this, counting a page that they share once. */
export async function usesMoreThan(pid: number, megabytes: number): Promise<boolean> {
	const most = megabytes * 1024;
	if (process.platform === 'win32') return false;
	if (process.platform === 'linux') {
		// The resident size is quick to read, but counts a shared page for every process. The proportional one doesn't.
		const isOver = (file: string, field: RegExp): boolean => kilobytesInProc(pid, file, field) > most;
		const isReallyOver = (): boolean => isOver('smaps_rollup', /^Pss:\s*(\d+)/m);
		// A fork in the middle of a reading makes it too high, so it is taken twice.
		return isOver('status', /VmRSS:\s*(\d+)/) && isReallyOver() && isReallyOver();
	}
	// `ps` doesn't say what is shared, so each process is judged alone.
	const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pgid=,rss=']).catch(() => ({ stdout: '' }));
	const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
	return rows.some(([group, kilobytes]) => group === pid && kilobytes > most);
}

function kilobytesInProc(pid: number, file: string, field: RegExp): number {
	let kilobytes = 0;
	try {
		kilobytes += Number(field.exec(readFileSync(`/proc/${pid}/${file}`, 'utf8'))?.[1] ?? 0);
		for (const task of readdirSync(`/proc/${pid}/task`)) {
			for (const child of readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? []) {
				kilobytes += kilobytesInProc(Number(child), file, field);
			}
		}
	} catch {
		// The process ended while it was being read.
	}
	return kilobytes;
}
