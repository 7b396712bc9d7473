import { type Key as InkKey, useInput, usePaste } from 'ink';
import { isCharacter, type Key } from '../../app/core/keys.js';
import { useSurface } from './surface.js';

function keyOf(input: string, key: InkKey): Key | null {
	if (key.escape) return 'escape';
	if (key.ctrl && input === 'u') return 'ctrl+u';
	if (key.ctrl || key.meta) return null;
	if (key.upArrow) return 'up';
	if (key.downArrow) return 'down';
	if (key.leftArrow) return 'left';
	if (key.rightArrow) return 'right';
	if (key.pageUp) return 'pageup';
	if (key.pageDown) return 'pagedown';
	if (key.home) return 'home';
	if (key.end) return 'end';
	if (key.return) return 'enter';
	if (key.tab) return key.shift ? 'backtab' : 'tab';
	if (key.backspace || key.delete) return 'backspace';
	return isCharacter(input) ? input : null;
}

/** Turns what Ink hears into inputs. While a list has the keyboard, ink-select-input takes Enter and the digits. */
export function Keys(): null {
	const { dispatch, listHasKeys } = useSurface();
	useInput((text, inkKey) => {
		const key = keyOf(text, inkKey);
		if (key === null || (listHasKeys && /^(enter|[1-9])$/.test(key))) return;
		// The key feed sends the wheel as Shift and an arrow.
		dispatch({ type: inkKey.shift && ['up', 'down', 'left', 'right'].includes(key) ? 'wheel' : 'key', key });
	});
	usePaste((text) => dispatch({ type: 'paste', text }));
	return null;
}
