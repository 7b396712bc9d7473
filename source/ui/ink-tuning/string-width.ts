import { memoise } from './memoise.js';
import { allNarrow, colourCodes } from './segmenter.js';

/** Stands in for `string-width`, whose emoji pattern takes longer to build than a frame takes to draw. */
export default memoise((text: string): number => {
	const bare = text.replaceAll(colourCodes, '');
	if (allNarrow.test(bare)) return bare.length;
	// Required here, and not imported, because it builds that pattern as it loads.
	return (require('string-width') as typeof import('string-width')).default(text);
});
