/** Measures of a shot's luck. Each is what happened less its chance, so that it averages 0 whatever the shot was. */
export function luckOf({ unfoundShips, savings, odds, sinking, damaged }, cell, isHit, found, sank) {
	const sum = (weigh) =>
		unfoundShips.reduce(
			(total, ship, place) => total + ((ship.ship === found) - ship.firstHitOdds[cell]) * weigh(ship, place),
			0,
		);
	const net = ({ table, firstHitOdds }) =>
		firstHitOdds.reduce((cells, chance) => cells + (chance > 0), 0) / table.length;
	return [
		isHit - odds[cell],
		sank - sinking[cell],
		(isHit - odds[cell]) * odds[cell],
		damaged > 0.5 ? sum(() => 1) : 0,
		sum(() => 1),
		sum((_, place) => savings[place]),
		sum(({ searchLength }) => searchLength),
		sum((ship, place) => (savings[place] / ship.searchLength) * net(ship)),
		sum(({ table }) => table.length),
		sum((_, place) => (unfoundShips.length === 1 ? savings[place] : 0)),
	];
}
