import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { createContext, type ReactNode, useContext } from 'react';
import { useClicks } from '../clicks.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';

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

/** A list to choose from, each entry with a line that says what it is. */
export function Choice<Value extends string>({ options, initial, lines, onChoose }: Props<Value>): ReactNode {
	const { isTooSmall } = useViewport();
	const nameWidth = Math.max(...options.map(({ name }) => name.length)) + 2;
	const entries = options.map((it) => ({ ...it, name: it.name.padEnd(nameWidth), choose: () => onChoose(it.value) }));
	const items = options.map(({ value }, place) => ({ value, label: String(place) }));
	const start = options.findIndex(({ value }) => value === initial);
	return (
		<EntriesContext value={entries}>
			<SelectInput
				items={items}
				limit={lines}
				initialIndex={start < lines ? Math.max(0, start) : 0}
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
			<Text wrap="truncate">{isSelected ? paint.accent(name) + summary : name + paint.muted(summary)}</Text>
		</Box>
	);
}
