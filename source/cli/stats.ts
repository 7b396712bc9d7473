import { counted } from '../engine/text.js';
import { readStats } from '../storage/history.js';
import { asciiPlot } from '../text/plot.js';
import { statsLines } from '../text/stats.js';
import { print, warnOfSome } from './output.js';

export function stats({ json }: { readonly json?: boolean }): void {
	const { stats: result, faults } = readStats();
	warnOfSome(
		faults.map((fault) => `Left out ${fault}`),
		(more) => `Left out ${counted(more, 'more file')}.`,
	);
	print(json, result, () => statsLines(result, 70, asciiPlot));
}
