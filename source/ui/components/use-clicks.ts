import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { Click, Drag } from '../terminal/mouse.js';
import { useSurface } from './surface.js';

/** Hears the clicks inside the box that is given the ref, and drags anywhere, counted from that box's corner. */
export function useClicks(
	onClick: (click: Click) => void,
	onDrag?: (drag: Drag) => void,
): RefObject<DOMElement | null> {
	const box = useRef<DOMElement>(null);
	const { clicks } = useSurface();
	const hear = useEffectEvent((event: Click | Drag): void => {
		if (!box.current) return;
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
