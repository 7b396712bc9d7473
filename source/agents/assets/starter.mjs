// A Battleship bot. It fires at random, then next to its hits. Any method may be async, and you may print.
// Math.random is seeded from BATTLESHIP_SEED, so a run with --seed can be repeated.
const rows = 'ABCDEFGHIJ';

const shuffled = (items) =>
	items
		.map((item) => [Math.random(), item])
		.sort(([one], [other]) => one - other)
		.map(([, item]) => item);

export default class Starter {
	// One instance plays a whole match, so reset here whatever belongs to one game.
	newGame(_opponentName) {
		this.untried = shuffled([...rows].flatMap((row) => [...rows].map((_, column) => row + (column + 1))));
		this.freeRows = shuffled([...rows]);
	}

	carrierPlacement() {
		return this.place(5);
	}
	battleshipPlacement() {
		return this.place(4);
	}
	destroyerPlacement() {
		return this.place(3);
	}
	submarinePlacement() {
		return this.place(3);
	}
	patrolshipPlacement() {
		return this.place(2);
	}

	// Each ship has a row to itself, so none can overlap.
	place(length) {
		return `${this.freeRows.pop()}${1 + Math.floor(Math.random() * (11 - length))} horizontal`;
	}

	nextTarget() {
		return this.untried.shift();
	}

	// shipSunk is null, or a name such as 'carrier'.
	targetResult(coordinates, wasHit, shipSunk) {
		if (!wasHit || shipSunk) return;
		const distance = (cell) =>
			Math.abs(rows.indexOf(cell[0]) - rows.indexOf(coordinates[0])) + Math.abs(cell.slice(1) - coordinates.slice(1));
		this.untried.sort((one, other) => (distance(other) === 1) - (distance(one) === 1));
	}

	enemyTargeting(_coordinates) {}

	// result is 'victory', 'defeat' or 'disqualified'.
	gameOver(_result, _disqualificationReason) {}
}
