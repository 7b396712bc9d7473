import { createContext, useContext } from 'react';

export type Size = { readonly width: number; readonly height: number };

/** The space that a screen may fill. */
export type Viewport = { readonly columns: number; readonly lines: number; readonly isTooSmall: boolean };

export const smallestWindow = { columns: 40, rows: 16 } as const;

export function viewportOf(columns: number, rows: number): Viewport {
	// A frame as tall as the window would make Ink repaint all of it for every key.
	return { columns, lines: rows - 1, isTooSmall: columns < smallestWindow.columns || rows < smallestWindow.rows };
}

export const ViewportContext = createContext<Viewport>(viewportOf(80, 24));

export function useViewport(): Viewport {
	return useContext(ViewportContext);
}
