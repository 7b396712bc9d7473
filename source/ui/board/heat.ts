import type { Role } from '../theme/palettes.js';
import type { Theme } from '../theme/theme.js';

const roles = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4'] as const satisfies readonly Role[];

/** Where each band ends, as a share of the best chance on the board. The last is narrow, so that the best cells stand out. */
const tops = [0.2, 0.45, 0.7, 0.92, 1];

export function bandOf(chance: number, peak: number): number {
	return tops.findIndex((top) => chance <= top * peak);
}

export function heatRole(band: number): Role {
	return roles[band];
}

/** Each shade with the highest chance that it stands for. */
export function heatLegend(odds: readonly number[], { paint, glyphs }: Theme, width: number): string {
	const peak = Math.max(...odds);
	if (peak === 0) return paint.muted('Nothing is left to hit.');
	const isWide = width >= 56;
	const bands = roles.map((role, band) => {
		const top = 100 * peak * tops[band];
		return `${paint[role](glyphs.heat[band].repeat(isWide ? 2 : 1))} ${top.toFixed(peak < 0.05 ? 1 : 0)}%`;
	});
	return isWide ? `${paint.muted('Chance, up to')} ${bands.join(width >= 62 ? '  ' : ' ')}` : bands.join(' ');
}
