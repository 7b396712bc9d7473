import type { EventEmitter } from 'node:events';
import { createContext, useContext } from 'react';
import type { Input } from '../../app/core/keys.js';
import type { Captions } from '../../app/core/screen.js';
import type { Scroll } from '../../layout/scroll.js';
import type { Space } from '../../layout/viewport.js';
import type { Click, Drag } from '../terminal/mouse.js';
import type { Theme } from '../theme/theme.js';

export type Clicks = EventEmitter<{ click: [Click]; drag: [Drag] }>;

/** What every view is drawn on. It all follows from the model and the terminal. */
export type Surface = {
	readonly theme: Theme;
	readonly captions: Captions;
	readonly space: Space;
	readonly scroll: Scroll;
	/** Null while the mouse is off. */
	readonly clicks: Clicks | null;
	/** A list is on show, and the model is ready for its next key. */
	readonly listHasKeys: boolean;
	dispatch(input: Input): void;
};

export const SurfaceContext = createContext(null as unknown as Surface);

export function useSurface(): Surface {
	return useContext(SurfaceContext);
}
