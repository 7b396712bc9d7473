import { fileURLToPath } from 'node:url';

/** These helpers of Ink's renderer give way to faster ones, which each importer must get. docs/architecture.md says why. */
export const swaps = [
	{ name: './output.js', standIn: 'source/ui/ink-tuning/output.ts', importer: 'ink/build/renderer.js' },
	{ name: 'string-width', standIn: 'source/ui/ink-tuning/string-width.ts', importer: 'widest-line/index.js' },
];

/** Gives the absolute path of the file that replaces `path` when `importer` asks for it, or undefined if none does. */
export function standInFor(path, importer) {
	const swap = swaps.find(({ name }) => name === path);
	// Widths must agree everywhere, so that stand-in goes to all who ask, apart from the stand-ins and their tests.
	const isWanted =
		path === 'string-width' ? !importer.includes('ink-tuning') : /node_modules[\\/]ink[\\/]/.test(importer);
	return swap && isWanted ? fileURLToPath(new URL(`../${swap.standIn}`, import.meta.url)) : undefined;
}
