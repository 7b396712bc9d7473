import { mouseOff, mouseOn } from './mouse.js';

export const homeAndClear = '\x1b[H\x1b[2J';

let wantsMouse = false;

export function enterFullScreen(): void {
	process.stdin.setRawMode(true);
	process.stdout.write(`\x1b[?1049h\x1b[?25l${homeAndClear}${wantsMouse ? mouseOn : ''}`);
}

export function listenToMouse(isWanted: boolean): void {
	if (isWanted !== wantsMouse) process.stdout.write(isWanted ? mouseOn : mouseOff);
	wantsMouse = isWanted;
}

export function leaveFullScreen(): void {
	try {
		process.stdout.write(`${wantsMouse ? mouseOff : ''}\x1b[0m\x1b[?1049l\x1b[?25h`);
		process.stdin.setRawMode(false);
	} catch {
		// After a hang-up there is no terminal left to restore.
	}
}
