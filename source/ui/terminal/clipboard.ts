import { useStdout } from 'ink';
import type { Notice } from '../components/frame.js';

export const copiedNotice: Notice = { text: 'Copied, if your terminal allows that.', role: 'good' };

/** OSC 52 asks the terminal to fill the clipboard. Selecting is awkward while the mouse is the game's. */
export function useClipboard(): (text: string) => void {
	const { stdout } = useStdout();
	return (text) => void stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
}
