import type { Theme } from '../theme/theme.js';

export function paintedStar(isWon: boolean, { paint, glyphs }: Theme): string {
	return isWon ? paint.warning(glyphs.star[1]) : paint.muted(glyphs.star[0]);
}
