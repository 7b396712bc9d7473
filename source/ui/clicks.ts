import type { EventEmitter } from 'node:events';
import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useEffect, useEffectEvent, useRef } from 'react';
import type { Key } from './keys.js';
import type { Click, Drag } from './terminal/mouse.js';
import { useViewport } from './viewport.js';

export type Clicks = EventEmitter<{ click: [Click]; drag: [Drag] }>;

/** Null while the mouse is off. */
export const ClicksContext = createContext<Clicks | null>(null);

/** Hears the clicks inside the box that is given the ref, and drags anywhere, counted from that box's corner. */
export function useClicks(
	onClick: (click: Click) => void,
	onDrag?: (drag: Drag) => void,
): RefObject<DOMElement | null> {
	const box = useRef<DOMElement>(null);
	const clicks = useContext(ClicksContext);
	const { isTooSmall } = useViewport();
	const hear = useEffectEvent((event: Click | Drag): void => {
		if (!box.current || isTooSmall) return;
		const place = measureElement(box.current);
		const [x, y] = [event.x - place.x, event.y - place.y];
		if ('isDrop' in event) onDrag?.({ ...event, x, y });
		else if (x >= 0 && y >= 0 && x < place.width && y < place.height) onClick({ ...event, x, y });
	});
	useEffect(() => {
		const listener = (event: Click | Drag): void => hear(event);
		clicks?.on('click', listener).on('drag', listener);
		return () => void clicks?.off('click', listener).off('drag', listener);
	}, [clicks]);
	return box;
}

/**
 * For a form with a field on every `spacing` lines. The first click on a field selects it, and later ones change it as
 * the arrow keys do: left up to the column of its left arrow, and right beyond.
 */
export function useFormClicks(
	form: { readonly current: number; readonly spacing: number; readonly arrowAt: number },
	select: (row: number) => void,
	press: (key: Key) => void,
): RefObject<DOMElement | null> {
	return useClicks(({ x, y }) => {
		const row = Math.floor(y / form.spacing);
		if (row === form.current) press(x <= form.arrowAt ? 'left' : 'right');
		else select(row);
	});
}
