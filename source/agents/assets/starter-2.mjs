// A Battleship bot for any rules: a view in, an action out. It fires at random, then next to its hits.
// Math.random is seeded from BATTLESHIP_SEED, so a run with --seed can be repeated. You may print.
// For the chance of a hit on each cell: import { oddsFor } from 'battleship-tui';

const shuffled = (items) =>
	items
		.map((item) => [Math.random(), item])
		.sort(([one], [other]) => one - other)
		.map(([, item]) => item);

export default class Starter {
	newGame(_opponentName) {}

	// Give a { row, column, direction, length } for each of rules.ships, or null for a random fleet.
	place(_rules) {
		return null;
	}

	// Rows and columns count from 0. You may also return one of view.legal.moves, or a scan, and are then asked again.
	act(view) {
		const { targets } = view.legal;
		const { seat, shots, cells } = targets.find((it) => view.sides[it.seat].sunk.includes(false)) ?? targets[0];
		const sight = (row, column) => view.sides[seat].marks[row]?.[column]?.sight;
		function promise({ row, column }) {
			if (sight(row, column)) return sight(row, column) === 'ship' ? 2 : -1;
			return Number([-1, 1].some((step) => sight(row + step, column) === 'hit' || sight(row, column + step) === 'hit'));
		}
		const best = shuffled(cells).sort((one, other) => promise(other) - promise(one));
		if (shots > 1) return { type: 'salvo', target: seat, cells: best.slice(0, shots) };
		return { type: 'shoot', target: seat, cell: best[0] };
	}

	// result is 'victory', 'defeat', 'draw' or 'disqualified'. The view shows every fleet.
	gameOver(_result, _disqualificationReason, _view) {}
}
