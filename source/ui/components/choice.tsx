import { Box } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import { createContext, type ReactNode, useContext, useRef } from 'react';
import stringWidth from 'string-width';
import { useClicks } from '../clicks.js';
import { clamp } from '../keys.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import type { Notice } from './frame.js';
import { fitted, padded, shortened } from './lines.js';
import { Panel } from './panel.js';
import { Picture } from './picture.js';

export type Option<Value> = {
	readonly value: Value;
	readonly name: string;
	/** A word in colour, between the name and the summary. */
	readonly tag?: Notice;
	readonly summary: string;
};

type Props<Value> = {
	readonly title: string;
	readonly options: readonly Option<Value>[];
	/** It may be in another list. */
	readonly selected: Value;
	/** Counting the moves starts ink-select-input afresh after each, or it would go round an end where the wheel stops. */
	readonly moves: number;
	/** The panel's size. A longer list scrolls. */
	readonly width: number;
	readonly height: number;
	readonly onChoose: (value: Value) => void;
};

/** A narrower panel shows only the names. */
export const leastWidthForSummaries = 34;

/** A shorter stump of a summary would say nothing. */
const leastSummary = 8;

function nameWidthOf(options: readonly Option<unknown>[]): number {
	return Math.max(...options.map(({ name }) => name.length)) + 2;
}

/** The width of a panel that cuts nothing off. */
export function fullWidthOf(options: readonly Option<unknown>[]): number {
	const rests = options.map(({ tag, summary }) => (tag ? tag.text.length + 2 : 0) + stringWidth(summary));
	return nameWidthOf(options) + Math.max(...rests) + 6;
}

/** ink-select-input tells an entry nothing but its label, which here is its place in the list. */
const EntriesContext = createContext<(place: number) => ReactNode>(() => null);

/**
 * A panel to choose from, each entry with a line that says what it is. The caller keeps the selection, because
 * ink-select-input loses its own when the window changes. It is given only the entries that are in sight.
 */
export function Choice<Value extends string>(props: Props<Value>): ReactNode {
	const { title, options, selected, moves, width, height, onChoose } = props;
	const { paint, glyphs } = useTheme();
	const { isTooSmall } = useViewport();
	const count = options.length;
	const current = options.findIndex(({ value }) => value === selected);
	const shown = clamp(height - 2, 1, count);
	const spacing = height - 2 >= 2 * count ? 2 : 1;
	const top = useRef(0);
	top.current = clamp(clamp(top.current, current + 1 - shown, current), 0, count - shown);
	const box = useClicks(
		({ y, button }) => button === 'left' && onChoose(options[top.current + Math.floor(y / spacing)].value),
	);

	const inner = width - 2;
	const nameWidth = nameWidthOf(options);
	function entryAt(place: number): ReactNode {
		const { name, tag, summary } = options[place];
		const start = ` ${place === current ? glyphs.pointer : ' '} ${name.padEnd(nameWidth)}`;
		const word = tag ? `${tag.text}  ` : '';
		const room = width < leastWidthForSummaries ? 0 : inner - start.length - word.length;
		const rest = room < leastSummary ? '' : shortened(summary, room, glyphs);
		const line =
			place === current
				? paint.badge(padded(start + word + rest, inner))
				: fitted(start + paint[tag?.role ?? 'text'](word) + paint.muted(rest), inner);
		return <Picture width={inner} lines={spacing > 1 ? ['', line] : [line]} />;
	}

	const items = options.map(({ value }, place) => ({ value, label: String(place) }));
	const note = shown < count ? paint.muted(`${current + 1} of ${count}`) : '';
	return (
		<Panel title={title} note={note} width={width} height={height} isActive={current >= 0} padding={0}>
			<Box ref={box} flexShrink={0}>
				<EntriesContext value={entryAt}>
					<SelectInput
						key={`${moves} ${current} ${top.current} ${shown} ${count}`}
						items={items.slice(top.current, top.current + shown)}
						initialIndex={Math.max(0, current - top.current)}
						isFocused={current >= 0 && !isTooSmall}
						indicatorComponent={NoPointer}
						itemComponent={Entry}
						onSelect={({ value }) => onChoose(value)}
					/>
				</EntriesContext>
			</Box>
		</Panel>
	);
}

/** An entry draws its own, inside its highlight. */
function NoPointer(): ReactNode {
	return null;
}

function Entry({ label }: ItemProps): ReactNode {
	return useContext(EntriesContext)(Number(label));
}
