import { useState } from 'react';
import { scrollsHelp } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { type Key, useMenuKeys } from '../keys.js';

/** The end of a menu page's key bar. */
export function closingKeys(canGoBack: boolean): (Binding | false)[] {
	return [canGoBack && ['Esc', 'back'], ['?', 'help'], ['q', 'quit']];
}

/** The keys of a menu page, where `?` opens its help. It gives whether that is open, in which case no key gets through. */
export function usePageKeys(
	onBack: (() => void) | undefined,
	onKey: (key: Key) => void,
	{ onPaste, onWheel = onKey }: Parameters<typeof useMenuKeys>[2] = {},
): boolean {
	const [showsHelp, setShowsHelp] = useState(false);
	function press(key: Key): void {
		if (showsHelp) setShowsHelp(scrollsHelp(key));
		else if (key === '?') setShowsHelp(true);
		else onKey(key);
	}
	useMenuKeys(showsHelp ? () => setShowsHelp(false) : onBack, press, {
		onPaste: (text) => showsHelp || onPaste?.(text),
		onWheel: (arrow) => showsHelp || onWheel(arrow),
	});
	return showsHelp;
}
