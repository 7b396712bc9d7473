import stringWidth from 'string-width';

/** Aligned columns. The first holds names and is aligned left; the others hold figures. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
	const widths = rows[0].map((_, column) =>
		rows.reduce((most, row) => Math.max(most, stringWidth(String(row[column]))), 0),
	);
	return rows.map((row) =>
		row
			.map((cell, column) => {
				const padding = ' '.repeat(widths[column] - stringWidth(String(cell)));
				return column === 0 ? cell + padding : padding + cell;
			})
			.join('  ')
			.trimEnd(),
	);
}
