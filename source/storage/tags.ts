import { basename } from 'node:path';
import { freshSeed } from '../engine/random.js';
import { filesIn } from './home.js';

// Daily fleets and missions are ordinary saves and records, so no second file can fall out of step with them. A tag at
// the end of a file's name lets the menu find them without reading the other games.

export function freshTag(): string {
	return freshSeed().slice(0, 6);
}

export function missionTag(): string {
	return `${freshTag()}-mission`;
}

export const missionEnding = /-mission\.json$/;

/** Gives what follows the time in a file's name. */
export function tagIn(file: string): string {
	return basename(file, '.json').replace(/^[\d-]+T[\d-]+Z-/, '');
}

export function dailyTag(date: string): string {
	return `daily-${date}`;
}

const tagged = /(daily-[\d-]{10})\.json$/;

export function dailyTagIn(file: string): string | undefined {
	return tagged.exec(file)?.[1];
}

/** The finished games come first. */
export function dailyFiles(): string[] {
	return ['games', 'saves'].flatMap((folder) => filesIn(folder, tagged));
}
