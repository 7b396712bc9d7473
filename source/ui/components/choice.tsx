import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { createContext, type ReactNode, useContext, useRef, useState } from 'react';
import { useClicks } from '../clicks.js';
import { clamp, placeAfter, stepOf, useKeys } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { Line } from './lines.js';

export type Option<Value> = { readonly value: Value; readonly name: string; readonly summary: string };

type Props<Value> = {
	readonly options: readonly Option<Value>[];
	readonly initial?: Value;
	/** How many lines it may take. A longer list scrolls. */
	readonly lines: number;
	readonly onChoose: (value: Value) => void;
};

/** ink-select-input knows no mouse, and tells an entry nothing but its label, which here is its place in the list. */
const EntriesContext = createContext<readonly { name: string; summary: string; choose(): void }[]>([]);

/**
 * A list to choose from, each entry with a line that says what it is. The selection is kept here, by value, because
 * ink-select-input loses its own when the window changes. It is given only the entries that are in sight.
 */
export function Choice<Value extends string>({ options, initial, lines, onChoose }: Props<Value>): ReactNode {
	const { isTooSmall } = useViewport();
	// Counting the moves starts ink-select-input afresh after each, or it would go round an end where the wheel stops.
	const [{ selected, moves }, select] = useState({ selected: initial, moves: 0 });
	const count = options.length;
	const height = clamp(lines, 1, count);
	const current = Math.max(
		0,
		options.findIndex(({ value }) => value === selected),
	);
	const moveTo = (place: number): void =>
		select({ selected: options[clamp(place, 0, count - 1)].value, moves: moves + 1 });
	useKeys((key) => moveTo(placeAfter(key, current, count, height) ?? current), {
		onWheel: (arrow) => moveTo(current + (stepOf(arrow)?.row ?? 0)),
	});
	const top = useRef(0);
	top.current = clamp(clamp(top.current, current + 1 - height, current), 0, count - height);

	const nameWidth = Math.max(...options.map(({ name }) => name.length)) + 2;
	const entries = options.map((it) => ({ ...it, name: it.name.padEnd(nameWidth), choose: () => onChoose(it.value) }));
	const items = options.map(({ value }, place) => ({ value, label: String(place) }));
	return (
		<EntriesContext value={entries}>
			<SelectInput
				key={`${moves} ${current} ${top.current} ${height} ${count}`}
				items={items.slice(top.current, top.current + height)}
				initialIndex={current - top.current}
				isFocused={!isTooSmall}
				indicatorComponent={Pointer}
				itemComponent={Entry}
				onSelect={({ value }) => onChoose(value)}
			/>
		</EntriesContext>
	);
}

function Pointer({ isSelected }: IndicatorProps): ReactNode {
	const { paint, glyphs } = useTheme();
	return (
		<Box width={2} flexShrink={0}>
			<Text>{isSelected && paint.accent(glyphs.pointer)}</Text>
		</Box>
	);
}

function Entry({ isSelected, label }: ItemProps): ReactNode {
	const { paint } = useTheme();
	const { name, summary, choose } = useContext(EntriesContext)[Number(label)];
	const box = useClicks(({ button }) => button === 'left' && choose());
	return (
		<Box ref={box}>
			<Line text={isSelected ? paint.accent(name) + summary : name + paint.muted(summary)} />
		</Box>
	);
}
