import { useInput } from 'ink';
import { useEffect, useState } from 'react';
import { entriesOf } from '../../engine/log.js';
import type { SeenShot } from '../../engine/observation.js';
import type { View } from '../../engine/view.js';
import type { Impact } from '../board/scene.js';
import { clamp } from '../keys.js';

/** What is moving on the screen. It is only drawn over the game, so no key and no action ever waits for it. */
export type Effects = {
	readonly impacts: readonly Impact[];
	/** How far the result has come in, from 0 to 1. Null until the game has ended and its last shot has landed. */
	readonly result: number | null;
};

type Span = { readonly start: number; readonly end: number };

type Timeline = {
	readonly view: View | null;
	readonly shots: readonly (Span & { readonly shot: SeenShot })[];
	readonly result: Span | null;
	readonly now: number;
};

/** In milliseconds, as all times here are. */
const frameTime = 25;

/** The shots that one view has, and the view before it had not. A hand-over shows no view, and so replays nothing. */
export function newShots(before: View | null, view: View | null): SeenShot[] {
	return before && view ? entriesOf(view.log, before.log.length).filter((seen) => seen.type === 'shot') : [];
}

function lengthOf(pace: number, isMajor: boolean): number {
	return pace === 0 ? 0 : clamp(pace * (isMajor ? 1.5 : 0.7), 200, 500);
}

function extended(timeline: Timeline, view: View | null, pace: number, now: number): Timeline {
	const fresh = newShots(timeline.view, view).map((shot) => ({
		shot,
		start: now,
		end: now + lengthOf(pace, shot.answer === 'sunk'),
	}));
	const shots = [...(view ? timeline.shots : []), ...fresh].filter(({ end }) => end > now);
	const start = Math.max(now, ...shots.map(({ end }) => end));
	const hasJustEnded = view?.outcome && !timeline.view?.outcome;
	return { view, shots, result: hasJustEnded ? { start, end: start + lengthOf(pace, true) } : timeline.result, now };
}

/** Animates each new shot, and the end of the game. Any key ends all that, and no timer runs while nothing moves. */
export function useEffects(view: View | null, pace: number): Effects {
	const [kept, setTimeline] = useState<Timeline>({ view, shots: [], result: null, now: 0 });
	const timeline = kept.view === view ? kept : extended(kept, view, pace, performance.now());
	if (timeline !== kept) setTimeline(timeline);
	const { shots, result, now } = timeline;
	const landing = shots.filter(({ end }) => end > now);
	const isMoving = landing.length > 0 || (result !== null && result.end > now);

	useEffect(() => {
		if (!isMoving) return;
		const timer = setInterval(() => setTimeline((it) => ({ ...it, now: performance.now() })), frameTime);
		return () => clearInterval(timer);
	}, [isMoving]);
	useInput(() => isMoving && setTimeline((it) => ({ ...it, shots: [], result: null })));

	const progressOf = ({ start, end }: Span): number => (now >= end ? 1 : (now - start) / (end - start));
	return {
		impacts: landing.map((span) => ({ shot: span.shot, progress: progressOf(span) })),
		result: !view?.outcome || landing.length > 0 ? null : result ? progressOf(result) : 1,
	};
}
