import type { Ship } from '../../engine/ship.js';
import { type CellArt, letters, type ShipArt, type Sprite, type SpriteSize, shipArt } from './sprites.js';

// Fits the sprites to any ship and any size of cell.

/** A ship looks as its length suggests. Of the ships of length 3, every second is a submarine. */
export function artOf(lengths: readonly number[], index: number): ShipArt {
	const { boat, patrolship, destroyer, submarine, battleship, carrier } = shipArt;
	const isSecond = lengths.slice(0, index).filter((length) => length === 3).length % 2 === 1;
	return [boat, patrolship, isSecond ? submarine : destroyer, battleship][lengths[index] - 1] ?? carrier;
}

/** A row of art for a longer ship than it was drawn for, which repeats its second cell. */
export function lengthened(row: string, cellWidth: number, length: number): string {
	const more = row.slice(cellWidth, 2 * cellWidth).repeat(length - row.length / cellWidth);
	return row.slice(0, cellWidth) + more + row.slice(cellWidth);
}

export function enlarged(sprite: Sprite, times: number): Sprite {
	if (times === 1) return sprite;
	return sprite.flatMap((row) => new Array<string>(times).fill(row.replaceAll(/./g, '$&'.repeat(times))));
}

/** The sprite for cells of this many pixels. It is empty if the art has none. */
export function sized(art: CellArt, side: number): Sprite {
	const times = side > 8 ? 2 : 1;
	return enlarged(art[(side / times) as SpriteSize] ?? [], times);
}

/** An upright ship has its bow at the top. */
export function hullSprite(art: ShipArt, { length, direction }: Ship, side: number): Sprite {
	const rows = sized(art, side).map((row) => lengthened(row, side, length));
	if (direction === 'horizontal') return rows;
	return [...rows[0]].map((_, x) => rows.map((row) => row[x]).join('')).reverse();
}

export function wordSprite(word: string): Sprite {
	return letters.A.map((_, y) => [...word].map((letter) => letters[letter][y]).join('.'));
}

/** Visits each pixel that is not see-through. */
export function eachPixel(sprite: Sprite, visit: (x: number, y: number, ink: string) => void): void {
	for (const [y, row] of sprite.entries()) for (let x = 0; x < row.length; x++) if (row[x] !== '.') visit(x, y, row[x]);
}

/** Gives a number from 0 up to 1. It is always the same for the same place, so that a picture stays still. */
export function noise(x: number, y: number): number {
	return Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;
}
