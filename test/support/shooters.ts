// Ways in which a person might shoot, for the coach to be tried against. Its networks were fitted on none of them.
import { density } from '../../source/bots/density.js';
import { hunter } from '../../source/bots/hunter.js';
import { openHits } from '../../source/bots/open-hits.js';
import { randomStrategy } from '../../source/bots/random.js';
import { compass, offset, sameCell } from '../../source/engine/cell.js';
import { shootableCells } from '../../source/engine/legality.js';
import { pick, pickBest } from '../../source/engine/random.js';
import { cellsOf } from '../../source/engine/ship.js';
import { markAt, shipsAfloat, shotsFired } from '../../source/engine/view.js';
import { placementTable } from '../../source/solver/placements.js';

const at = (cell) => ({ type: 'shoot', target: 1, cell });
const untried = (view) => shootableCells(view, 1).filter((cell) => !markAt(view, 1, cell));
const anywhere = (view, random) => at(pick(random, untried(view)));
const byOrder = (rank) => (view, random) => at(pickBest(random, untried(view), (cell) => -rank(cell, view)));

/** How many ways a ship afloat could lie across each cell, in untried water alone. */
function waysIn(view) {
	const { size, ships } = view.rules;
	const ways = new Array(size * size).fill(0);
	for (const ship of shipsAfloat(view, 1)) {
		for (const cells of placementTable(size, ships[ship]).ships.map(cellsOf))
			if (cells.every((cell) => !markAt(view, 1, cell)))
				for (const { row, column } of cells) ways[row * size + column]++;
	}
	return ({ row, column }) => ways[row * size + column];
}

const byRoom = (view, random) => at(pickBest(random, untried(view), waysIn(view)));

function amongRoomiest(view, random) {
	const waysAt = waysIn(view);
	const ranked = untried(view).sort((one, other) => waysAt(other) - waysAt(one));
	return at(pick(random, ranked.slice(0, Math.ceil(ranked.length / 3))));
}

function besideAnyHit(view, random) {
	const near = openHits(view, 1).flatMap((hit) => compass.map((step) => offset(hit, step)));
	const cells = untried(view).filter((cell) => near.some((it) => sameCell(it, cell)));
	return cells.length > 0 ? at(pick(random, cells)) : density.act(view, random);
}

const searching =
	(search, followUp = density.act) =>
	(view, random) =>
		(openHits(view, 1).length > 0 ? followUp : search)(view, random);
const until = (shot, early, late) => (view, random) => (shotsFired(view).length < shot ? early : late)(view, random);
const slipping = (share) => (view, random) => (random.fraction() < share ? anywhere : density.act)(view, random);
export const ring = ({ row, column }, { rules: { size } }) => Math.min(row, column, size - 1 - row, size - 1 - column);
const colour = ({ row, column }) => (row + column) % 2;

const spiral = ({ row, column }, view) => 10 * -ring({ row, column }, view) + Math.atan2(row - 4.5, column - 4.5);

function farFromShots(cell, view) {
	const distances = shotsFired(view).map((it) => Math.hypot(it.cell.row - cell.row, it.cell.column - cell.column));
	return -Math.min(3, ...distances);
}

/** Each fires at seat 1. The account's constants were chosen with these in view. */
export const shooters = {
	density: density.act,
	'hits left until shot 12': until(12, byRoom, density.act),
	'one in ten at random': slipping(0.1),
	'one in four at random': slipping(0.25),
	'a random start of 20': until(20, searching(anywhere), density.act),
	'the roomiest third': searching(amongRoomiest),
	'any cell beside a hit': searching(density.act, besideAnyHit),
	hunter: hunter.act,
	'a chequerboard in order': searching(byOrder((cell) => 100 * colour(cell) + 10 * cell.row + cell.column)),
	'a chequerboard from the rim': searching(byOrder((cell, view) => 100 * colour(cell) + ring(cell, view))),
	'a random search after 25': until(25, density.act, searching(anywhere)),
	'a random search': searching(anywhere),
	'a search in reading order': searching(byOrder(({ row, column }) => 10 * row + column)),
	random: randomStrategy.act,
};

/** These came later, as a check on those constants. */
export const unseenShooters = {
	'density and hunter by turns': (view, random) => pick(random, [density, hunter]).act(view, random),
	'hits left until shot 30': until(30, byRoom, density.act),
	'far from earlier shots': searching(byOrder(farFromShots)),
	'every third diagonal first': searching(byOrder(({ row, column }) => (row + column) % 3)),
	'a chequerboard spiral': searching(byOrder((cell, view) => 1000 * colour(cell) + spiral(cell, view))),
	'a chequerboard, any cell beside a hit': searching(byOrder(colour), besideAnyHit),
	'two in five at random': slipping(0.4),
	'inland first': searching(byOrder((cell, view) => Number(ring(cell, view) === 0))),
	'a random search, any cell beside a hit': searching(anywhere, besideAnyHit),
};
