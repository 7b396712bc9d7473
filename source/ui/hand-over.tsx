import { Box, Text, useApp } from 'ink';
import { type ReactNode, useRef } from 'react';
import { useClicks } from './clicks.js';
import { Frame } from './components/frame.js';
import type { Binding } from './components/key-bar.js';
import { isFireKey, useKeys } from './keys.js';
import { useLook } from './look/look.js';

type Props = {
	readonly title: string;
	/** Null while computers have yet to take their turns. */
	readonly name: string | null;
	/** Nobody has had a turn yet, so no Enter can be left over from one. */
	readonly isFirst: boolean;
	readonly onReady: () => void;
	readonly onBack: () => void;
};

/** An Enter that comes sooner than this, in milliseconds, is still the last person's. */
const repeatGap = 200;

/** Stands between two people who share a keyboard. It is given no view, so it can show none. */
export function HandOver({ title, name, isFirst, onReady, onBack }: Props): ReactNode {
	const { paint } = useLook();
	const { exit } = useApp();
	const lastPress = useRef(performance.now());
	function confirm(): void {
		const gap = performance.now() - lastPress.current;
		lastPress.current += gap;
		if (name !== null && (isFirst || gap > repeatGap)) onReady();
	}
	useKeys((key) => {
		if (key === 'q') exit();
		else if (key === 'escape') onBack();
		else if (isFireKey(key)) confirm();
	});
	const box = useClicks(confirm);
	const ready: Binding[] = name === null ? [] : [['Enter', `I am ${name}`]];
	return (
		<Frame title={title} keys={[...ready, ['Esc', 'menu'], ['q', 'quit']]}>
			<Box ref={box} flexDirection="column" alignItems="center" paddingY={4} rowGap={1}>
				<Text>
					{name === null ? 'The computer is taking its turn.' : paint.badge(`  Pass the keyboard to ${name}  `)}
				</Text>
				{name !== null && <Text>Press Enter when nobody else is looking.</Text>}
			</Box>
		</Frame>
	);
}
