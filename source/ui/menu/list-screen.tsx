import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Choice, type Option } from '../components/choice.js';
import { Frame, type Notice, useContentLines } from '../components/frame.js';
import { backAndQuit, quitKey } from '../components/key-bar.js';
import { Line } from '../components/lines.js';
import { useMenuKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { Logo, logoLines, logoWidth } from './logo.js';

type Props<Value> = {
	readonly title: string;
	readonly question: string;
	readonly options: readonly Option<Value>[];
	readonly initial?: Value;
	readonly notice?: Notice | null;
	readonly onChoose: (value: Value) => void;
	readonly onBack?: () => void;
};

/** One question of the menu, under the logo if there is room for both. */
export function ListScreen<Value extends string>(props: Props<Value>): ReactNode {
	const { title, question, options, initial, notice, onChoose, onBack } = props;
	const { paint, glyphs } = useTheme();
	const viewport = useViewport();
	useMenuKeys(onBack);
	const lines = useContentLines(notice) - 2;
	const spare = lines - logoLines - options.length;
	const hasLogo = spare >= (title ? 0 : -1) && viewport.columns >= logoWidth;
	// Where the logo is one line short of room, the question moves up to the top line.
	const isTight = hasLogo && spare < 0;
	const width =
		Math.max(...options.map(({ name }) => name.length)) + Math.max(...options.map(({ summary }) => summary.length)) + 4;
	return (
		<Frame
			title={isTight ? question : title}
			notice={notice}
			keys={[[glyphs.upDown, 'choose'], ['Enter', 'select'], ...(onBack ? backAndQuit : [quitKey])]}
		>
			{hasLogo && <Logo />}
			<Box
				flexDirection="column"
				alignSelf="center"
				width={Math.min(viewport.columns, Math.max(logoWidth, width))}
				marginTop={1}
			>
				{!isTight && <Line text={paint.strong(question)} />}
				<Choice options={options} initial={initial} lines={lines} onChoose={onChoose} />
			</Box>
		</Frame>
	);
}
