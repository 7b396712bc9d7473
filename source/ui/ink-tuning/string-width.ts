import stringWidth from 'string-width';
import { memoise } from './memoise.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
export const colourCodes = /((?:\x1b\[[\d;]*m)+)/g;

/** ASCII, and the arrows, boxes and shapes that the game draws with. */
export const allNarrow = /^[ -~·←-↓─-◯✕]*$/;

/** Stands in for `string-width`, whose emoji pattern takes longer to compile than a frame takes to draw. */
export default memoise((text: string): number => {
	const bare = text.replaceAll(colourCodes, '');
	return allNarrow.test(bare) ? bare.length : stringWidth(text);
});
