import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { Cell } from '../../engine/cell.js';
import { resized, ruleSets } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { readStats } from '../../storage/history.js';
import { Board } from '../board/board.js';
import { layOutBoard } from '../board/layout.js';
import { sceneOfHulls } from '../board/scene.js';
import { Frame, type Notice, useContentLines } from '../components/frame.js';
import { Help } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { fitted } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { tabs } from '../keymap.js';
import { clamp, cycled, type Key, stepOf } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { closingKeys, usePageKeys } from './page-keys.js';
import { accuracyPanel, type Content, formPanel, opponentsPanel, type Room, recordPanel } from './stats-panels.js';

/** A small window shows one of these at a time. In a larger one, the arrows scroll the table or the map. */
type Page = 'record' | 'opponents' | 'accuracy' | 'map';

const sentences = [
	'Only finished games of one person against computers count.',
	'Recent form has a letter for each game, and a bar for the shots that you fired in it.',
	'Fewest is your best win without hints or a chosen seed.',
	'Accuracy is how the coach rates your shots in games without hints.',
	'The map gives the share of games in which each cell held one of your ships, on the board that you play most.',
];

export function StatsScreen({ onBack }: { readonly onBack: () => void }): ReactNode {
	const theme = useTheme();
	const { paint, glyphs } = theme;
	const { columns } = useViewport();
	const [{ stats, faults }] = useState(readStats);
	const { hiding, results } = stats;
	const size = hiding?.shares.length ?? ruleSets.classic.size;
	const scene = useMemo(
		() => ({ ...sceneOfHulls(resized(ruleSets.classic, size), []), odds: hiding?.shares.flat() }),
		[hiding, size],
	);
	const damage = `Left out ${counted(faults.length, 'damaged file')}. "battleship-tui stats" says which.`;
	const notice: Notice | null = faults.length > 0 ? { text: damage, role: 'warning' } : null;
	const lines = useContentLines(notice);

	const isWhole = columns >= 76 && lines >= 19;
	const fit = isWhole ? layOutBoard(size, Math.floor(columns * 0.48), lines - 7) : layOutBoard(size, columns, lines);
	const left = isWhole ? Math.max(36, fit.width, Math.floor(columns * 0.36)) : columns;
	const right = isWhole ? columns - left : columns;
	const recordHeight = clamp(isWhole ? lines - fit.height : lines >> 1, 7, 9);
	const formHeight = isWhole ? clamp(Math.floor(lines * 0.27), 5, 12) : lines - recordHeight;
	const tableHeight = isWhole ? clamp(results.length + 3, Math.floor(lines / 4), (lines - formHeight + 3) >> 1) : lines;
	const hiddenRows = Math.max(0, results.length - (tableHeight - 3));

	const scrolling = (['opponents', 'map'] as const).filter((it) =>
		it === 'map' ? Math.min(fit.rows, fit.columns) < size : hiddenRows > 0,
	);
	const pages: readonly Page[] = isWhole ? scrolling : ['record', 'opponents', 'accuracy', 'map'];
	const [chosen, setPage] = useState<Page>('record');
	const page = pages.includes(chosen) ? chosen : pages[0];
	const [scrolled, setScrolled] = useState(0);
	const top = Math.min(scrolled, hiddenRows);
	const [focus, setFocus] = useState<Cell>({ row: 0, column: 0 });
	function press(key: Key): void {
		const { row = 0, column = 0 } = stepOf(key) ?? {};
		// The map jumps by a page, since it has no cursor to follow.
		const jumped = (from: number, by: number, shown: number): number =>
			clamp(from + Math.sign(by) * (shown - 1), 0, size - 1);
		if (tabs.includes(key)) setPage(cycled(pages, page, key));
		else if (page === 'map')
			setFocus({ row: jumped(focus.row, row, fit.rows), column: jumped(focus.column, column, fit.columns) });
		else if (page === 'opponents') setScrolled(clamp({ home: 0, end: hiddenRows }[key] ?? top + row, 0, hiddenRows));
	}
	if (usePageKeys(onBack, press)) {
		const keys: Binding[] = [
			['Tab', 'go to the next panel'],
			[glyphs.arrows, 'scroll what does not fit'],
			['Esc', 'go back'],
		];
		return <Help keys={keys} topic="Statistics" sentences={sentences} />;
	}

	function panel(draw: (room: Room) => Content, width: number, height: number, isActive = false): ReactNode {
		const { title, note = '', lines: drawn } = draw({ width: width - 4, height: height - 2, theme });
		return (
			<Panel title={title} note={paint.muted(note)} width={width} height={height} isActive={isActive}>
				<Picture width={width - 4} lines={drawn.map((line) => fitted(line, width - 4))} />
			</Panel>
		);
	}
	const shows = (it: Page): boolean => isWhole || page === it;
	const accuracyHeight = isWhole ? lines - formHeight - tableHeight : lines;
	return (
		<Frame
			title="Statistics"
			status={isWhole ? '' : `${pages.indexOf(page) + 1} of ${pages.length}`}
			notice={notice}
			keys={[
				pages.length > 1 && ['Tab', 'next'],
				scrolling.some((it) => it === page) && [page === 'map' ? glyphs.arrows : glyphs.upDown, 'scroll'],
				...closingKeys(true),
			]}
		>
			<Box flexDirection={isWhole ? 'row' : 'column'}>
				<Box flexDirection="column">
					{shows('record') && panel((room) => recordPanel(stats, room), left, recordHeight)}
					{shows('map') && (
						<Board
							scene={scene}
							layout={{ ...fit, width: left, height: isWhole ? lines - recordHeight : lines }}
							title="Where you hide"
							note={paint.muted(counted(hiding?.games ?? 0, 'game'))}
							footer={paint.muted('Place a fleet to fill this in')}
							focus={focus}
							isActive={page === 'map'}
						/>
					)}
				</Box>
				<Box flexDirection="column">
					{shows('record') && panel((room) => formPanel(stats, room), right, formHeight)}
					{shows('opponents') &&
						panel((room) => opponentsPanel(stats, room, top), right, tableHeight, page === 'opponents')}
					{shows('accuracy') && panel((room) => accuracyPanel(stats, room), right, accuracyHeight)}
				</Box>
			</Box>
		</Frame>
	);
}
