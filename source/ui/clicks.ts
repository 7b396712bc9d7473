import type { EventEmitter } from 'node:events';
import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useEffect, useEffectEvent, useRef } from 'react';
import type { Key } from './keys.js';
import type { Click } from './terminal/mouse.js';
import { useViewport } from './viewport.js';

export type Clicks = EventEmitter<{ click: [Click] }>;

/** Null while the mouse is off. */
export const ClicksContext = createContext<Clicks | null>(null);

/** Hears the clicks inside the box that is given the ref, counted from that box's corner. */
export function useClicks(onClick: (click: Click) => void): RefObject<DOMElement | null> {
	const box = useRef<DOMElement>(null);
	const clicks = useContext(ClicksContext);
	const { isTooSmall } = useViewport();
	const hear = useEffectEvent((click: Click): void => {
		if (!box.current || isTooSmall) return;
		const place = measureElement(box.current);
		const [x, y] = [click.x - place.x, click.y - place.y];
		if (x >= 0 && y >= 0 && x < place.width && y < place.height) onClick({ ...click, x, y });
	});
	useEffect(() => {
		const listener = (click: Click): void => hear(click);
		clicks?.on('click', listener);
		return () => void clicks?.off('click', listener);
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
