import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { createContext, type ReactNode, useContext } from 'react';
import { useClicks } from '../clicks.js';
import { useLook } from '../look/look.js';
import { useRoom } from '../room.js';

export type Option<Value> = { readonly value: Value; readonly name: string; readonly summary: string };

type Props<Value> = {
	readonly options: readonly Option<Value>[];
	readonly initial?: Value;
	/** How many lines it may take. A longer list scrolls. */
	readonly lines: number;
	readonly onChoose: (value: Value) => void;
};

/** ink-select-input knows no mouse, and tells an entry nothing but its label. */
const ChooseContext = createContext<(label: string) => void>(() => {});

/** A list to choose from, each entry with a line that says what it is. */
export function Choice<Value extends string>({ options, initial, lines, onChoose }: Props<Value>): ReactNode {
	const { isCramped } = useRoom();
	const nameWidth = Math.max(...options.map(({ name }) => name.length)) + 2;
	const items = options.map(({ value, name, summary }) => ({
		value,
		label: `${name.padEnd(nameWidth)}\t${summary}\t${value}`,
	}));
	const start = options.findIndex(({ value }) => value === initial);
	const chooseLabelled = (label: string): void =>
		onChoose(items[items.findIndex((item) => item.label === label)].value);
	return (
		<ChooseContext value={chooseLabelled}>
			<SelectInput
				items={items}
				limit={lines}
				initialIndex={start < lines ? Math.max(0, start) : 0}
				isFocused={!isCramped}
				indicatorComponent={Pointer}
				itemComponent={Entry}
				onSelect={({ value }) => onChoose(value)}
			/>
		</ChooseContext>
	);
}

function Pointer({ isSelected }: IndicatorProps): ReactNode {
	const { paint, glyphs } = useLook();
	return (
		<Box width={2} flexShrink={0}>
			<Text>{isSelected && paint.accent(glyphs.pointer)}</Text>
		</Box>
	);
}

function Entry({ isSelected, label }: ItemProps): ReactNode {
	const { paint } = useLook();
	const [name, summary] = label.split('\t');
	const choose = useContext(ChooseContext);
	const box = useClicks(({ button }) => button === 'left' && choose(label));
	return (
		<Box ref={box}>
			<Text wrap="truncate">{isSelected ? paint.accent(name) + summary : name + paint.muted(summary)}</Text>
		</Box>
	);
}
