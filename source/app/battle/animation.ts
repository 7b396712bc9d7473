import type { SeenShot } from '../../engine/observation.js';
import { clamp } from '../../layout/clamp.js';

/** All times here are in milliseconds. */
type Span = { readonly start: number; readonly end: number };

/** What is moving on the screen. It is only drawn over the game, so no key and no action ever waits for it. */
export type Animation = {
	/** The shots that are landing. */
	readonly shots: readonly (Span & { readonly shot: SeenShot })[];
	/** The result comes in once the last shot has landed. */
	readonly result: Span | null;
	readonly now: number;
};

export const still: Animation = { shots: [], result: null, now: 0 };

/** A timer fires about a millisecond late, so this gives 40 frames a second. */
export const frameTime = 24;

export function isMoving({ shots, result }: Animation): boolean {
	return shots.length > 0 || result !== null;
}

/** Moves on to a time, and drops whatever has ended by then. */
export function advanced({ shots, result }: Animation, now: number): Animation {
	return { shots: shots.filter(({ end }) => end > now), result: result && result.end > now ? result : null, now };
}

/** Adds new shots, and the result if the game has ended with them. */
export function extended(
	before: Animation,
	shots: readonly SeenShot[],
	hasEnded: boolean,
	pace: number,
	now: number,
): Animation {
	const lengthOf = (isMajor: boolean): number => (pace === 0 ? 0 : clamp(pace * (isMajor ? 1.5 : 0.7), 200, 500));
	const all = [
		...before.shots,
		...shots.map((shot) => ({ shot, start: now, end: now + lengthOf(shot.answer === 'sunk') })),
	];
	const start = Math.max(now, ...all.map(({ end }) => end));
	return advanced({ shots: all, result: hasEnded ? { start, end: start + lengthOf(true) } : before.result, now }, now);
}

/** Says how far something has got, from 0 to 1. What is no longer moving has got to 1. */
export function progressOf({ now }: Animation, span: Span | null): number {
	return span ? (now - span.start) / (span.end - span.start) : 1;
}
