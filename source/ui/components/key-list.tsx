import type { ReactNode } from 'react';
import { useLook } from '../look/look.js';
import type { Binding } from './key-bar.js';
import { Lines } from './lines.js';

/** Keys and their meanings, one a line. */
export function KeyList({ bindings }: { readonly bindings: readonly Binding[] }): ReactNode {
	const { paint } = useLook();
	return <Lines lines={bindings.map(([key, meaning]) => paint.accent(key.padEnd(13)) + meaning)} />;
}
