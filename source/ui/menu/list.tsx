import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type List, type ListPage, optionsIn, selectedIn } from '../../app/core/list.js';
import { layOutLists } from '../../layout/lists.js';
import { useSurface } from '../components/surface.js';
import { Title } from '../components/title.js';
import { Choice } from './choice.js';
import { DetailsPanel } from './details.js';

/** One question of the menu: the title scene, the answers, and the details of the one that is selected. */
export function ListView({ page, list }: { readonly page: ListPage; readonly list: List }): ReactNode {
	const { theme, space } = useSurface();
	const { sceneLines, lists, isRow, details } = layOutLists(page.groups, space, !page.isLong);
	const selected = selectedIn(page, list);
	return (
		<>
			<Title width={space.width} lines={sceneLines} theme={theme} />
			<Box flexDirection={details?.isBeside ? 'row' : 'column'}>
				<Box flexDirection={isRow ? 'row' : 'column'}>
					{lists.map((group) => (
						<Choice
							key={group.title}
							{...group}
							first={optionsIn(page).indexOf(group.options[0])}
							selected={selected}
							list={list}
						/>
					))}
				</Box>
				{details && (
					<DetailsPanel details={page.describe(selected.value)} width={details.width} height={details.height} />
				)}
			</Box>
		</>
	);
}
