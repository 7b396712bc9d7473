import wrapAnsi from 'wrap-ansi';

/** A pipe has no width to keep to, unless `COLUMNS` gives one. */
export function windowWidth(): number {
	return (process.stdout.isTTY ? process.stdout.columns : Number(process.env.COLUMNS)) || Infinity;
}

export function wrapped(text: string, indent = 0): string[] {
	const width = Math.max(10, windowWidth() - indent);
	const lines = Number.isFinite(width) ? wrapAnsi(text, width, { hard: true }).split('\n') : [text];
	return lines.map((line) => ' '.repeat(indent) + line);
}
