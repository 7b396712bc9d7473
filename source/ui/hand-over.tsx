import { Box, Text } from 'ink';
import { type ReactNode, useRef } from 'react';
import { useClicks } from './clicks.js';
import { Frame, useContentLines } from './components/frame.js';
import { quitKey } from './components/key-bar.js';
import { Panel } from './components/panel.js';
import { Picture } from './components/picture.js';
import { enterOrSpace } from './keymap.js';
import { useMenuKeys } from './keys.js';
import { useTheme } from './theme/theme.js';
import { titleScene } from './title-scene.js';
import { useViewport } from './viewport.js';

type Props = {
	readonly title: string;
	/** Null while computers have yet to take their turns. */
	readonly name: string | null;
	/** What everyone in the room may know, such as who is out. */
	readonly news?: readonly string[];
	/** Nobody has had a turn yet, so no Enter can be left over from one. */
	readonly isFirst: boolean;
	readonly onReady: () => void;
	readonly onBack: () => void;
};

/** In milliseconds: the longest that a keyboard waits before a held key repeats, and then between repeats. */
const heldKey = { delay: 700, gap: 150 };

/** Stands between two people who share a keyboard. It is given no view, so it can show none. */
export function HandOver({ title, name, news = [], isFirst, onReady, onBack }: Props): ReactNode {
	const theme = useTheme();
	const { paint } = theme;
	const { columns } = useViewport();
	const height = useContentLines();
	// A key that the last person still holds down must not show the next one's fleet.
	const quietFrom = useRef(isFirst ? 0 : performance.now() + heldKey.delay);
	function confirm(): void {
		const now = performance.now();
		if (name !== null && now >= quietFrom.current) onReady();
		quietFrom.current = Math.max(quietFrom.current, now + heldKey.gap);
	}
	useMenuKeys(onBack, (key) => {
		if (key === 'y' && name !== null) onReady();
		else if (enterOrSpace.includes(key)) confirm();
	});
	const box = useClicks(confirm);
	const sceneLines = Math.min(Math.floor(height * 0.62), height - 7 - news.length);
	const scene = columns >= 60 && sceneLines >= 8 ? titleScene(columns, sceneLines, theme) : [];
	return (
		<Frame title={title} keys={[name !== null && ['Enter y', `I am ${name}`], ['Esc', 'menu'], quitKey]}>
			{scene.length > 0 && <Picture lines={scene} width={columns} />}
			<Panel width={columns} height={height - scene.length}>
				<Box ref={box} flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={1}>
					<Text>
						{name === null ? 'The computer is taking its turn.' : paint.badge(`  Pass the keyboard to ${name}  `)}
					</Text>
					{name !== null && <Text>Press Enter when nobody else is looking.</Text>}
					{news.length > 0 && <Text>{paint.bad(news.join('\n'))}</Text>}
				</Box>
			</Panel>
		</Frame>
	);
}
