import stringWidth from 'string-width';
import { memoise } from './memoise.js';
import { allNarrow, colourCodes } from './segmenter.js';

/** Stands in for `string-width`, whose emoji pattern takes longer to compile than a frame takes to draw. */
export default memoise((text: string): number => {
	const bare = text.replaceAll(colourCodes, '');
	return allNarrow.test(bare) ? bare.length : stringWidth(text);
});
