import type { Console } from './console.js';

/** Lets the person at the keyboard finish reading, and then hides what they saw. */
export async function hideFrom(io: Console, next: string): Promise<void> {
	await io.ask(`Press Enter to hide this, then pass the keyboard to ${next}. `);
	io.clear();
}

export async function waitFor(io: Console, name: string): Promise<void> {
	await io.ask(`${name}, press Enter when nobody else is looking. `);
	io.say();
}
