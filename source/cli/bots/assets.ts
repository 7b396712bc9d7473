import { readFileSync } from 'node:fs';

/** Reads one of the files that the build puts in `dist/assets`. */
export function readAsset(name: string): string {
	return readFileSync(new URL(`./assets/${name}`, import.meta.url), 'utf8');
}
