/** `marks` draws the first series, the second, and where they meet; then the axis: upright, corner, level. */
export type PlotStyle = { readonly marks: readonly string[]; readonly axis: string };

export const asciiPlot: PlotStyle = { marks: ['*', 'o', '@'], axis: '|+-' };

type Plot = {
	/** One or two, of the same length. */
	readonly series: readonly (readonly number[])[];
	readonly least: number;
	readonly most: number;
	readonly unit?: string;
	/** Written under the two ends of the level axis. */
	readonly ends: readonly [string, string];
	/** Single characters for a line under the values at those places. Each moves right until it finds room. */
	readonly notes?: readonly { readonly at: number; readonly text: string }[];
	/** The size of the whole, axes included. */
	readonly width: number;
	readonly height: number;
};

/** A chart in lines of text. A long series is averaged to fit, but for its last value, and a short one is spread out. */
export function plot(what: Plot, { marks, axis }: PlotStyle): string[] {
	const { series, least, most, unit = '', ends, notes = [], width, height } = what;
	const margin = `${most}${unit}`.length;
	const [room, rows, count] = [width - margin - 2, height - 1, series[0].length];
	const columns = Math.min(room, count);
	const spacing = Math.max(1, Math.min(3, Math.floor(room / columns)));
	const rowOf = (values: readonly number[], column: number): number => {
		const part = values.slice(Math.floor((column * count) / columns), Math.floor(((column + 1) * count) / columns));
		const level = column === columns - 1 ? values[count - 1] : part.reduce((sum, value) => sum + value) / part.length;
		// Only the top value reaches the top row, so that a close race doesn't look like a tie.
		return Math.max(Number(level < most), Math.round(((most - level) / (most - least || 1)) * (rows - 1)));
	};
	const lines = Array.from({ length: rows }, (_, row) => {
		const label = row === 0 ? `${most}${unit}` : row === rows - 1 ? `${least}${unit}` : '';
		const points = Array.from({ length: columns }, (__, column) => {
			const which = series.reduce((sum, values, place) => sum + (rowOf(values, column) === row ? place + 1 : 0), 0);
			return ' '.repeat(spacing - 1) + (marks[which - 1] ?? ' ');
		});
		return `${label.padStart(margin)} ${axis[0]}${points.join('')}`.trimEnd();
	});
	const gap = axis[2].repeat(Math.max(1, columns * spacing - ends[0].length - ends[1].length - 3));
	const noted: string[] = [];
	for (const { at, text } of notes) {
		let place = Math.ceil(((at + 1) * columns) / count) * spacing - 1;
		while (noted[place]) place++;
		noted[place] = text;
	}
	if (notes.length > 0) lines.push(`${' '.repeat(margin)} ${axis[0]}${Array.from(noted, (it) => it ?? ' ').join('')}`);
	return [...lines, `${' '.repeat(margin)} ${axis[1]} ${ends[0]} ${gap} ${ends[1]}`];
}
