import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** The megabytes that a process and its descendants hold, or 0 where that can't be read. */
export async function megabytesOf(pid: number): Promise<number> {
	if (process.platform === 'linux') return kilobytesInProc(pid) / 1024;
	if (process.platform === 'win32') return 0;
	const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pgid=,rss=']).catch(() => ({ stdout: '' }));
	const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
	return rows.reduce((sum, [group, kilobytes]) => sum + (group === pid ? kilobytes : 0), 0) / 1024;
}

function kilobytesInProc(pid: number): number {
	let kilobytes = 0;
	try {
		kilobytes += Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
		for (const task of readdirSync(`/proc/${pid}/task`)) {
			for (const child of readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? []) {
				kilobytes += kilobytesInProc(Number(child));
			}
		}
	} catch {
		// It ended while it was being read.
	}
	return kilobytes;
}
