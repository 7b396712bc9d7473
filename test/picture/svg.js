const [across, down, margin] = [9.6, 19, 12];
const [paper, ink] = ['#1c1c1c', '#d8d8d8'];

/** Fonts leave gaps round these, so they are drawn as boxes: left, top, width, height and opacity, within the cell. */
const blocks = {
	'█': [0, 0, 1, 1, 1],
	'▓': [0, 0, 1, 1, 0.7],
	'▒': [0, 0, 1, 1, 0.5],
	'░': [0, 0, 1, 1, 0.3],
	'▐': [0.5, 0, 0.5, 1, 1],
	'▌': [0, 0, 0.5, 1, 1],
	'▗': [0.5, 0.5, 0.5, 0.5, 1],
	'▖': [0, 0.5, 0.5, 0.5, 1],
	'▝': [0.5, 0, 0.5, 0.5, 1],
	'▘': [0, 0, 0.5, 0.5, 1],
};

/** The game uses only the colour cube and the greys of the 256. */
function colourOf(index) {
	const steps = [36, 6, 1].map((size) => Math.floor((index - 16) / size) % 6);
	const levels = steps.map((step) => (index >= 232 ? 8 + (index - 232) * 10 : step && 55 + step * 40));
	return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

const rounded = (value) => Number(value.toFixed(1));

/** An emulated terminal's screen as a picture. Each character is placed by itself, so any font keeps the grid. */
export function svgOf(screen) {
	const [boxes, texts] = [new Map(), new Map()];
	const append = (map, key, part) => map.set(key, (map.get(key) ?? '') + part);
	for (let y = 0; y < screen.rows - 1; y++) {
		for (let x = 0; x < screen.cols; x++) {
			const cell = screen.buffer.active.getLine(y).getCell(x);
			const colour = cell.isFgDefault() ? ink : colourOf(cell.getFgColor());
			const box = (left, top, width, height) =>
				`M${rounded((x + left) * across)} ${(y + top) * down}h${width * across}v${height * down}h${-width * across}z`;
			if (!cell.isBgDefault()) append(boxes, `fill="${colourOf(cell.getBgColor())}"`, box(0, 0, 1, 1));
			const character = cell.getChars().trim();
			const block = blocks[character];
			if (block) append(boxes, `opacity="${block[4]}" fill="${colour}"`, box(...block));
			else if (character) {
				const text = `<text x="${rounded((x + 0.5) * across)}" y="${y * down + 15}">&#${character.codePointAt(0)};</text>`;
				append(texts, `fill="${colour}"${cell.isBold() ? ' font-weight="bold"' : ''}`, text);
			}
		}
	}
	const [width, height] = [screen.cols * across + 2 * margin, (screen.rows - 1) * down + 2 * margin];
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
		'<title>A classic game, with the odds and a hint shown</title>',
		`<rect width="${width}" height="${height}" rx="8" fill="${paper}"/>`,
		`<g transform="translate(${margin} ${margin})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle">`,
		// Sorted, so that the backgrounds come before the blocks that lie on them.
		...[...boxes].sort().map(([style, path]) => `<path ${style} shape-rendering="crispEdges" d="${path}"/>`),
		...[...texts].map(([style, parts]) => `<g ${style}>${parts}</g>`),
		'</g></svg>\n',
	].join('\n');
}
