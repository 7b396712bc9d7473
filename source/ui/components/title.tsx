import { memo, type ReactNode } from 'react';
import { titleScene } from '../art/title-scene.js';
import type { Theme } from '../theme/theme.js';
import { Picture } from './picture.js';

type Props = { readonly width: number; readonly lines: number; readonly theme: Theme };

/** The title scene is slow to draw, so it is drawn again only for another size or theme. */
export const Title = memo(function Title({ width, lines, theme }: Props): ReactNode {
	return lines > 0 && <Picture width={width} lines={titleScene(width, lines, theme)} />;
});
