import { filesIn } from './home.js';

// The attempts at daily fleets are ordinary saves and records, so no second file can fall out of step with them.

/** A daily game's file name ends in this, so a day's game is found without reading any file. */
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
