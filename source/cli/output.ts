import stringWidth from 'string-width';

/** Prints a result: as JSON for programs, or as lines for people. */
export function print(asJson: boolean | undefined, result: object, lines: () => readonly string[]): void {
	process.stdout.write(`${asJson ? JSON.stringify(result, null, 2) : lines().join('\n')}\n`);
}

/** Aligned columns. The first holds names and is aligned left; the others hold figures. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
	const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => stringWidth(String(row[column])))));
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
