// A character is 1 unit wide and 2 tall, so that a half block is a unit square.
const scale = 9;

const hex = (rgb) => `#${rgb.toString(16).padStart(6, '0')}`;

/** An emulated terminal's screen in true colour, as a glyph and two colours for each cell. */
export function cellsOf(screen) {
	return Array.from({ length: screen.rows }, (_, y) =>
		Array.from({ length: screen.cols }, (__, x) => {
			const cell = screen.buffer.active.getLine(y).getCell(x);
			const glyph = cell.getChars().trim();
			const fg = glyph && hex(cell.getFgColor());
			return { glyph, fg, bg: hex(cell.getBgColor()), bold: !!glyph && !!cell.isBold() };
		}),
	);
}

/** Fonts leave gaps round blocks and frames, so those are drawn as boxes: left, top, width and height. */
function boxesOf(glyph) {
	const eighths = '▁▂▃▄▅▆▇█'.indexOf(glyph) + 1;
	if (glyph && eighths > 0) return [[0, 2 - eighths / 4, 1, eighths / 4]];
	const arms = { '─━': 'ew', '│┃': 'ns', '╭┏': 'es', '╮┓': 'ws', '╰┗': 'ne', '╯┛': 'nw' };
	const [pair, ways] = Object.entries(arms).find(([glyphs]) => glyph && glyphs.includes(glyph)) ?? [];
	if (!ways) return null;
	const line = pair[0] === glyph ? 0.18 : 0.3;
	const boxes = { e: [0.44, 0.94, 0.56, line], w: [0, 0.94, 0.56, line], n: [0.44, 0, line, 1], s: [0.44, 1, line, 1] };
	return ways === 'ew' ? [[0, 0.94, 1, line]] : [...ways].map((way) => boxes[way]);
}

/** Boxes of one colour as a path, with neighbours in a row joined. */
function pathsOf(boxes) {
	const byColour = new Map();
	for (const [colour, ...box] of boxes) {
		const list = byColour.get(colour) ?? byColour.set(colour, []).get(colour);
		const last = list.at(-1);
		if (last && last[0] + last[2] === box[0] && last[1] === box[1] && last[3] === box[3]) last[2] += box[2];
		else list.push(box);
	}
	const outline = ([x, y, width, height]) => `M${+x.toFixed(2)} ${+y.toFixed(2)}h${width}v${height}h-${width}z`;
	return [...byColour].map(([colour, list]) => `<path fill="${colour}" d="${list.map(outline).join('')}"/>`).join('');
}

/** The cells that differ from the frame before, painted over it. Each letter is placed by itself, so any font keeps the grid. */
function changesOf(cells, before) {
	const [backs, fronts, texts] = [[], [], new Map()];
	for (const [row, line] of cells.entries()) {
		for (const [x, cell] of line.entries()) {
			if (JSON.stringify(cell) === JSON.stringify(before?.[row][x])) continue;
			backs.push([cell.bg, x, row * 2, 1, 2]);
			const boxes = boxesOf(cell.glyph);
			for (const [left, top, ...size] of boxes ?? []) fronts.push([cell.fg, x + left, row * 2 + top, ...size]);
			if (boxes || !cell.glyph) continue;
			const style = `y="${row * 2 + 1.55}" fill="${cell.fg}"${cell.bold ? ' font-weight="bold"' : ''}`;
			texts.set(style, [
				...(texts.get(style) ?? []),
				[x, cell.glyph.replace(/[<&]/, (it) => `&#${it.charCodeAt(0)};`)],
			]);
		}
	}
	const textOf = ([style, run]) =>
		`<text x="${run.map(([x]) => x).join(' ')}" ${style}>${run.map(([, glyph]) => glyph).join('')}</text>`;
	return pathsOf(backs) + pathsOf(fronts) + [...texts].map(textOf).join('');
}

/** Frames as a looping picture. A viewer that cannot animate shows the first. */
export function svgOf(frames, duration) {
	const [width, height] = [frames[0].cells[0].length + 2, frames[0].cells.length * 2 + 2];
	const layers = frames.map(({ time, cells }, place) => {
		const changes = changesOf(cells, frames[place - 1]?.cells);
		if (place === 0 || changes === '') return changes;
		const timing = `keyTimes="0;${(time / duration).toFixed(4)}" dur="${Math.round(duration)}ms" repeatCount="indefinite"`;
		return `<g display="none"><animate attributeName="display" values="none;inline" calcMode="discrete" ${timing}/>${changes}</g>`;
	});
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="-1 -1 ${width} ${height}" role="img">`,
		'<title>The last shots of a classic game, with hints and the odds shown</title>',
		`<rect x="-1" y="-1" width="${width}" height="${height}" rx="1" fill="${frames[0].cells[0].at(-1).bg}"/>`,
		'<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="1.62" shape-rendering="crispEdges" text-rendering="geometricPrecision">',
		...layers.filter(Boolean),
		'</g></svg>\n',
	].join('\n');
}
