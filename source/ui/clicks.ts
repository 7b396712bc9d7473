import type { EventEmitter } from 'node:events';
import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useEffect, useEffectEvent, useRef } from 'react';
import type { Click } from './terminal/mouse.js';
import { useViewport } from './viewport.js';

type MouseEvents = { click: [Click]; wheel: [arrow: string] };

export type Clicks = EventEmitter<MouseEvents>;

/** Null while the mouse is off. */
export const ClicksContext = createContext<Clicks | null>(null);

/** Hears the mouse, unless the window is too small to show what it would do. */
export function useMouse<Name extends keyof MouseEvents>(
	name: Name,
	onEvent: (event: MouseEvents[Name][0]) => void,
): void {
	const clicks = useContext(ClicksContext) as EventEmitter | null;
	const { isTooSmall } = useViewport();
	const hear = useEffectEvent((event: MouseEvents[Name][0]) => isTooSmall || onEvent(event));
	useEffect(() => {
		const listener = (event: MouseEvents[Name][0]): void => void hear(event);
		clicks?.on(name, listener);
		return () => void clicks?.off(name, listener);
	}, [clicks, name]);
}

/** Hears the clicks inside the box that is given the ref, counted from that box's corner. */
export function useClicks(onClick: (click: Click) => void): RefObject<DOMElement | null> {
	const box = useRef<DOMElement>(null);
	useMouse('click', (click) => {
		if (!box.current) return;
		const place = measureElement(box.current);
		const [x, y] = [click.x - place.x, click.y - place.y];
		if (x >= 0 && y >= 0 && x < place.width && y < place.height) onClick({ ...click, x, y });
	});
	return box;
}

/**
 * For a form with a field on every `spacing` lines. The first click on a field selects it, and later ones change it as
 * the arrow keys do: left up to the column of its left arrow, and right beyond.
 */
export function useFormClicks(
	form: { readonly current: number; readonly spacing: number; readonly arrowAt: number },
	select: (row: number) => void,
	press: (key: 'left' | 'right') => void,
): RefObject<DOMElement | null> {
	return useClicks(({ x, y }) => {
		const row = Math.floor(y / form.spacing);
		if (row === form.current) press(x <= form.arrowAt ? 'left' : 'right');
		else select(row);
	});
}
