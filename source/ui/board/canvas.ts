import type { Role } from '../theme/palettes.js';
import type { Theme } from '../theme/theme.js';

/** A small sheet of characters to draw on in layers. What falls outside is dropped, which is how boards scroll. */
export class Canvas {
	readonly #characters: string[][];
	readonly #roles: Role[][];

	constructor(width: number, height: number, role: Role) {
		this.#characters = Array.from({ length: height }, () => new Array<string>(width).fill(' '));
		this.#roles = Array.from({ length: height }, () => new Array<Role>(width).fill(role));
	}

	/** Null leaves the characters as they are, and changes only the colour of one. */
	put(x: number, y: number, text: string | null, role: Role): void {
		for (let at = 0; at < (text?.length ?? 1); at++) {
			if (this.#roles[y]?.[x + at] === undefined) continue;
			this.#roles[y][x + at] = role;
			if (text !== null) this.#characters[y][x + at] = text[at];
		}
	}

	/** Paints each run of one role at once, to keep the escape codes few. */
	lines({ paint }: Theme): string[] {
		return this.#characters.map((characters, y) => {
			const roles = this.#roles[y];
			let line = '';
			let start = 0;
			for (let x = 1; x <= roles.length; x++) {
				if (roles[x] === roles[start]) continue;
				line += paint[roles[start]](characters.slice(start, x).join(''));
				start = x;
			}
			return line;
		});
	}
}
