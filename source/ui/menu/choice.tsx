import { Box } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { List } from '../../app/core/list.js';
import { fitted, padded, shortened } from '../../layout/lines.js';
import { type Group, inSight, leastWidthForSummaries, nameWidthOf, type Option } from '../../layout/lists.js';
import type { Size } from '../../layout/viewport.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import { useClicks } from '../components/use-clicks.js';

type Props = Group &
	Size & {
		/** How many entries the groups before this one have. */
		readonly first: number;
		/** The selected entry may be in another group. */
		readonly selected: Option;
		readonly list: List;
	};

/** A shorter stump of a summary would say nothing. */
const leastSummary = 8;

/** ink-select-input draws each entry from its label. An entry that is a line apart has a line break before it. */
function Item({ label }: ItemProps): ReactNode {
	const lines = label.split('\n');
	return <Picture width={stringWidth(lines[lines.length - 1])} lines={lines} />;
}

/** An entry draws its own pointer, inside its highlight. */
function NoPointer(): ReactNode {
	return null;
}

/**
 * A panel to choose from. ink-select-input lays out the entries that are in sight, and picks one on Enter or its digit.
 * The model keeps the selection, which would otherwise be lost with each change of the window or of the screen.
 */
export function Choice({ title, options, first, selected, list, width, height }: Props): ReactNode {
	const { theme, listHasKeys, dispatch } = useSurface();
	const { paint, glyphs } = theme;
	const count = options.length;
	const current = options.indexOf(selected);
	const { top, shown } = inSight({ title, options, width, height }, list.top, selected);
	const spacing = height - 2 >= 2 * count ? 2 : 1;
	const pick = (place: number): void => dispatch({ type: 'row', row: first + place });
	const box = useClicks(({ y, button }) => button === 'left' && pick(top + Math.floor(y / spacing)));

	const inner = width - 2;
	const nameWidth = nameWidthOf(options);
	function entryAt(place: number): string {
		const { name, tag, summary } = options[place];
		const start = ` ${place === current ? glyphs.pointer : ' '} ${name.padEnd(nameWidth)}`;
		const word = tag ? `${tag.text}  ` : '';
		const room = width < leastWidthForSummaries ? 0 : inner - start.length - word.length;
		const rest = room < leastSummary ? '' : shortened(summary, room, glyphs);
		const line =
			place === current
				? paint.badge(padded(start + word + rest, inner))
				: fitted(start + paint[tag?.tone ?? 'text'](word) + paint.muted(rest), inner);
		return spacing > 1 ? `\n${line}` : line;
	}

	const note = shown < count ? paint.muted(`${current + 1} of ${count}`) : '';
	return (
		<Panel title={title} note={note} width={width} height={height} isActive={current >= 0} padding={0}>
			<Box ref={box} flexShrink={0}>
				<SelectInput
					key={`${list.moves} ${current} ${top} ${shown} ${count}`}
					items={Array.from({ length: shown }, (_, at) => ({ value: top + at, label: entryAt(top + at) }))}
					initialIndex={Math.max(0, current - top)}
					isFocused={current >= 0 && listHasKeys}
					indicatorComponent={NoPointer}
					itemComponent={Item}
					onSelect={({ value }) => pick(value)}
				/>
			</Box>
		</Panel>
	);
}
