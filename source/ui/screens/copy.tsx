import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { CopyScreen } from '../../app/screens/copy.js';

/** It has no frame and no margin, which would be selected with the text. */
export function CopyView({ state }: { readonly state: CopyScreen }): ReactNode {
	return (
		<Box marginTop={1}>
			<Text>{state.text}</Text>
		</Box>
	);
}
