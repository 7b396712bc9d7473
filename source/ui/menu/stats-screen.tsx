import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { Cell } from '../../engine/cell.js';
import { resized, ruleSets, withLetters } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { readMemories } from '../../history/memories.js';
import { readAttempts } from '../../history/results.js';
import { type Stats, statsOf } from '../../progress/stats.js';
import { streakOf } from '../../progress/streaks.js';
import { momentAt } from '../../storage/dates.js';
import { readFinished } from '../../storage/summaries.js';
import { dailyRecord } from '../../text/daily.js';
import { memoryLines } from '../../text/learned.js';
import { Board } from '../board/board.js';
import { layOutBoard } from '../board/layout.js';
import { sceneOfHulls } from '../board/scene.js';
import { Frame, type Notice, useContentLines } from '../components/frame.js';
import { Help } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { fitted, wrapped } from '../components/lines.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { tabs } from '../keymap.js';
import { clamp, cycled, type Key, stepOf } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { closingKeys, usePageKeys } from './page-keys.js';
import {
	accuracyPanel,
	type Content,
	formPanel,
	learnedPanel,
	opponentsPanel,
	type Room,
	recordPanel,
	sentencesShown,
} from './stats-panels.js';

/** A small window shows one of these at a time. In a larger one, the arrows scroll those that don't fit. */
type Page = 'record' | 'opponents' | 'accuracy' | 'map' | 'learned';

const sentences = [
	'Finished games count, but not daily fleets, or games at one keyboard.',
	'Recent form has a letter for each game, and a bar for the shots that you fired in it.',
	'Fewest is your best win without hints or a chosen seed.',
	'Accuracy is how the coach rates your shots in games without hints.',
	'The map gives the share of games in which each cell held one of your ships, on the board that you play most.',
	'Admiral names a habit only if random play would seldom show it.',
];

export function StatsScreen({ onBack }: { readonly onBack: () => void }): ReactNode {
	const theme = useTheme();
	const { paint, glyphs } = theme;
	const { columns } = useViewport();
	const [{ stats, learned, daily, faults }] = useState(readAll);
	const { hiding, results } = stats;
	const size = hiding?.shares.length ?? ruleSets.classic.size;
	const scene = useMemo(
		() => ({ ...sceneOfHulls(resized(ruleSets.classic, size), []), odds: hiding?.shares.flat() }),
		[hiding, size],
	);
	const damage = `Left out ${counted(faults.length, 'damaged file')}. "battleship-tui stats" says which.`;
	const notice: Notice | null = faults.length > 0 ? { text: damage, role: 'warning' } : daily;
	const lines = useContentLines(notice);

	const isWhole = columns >= 76 && lines >= 19;
	const fit = isWhole ? layOutBoard(size, Math.floor(columns * 0.48), lines - 7) : layOutBoard(size, columns, lines);
	const left = isWhole ? Math.max(36, fit.width, Math.floor(columns * 0.36)) : columns;
	const right = isWhole ? columns - left : columns;
	const recordHeight = clamp(isWhole ? lines - fit.height : lines >> 1, 7, 9);
	const formHeight = isWhole ? clamp(Math.floor(lines * 0.27), 5, 12) : lines - recordHeight;
	const learnedHeight = isWhole ? heightFor(learned, right, lines) : lines;
	const shared = lines - formHeight - learnedHeight;
	const mostTableHeight = Math.min((shared + 3) >> 1, shared - 5);
	const tableHeight = isWhole ? Math.min(Math.max(results.length + 3, Math.floor(lines / 4)), mostTableHeight) : lines;
	const hiddenRows = Math.max(0, results.length - (tableHeight - 3));
	const hiddenSentences = learned.length - sentencesShown(learned.toReversed(), right - 4, learnedHeight - 2).length;

	const scrolls = {
		opponents: hiddenRows > 0,
		map: Math.min(fit.rows, fit.columns) < size,
		learned: hiddenSentences > 0,
	};
	const scrolling = (['opponents', 'map', 'learned'] as const).filter((it) => scrolls[it]);
	const everyPage: Page[] = ['record', 'opponents', 'accuracy', 'map'];
	if (learned.length > 0) everyPage.push('learned');
	const pages: readonly Page[] = isWhole ? scrolling : everyPage;
	const [chosen, setPage] = useState<Page>('record');
	const page = pages.includes(chosen) ? chosen : pages[0];
	const [scrolled, setScrolled] = useState(0);
	const top = Math.min(scrolled, hiddenRows);
	const [sentencesScrolled, setSentencesScrolled] = useState(0);
	const topSentence = Math.min(sentencesScrolled, hiddenSentences);
	const [focus, setFocus] = useState<Cell>({ row: 0, column: 0 });
	function press(key: Key): void {
		const { row = 0, column = 0 } = stepOf(key) ?? {};
		// The map jumps by a page, since it has no cursor to follow.
		const jumped = (from: number, by: number, shown: number): number =>
			clamp(from + Math.sign(by) * (shown - 1), 0, size - 1);
		const moved = (from: number, most: number): number => clamp({ home: 0, end: most }[key] ?? from + row, 0, most);
		if (tabs.includes(key)) setPage(cycled(pages, page, key));
		else if (page === 'map')
			setFocus({ row: jumped(focus.row, row, fit.rows), column: jumped(focus.column, column, fit.columns) });
		else if (page === 'opponents') setScrolled(moved(top, hiddenRows));
		else if (page === 'learned') setSentencesScrolled(moved(topSentence, hiddenSentences));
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
	const accuracyHeight = isWhole ? shared - tableHeight : lines;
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
					{shows('learned') &&
						learned.length > 0 &&
						panel((room) => learnedPanel(learned, room, topSentence), right, learnedHeight, page === 'learned')}
				</Box>
			</Box>
		</Frame>
	);
}

function readAll(): { stats: Stats; learned: string[]; daily: Notice | null; faults: string[] } {
	const { summaries, faults } = readFinished();
	const { memories, faults: habitFaults } = readMemories();
	const learned = memoryLines(memories.map((it) => ({ ...it, rules: withLetters(it.rules) })));
	const { attempts } = readAttempts();
	const text = dailyRecord(attempts.length, streakOf(attempts, momentAt()));
	const daily: Notice | null = attempts.length > 0 ? { text, role: 'strong' } : null;
	return { stats: statsOf(summaries), learned, daily, faults: [...faults, ...habitFaults] };
}

/** The lines that the other panels of the right column need. */
const leastForOthers = 14;

/** The panel of admiral's sentences takes a quarter of the window, or what its longest needs, and scrolls beyond that. */
function heightFor(learned: readonly string[], width: number, lines: number): number {
	if (learned.length === 0) return 0;
	const blocks = learned.map((sentence) => wrapped(sentence, width - 4));
	const longest = Math.max(...blocks.map(({ length }) => length));
	return Math.min(blocks.flat().length + 2, Math.max(longest + 2, lines >> 2), lines - leastForOthers);
}
