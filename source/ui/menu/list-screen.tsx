import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { Choice, leastWidthForSummaries } from '../components/choice.js';
import { Frame, type Notice, useContentLines } from '../components/frame.js';
import { Help } from '../components/help.js';
import type { Binding } from '../components/key-bar.js';
import { Picture } from '../components/picture.js';
import { tabs } from '../keymap.js';
import { clamp, cycled, type Key, placeAfter, stepOf } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { titleScene } from '../title-scene.js';
import { useViewport } from '../viewport.js';
import { type Details, DetailsPanel } from './details.js';
import { type Group, layOutLists } from './list-layout.js';
import { closingKeys, usePageKeys } from './page-keys.js';

type Props<Value> = {
	readonly title: string;
	/** The first one's title is the question. */
	readonly groups: readonly Group<Value>[];
	readonly initial?: Value;
	readonly notice?: Notice | null;
	/** A list that can grow long has the whole height. */
	readonly isLong?: boolean;
	/** Asked only when there is room for the answer, or for the help. */
	readonly describe: (value: Value) => Details;
	readonly onChoose: (value: Value) => void;
	readonly onBack?: () => void;
};

/** One question of the menu: the title scene, the answers, and the details of the one that is selected. */
export function ListScreen<Value extends string>(props: Props<Value>): ReactNode {
	const { title, groups, initial, notice, isLong, describe, onChoose, onBack } = props;
	const theme = useTheme();
	const { glyphs } = theme;
	const { columns } = useViewport();
	const height = useContentLines(notice);
	const { sceneLines, lists, isRow, details } = layOutLists(groups, { width: columns, height }, !isLong);
	const scene = useMemo(() => (sceneLines ? titleScene(columns, sceneLines, theme) : []), [columns, sceneLines, theme]);

	const options = groups.flatMap((group) => group.options);
	const [{ selected, moves }, select] = useState({ selected: initial, moves: 0 });
	const option = options.find(({ value }) => value === selected) ?? options[0];
	const current = options.indexOf(option);
	const moveTo = (place: number): void =>
		select({ selected: options[clamp(place, 0, options.length - 1)].value, moves: moves + 1 });
	function press(key: Key): void {
		const group = groups.find((it) => it.options.includes(option)) ?? groups[0];
		const isSideways = groups.length > 1 && (tabs.includes(key) || key === 'left' || key === 'right');
		if (isSideways) moveTo(options.indexOf(cycled(groups, group, key).options[0]));
		else moveTo(placeAfter(key, current, options.length, height - sceneLines - 2) ?? current);
	}
	const showsHelp = usePageKeys(onBack, press, { onWheel: (arrow) => moveTo(current + (stepOf(arrow)?.row ?? 0)) });

	if (showsHelp) {
		const about = describe(option.value);
		const keys: (Binding | false)[] = [
			[`${glyphs.upDown} jk`, 'choose; so does the wheel'],
			groups.length > 1 && ['Tab', 'go to the next group'],
			['Home End', 'go to the first or last'],
			['Enter', 'select; so does a click'],
			onBack !== undefined && ['Esc', 'go back'],
			['q', 'quit'],
		];
		return <Help keys={keys.filter((it) => it !== false)} topic={about.title} sentences={about.paragraphs} />;
	}
	const isBare = !details && lists.some((it) => it.width < leastWidthForSummaries && it.options.includes(option));
	return (
		<Frame
			title={title}
			notice={notice ?? (isBare ? { text: option.summary, role: 'muted' } : null)}
			keys={[[glyphs.upDown, 'choose', 'minor'], ['Enter', 'select'], ...closingKeys(onBack !== undefined)]}
		>
			{sceneLines > 0 && <Picture width={columns} lines={scene} />}
			<Box flexDirection={details?.isBeside ? 'row' : 'column'}>
				<Box flexDirection={isRow ? 'row' : 'column'}>
					{lists.map((list, place) => (
						<Choice key={place} {...list} selected={option.value} moves={moves} onChoose={onChoose} />
					))}
				</Box>
				{details && <DetailsPanel details={describe(option.value)} width={details.width} height={details.height} />}
			</Box>
		</Frame>
	);
}
