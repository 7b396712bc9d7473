import { type Action, cellsFiredAt, fireAt, isFire } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import { letterOf } from '../engine/notation.js';
import type { GameRecord } from '../engine/record.js';
import type { Rules } from '../engine/rules.js';

/**
 * A record in a tenth of the room, so that a page can hold a whole tournament. A cell is two letters. A ship is its
 * cell and `h` or `v`. A shot or a salvo is its target and its cells, and those in a row are joined. Other actions
 * are rare, and stay as they are.
 */
export type PackedGame = {
	readonly names?: readonly string[];
	readonly fleets: readonly (readonly string[])[];
	readonly actions: readonly (string | Action)[];
};

/** The games of one match. A game is null if its record could not be read. */
export type PackedMatch = {
	readonly rules: Rules;
	readonly games: readonly { readonly file: string; readonly game: PackedGame | null }[];
};

const packCell = ({ row, column }: Cell): string => letterOf(row) + letterOf(column);

const unpackCell = (text: string): Cell => ({ row: text.charCodeAt(0) - 65, column: text.charCodeAt(1) - 65 });

export function packGame({ names, fleets, actions }: GameRecord): PackedGame {
	const packed: (string | Action)[] = [];
	for (const action of actions) {
		if (!isFire(action)) packed.push(action);
		else {
			const earlier = typeof packed.at(-1) === 'string' ? packed.pop() : '';
			packed.push(`${earlier}${action.target}${cellsFiredAt(action).map(packCell).join('')}`);
		}
	}
	return {
		names,
		fleets: fleets.map((fleet) => fleet.map((ship) => packCell(ship) + ship.direction[0])),
		actions: packed,
	};
}

function unpackFiring(text: string): Action[] {
	return text.split(/(?=\d)/).map((it) => fireAt(Number(it[0]), (it.match(/[A-Z]{2}/g) ?? []).map(unpackCell)));
}

export function unpackGame(rules: Rules, { names, fleets, actions }: PackedGame): GameRecord {
	return {
		version: 1,
		rules,
		names,
		humans: [],
		fleets: fleets.map((fleet) =>
			fleet.map((text, ship) => ({
				...unpackCell(text),
				direction: text.endsWith('h') ? 'horizontal' : 'vertical',
				length: rules.ships[ship],
			})),
		),
		actions: actions.flatMap((it) => (typeof it === 'string' ? unpackFiring(it) : it)),
	};
}
