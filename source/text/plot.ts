type Plot = {
	readonly series: readonly number[];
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
export function plot(what: Plot): string[] {
	const { series, least, most, unit = '', ends, notes = [], width, height } = what;
	const margin = `${Math.max(least, most)}${unit}`.length;
	const [room, rows, count] = [width - margin - 2, height - 1, series.length];
	const columns = Math.min(room, count);
	const spacing = Math.max(1, Math.min(3, Math.floor(room / columns)));
	const rowOf = (column: number): number => {
		const part = series.slice(Math.floor((column * count) / columns), Math.floor(((column + 1) * count) / columns));
		const level = column === columns - 1 ? series[count - 1] : part.reduce((sum, value) => sum + value) / part.length;
		// Only the maximum reaches the top row, so that 99% doesn't look like 100%.
		return Math.max(Number(level < most), Math.round(((most - level) / (most - least || 1)) * (rows - 1)));
	};
	const lines = Array.from({ length: rows }, (_, row) => {
		const label = row === 0 ? `${most}${unit}` : row === rows - 1 ? `${least}${unit}` : '';
		const points = Array.from({ length: columns }, (__, column) =>
			(rowOf(column) === row ? '*' : ' ').padStart(spacing),
		);
		return `${label.padStart(margin)} |${points.join('')}`.trimEnd();
	});
	const gap = '-'.repeat(Math.max(1, columns * spacing - ends[0].length - ends[1].length - 3));
	const noted: string[] = [];
	for (const { at, text } of notes) {
		let place = Math.ceil(((at + 1) * columns) / count) * spacing - 1;
		while (noted[place]) place++;
		noted[place] = text;
	}
	if (notes.length > 0) lines.push(`${' '.repeat(margin)} |${Array.from(noted, (it) => it ?? ' ').join('')}`);
	return [...lines, `${' '.repeat(margin)} + ${ends[0]} ${gap} ${ends[1]}`];
}
