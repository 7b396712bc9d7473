import type { Theme } from '../theme/theme.js';

export function paintedStars(stars: readonly boolean[], { paint, glyphs }: Theme): string {
	return stars.map((isWon) => (isWon ? paint.warning(glyphs.star[1]) : paint.muted(glyphs.star[0]))).join('');
}
