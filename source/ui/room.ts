import { createContext, useContext } from 'react';

/** The space that a screen may fill. */
export type Room = { readonly columns: number; readonly lines: number; readonly isCramped: boolean };

export const smallestWindow = { columns: 40, rows: 16 } as const;

export function roomIn(columns: number, rows: number): Room {
	// A frame as tall as the window would make Ink repaint all of it for every key.
	return { columns, lines: rows - 1, isCramped: columns < smallestWindow.columns || rows < smallestWindow.rows };
}

export const RoomContext = createContext<Room>(roomIn(80, 24));

export function useRoom(): Room {
	return useContext(RoomContext);
}
