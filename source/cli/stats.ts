import { counted } from '../engine/text.js';
import { readStats } from '../storage/history.js';
import { statsLines } from '../text/stats.js';
import { print, warn } from './output.js';

const mostWarnings = 5;

export function stats({ json }: { readonly json?: boolean }): void {
	const { stats: result, faults } = readStats();
	for (const fault of faults.slice(0, mostWarnings)) warn(`Left out ${fault}`);
	if (faults.length > mostWarnings) warn(`Left out ${counted(faults.length - mostWarnings, 'more file')}.`);
	print(json, result, () => statsLines(result, 70));
}
