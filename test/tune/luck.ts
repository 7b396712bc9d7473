/** Measures of a shot's luck. Each is what happened less its chance, so that it averages 0 whatever the shot was. */
export function luckOf({ size, unfoundShips, savings, odds, sinking, damaged }, { cell, number, isHit, found, sank }) {
	const isDamaged = Number(damaged > 0.5);
	const isLast = Number(unfoundShips.length === 1);
	const allUnfound = unfoundShips.reduce((sum, { unfound }) => sum + unfound, 0);
	const beside = [cell % size > 0 && cell - 1, cell % size < size - 1 && cell + 1, cell - size, cell + size];
	const room = beside.filter((near) => odds[near] > 0).length;

	/** Whatever may bear on how many shots it is worth to find this ship here and now. */
	function worthsOf({ table: { length }, firstHitOdds, searchLength, unfound }, saving) {
		const cellsToTry = firstHitOdds.reduce((cells, chance) => cells + (chance > 0), 0) / length;
		const others = allUnfound - unfound;
		const isShort = Number(length <= 2);
		const alone = [1, isDamaged, searchLength, cellsToTry, length, number, others, isShort, room];
		const withSaving = [1, isDamaged, searchLength, length, number, others, isShort, isLast, unfound, saving];
		return [
			...alone,
			...withSaving.map((it) => it * saving),
			(saving / searchLength) * cellsToTry,
			saving * isShort * others,
			searchLength * others,
			room * isLast,
		];
	}

	const finds = new Array(23).fill(0);
	for (const [place, ship] of unfoundShips.entries()) {
		const surprise = (ship.ship === found) - ship.firstHitOdds[cell];
		for (const [kind, worth] of worthsOf(ship, savings[place]).entries()) finds[kind] += surprise * worth;
	}
	return [isHit - odds[cell], sank - sinking[cell], (isHit - odds[cell]) * odds[cell], ...finds];
}

/** The sums over a game. Each analysis is of the position before that shot, by the odds that the fleet was drawn from. */
export function luckIn(analyses, shots) {
	return shots
		.map((shot, number) => luckOf(analyses[number], shot))
		.reduce((sums, luck) => sums.map((sum, kind) => sum + luck[kind]));
}
