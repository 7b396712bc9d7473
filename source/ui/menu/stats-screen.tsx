import { type ReactNode, useReducer, useState } from 'react';
import { counted } from '../../engine/text.js';
import { readStats } from '../../storage/history.js';
import { statsLines } from '../../text/stats.js';
import { Frame, frameLines } from '../components/frame.js';
import { backAndQuit } from '../components/key-bar.js';
import { Lines } from '../components/lines.js';
import { clamp, type Key, stepOf, useMenuKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';

export function StatsScreen({ onBack }: { readonly onBack: () => void }): ReactNode {
	const { paint, glyphs } = useTheme();
	const viewport = useViewport();
	const [{ stats, faults }] = useState(readStats);
	const lines = [
		faults.length > 0
			? paint.warning(`Left out ${counted(faults.length, 'damaged file')}. "battleship-tui stats" says which.`)
			: '',
		...statsLines(stats, viewport.columns, glyphs.plot),
	];
	const height = viewport.lines - frameLines;
	const hidden = Math.max(0, lines.length - height);
	const [scrolled, scroll] = useReducer((top: number, by: number) => clamp(Math.min(top, hidden) + by, 0, hidden), 0);
	const top = Math.min(scrolled, hidden);
	const jumps: Record<Key, number> = { ' ': height, pagedown: height, pageup: -height, end: hidden, home: -hidden };
	useMenuKeys(onBack, (key) => scroll(jumps[key] ?? stepOf(key)?.row ?? 0));
	return (
		<Frame
			title="Statistics"
			notice={top < hidden ? { text: `${glyphs.down} more`, role: 'muted' } : null}
			keys={[hidden > 0 && [glyphs.upDown, 'scroll'], ...backAndQuit]}
		>
			<Lines lines={lines.slice(top, top + height)} />
		</Frame>
	);
}
