import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Notice } from '../text/notice.js';

export type Size = { readonly width: number; readonly height: number };

/** A part of the space, by its top-left corner. */
export type Area = Size & { readonly x: number; readonly y: number };

/** The window. */
export type Viewport = Size & { readonly isTooSmall: boolean };

/** What the frame leaves for a screen's content. A long notice has taken `wrapped` lines from it. */
export type Space = Size & { readonly wrapped: number; readonly wantsPixelBoards: boolean };

export const smallestWindow = { columns: 40, rows: 16 } as const;

export function viewportOf(columns: number, rows: number): Viewport {
	return { width: columns, height: rows, isTooSmall: columns < smallestWindow.columns || rows < smallestWindow.rows };
}

/** The frame has a top line, a line for the notice, and the key bar. */
const frameLines = 3;

export function spaceOf(
	{ viewport, wantsPixelBoards }: { readonly viewport: Viewport; readonly wantsPixelBoards: boolean },
	notice?: Notice | null,
): Space {
	const { width, height } = viewport;
	const text = notice ? noticeText(notice) : '';
	const wrapped =
		stringWidth(text) > width ? wrapAnsi(text, width, { trim: false, hard: true }).split('\n').length - 1 : 0;
	return { width, height: height - frameLines - wrapped, wrapped, wantsPixelBoards };
}

/** A notice with a background of its own has a space at each end. */
export function noticeText({ text, tone }: Notice): string {
	return tone === 'triumph' || tone === 'disaster' ? ` ${text} ` : text;
}
