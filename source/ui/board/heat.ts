import type { Look } from '../look/look.js';
import type { Role } from '../look/palette.js';

const roles = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4'] as const satisfies readonly Role[];

/** The bands share out the best chance on the board, since that runs from a few percent to certainty. */
export function bandOf(chance: number, peak: number): number {
	return Math.min(roles.length - 1, Math.floor((chance / peak) * roles.length));
}

export function heatRole(band: number): Role {
	return roles[band];
}

/** Each shade with the highest chance that it stands for. */
export function heatLegend(odds: readonly number[], { paint, glyphs }: Look, width: number): string {
	const peak = Math.max(...odds);
	if (peak === 0) return paint.muted('Nothing is left to hit.');
	const isWide = width >= 60;
	const bands = roles.map((role, band) => {
		const top = (100 * peak * (band + 1)) / roles.length;
		return `${paint[role](glyphs.heat[band].repeat(isWide ? 2 : 1))} ${top.toFixed(peak < 0.05 ? 1 : 0)}%`;
	});
	return isWide ? `${paint.muted('Chance, up to')}  ${bands.join('  ')}` : bands.join(' ');
}
