import { clamp } from '../../layout/clamp.js';
import type { Colour } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';

export type Bar = { readonly share: number; readonly colour: Colour };

/** Draws upright bars, `pitch` characters apart. A bar that is above zero always shows. */
export function columnChart(columns: readonly Bar[], pitch: number, height: number, theme: Theme): string[] {
	const steps = theme.glyphs.hasBlocks ? ' ▁▂▃▄▅▆▇█' : ' ___==###';
	return Array.from({ length: height }, (_, line) =>
		columns
			.map(({ share, colour }) => {
				const eighths = Math.ceil(share * height * 8) - (height - 1 - line) * 8;
				const bar = steps[clamp(eighths, 0, 8)].repeat(Math.max(1, pitch - 1)).padEnd(pitch);
				return eighths > 0 ? theme.painterOf({ fg: colour })(bar) : bar;
			})
			.join(''),
	);
}
