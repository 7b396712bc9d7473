/** Measures of a shot's luck. Each is what happened less its chance, so that it averages 0 whatever the shot was. */
export function luckOf({ quarries, savings, odds, sinking, damaged }, cell, isHit, found, sank) {
	const sum = (weigh) =>
		quarries.reduce(
			(total, quarry, place) => total + ((quarry.ship === found) - quarry.heat[cell]) * weigh(quarry, place),
			0,
		);
	const net = ({ chart, heat }) => heat.reduce((cells, chance) => cells + (chance > 0), 0) / chart.length;
	return [
		isHit - odds[cell],
		sank - sinking[cell],
		(isHit - odds[cell]) * odds[cell],
		damaged > 0.5 ? sum(() => 1) : 0,
		sum(() => 1),
		sum((_, place) => savings[place]),
		sum(({ horizon }) => horizon),
		sum((quarry, place) => (savings[place] / quarry.horizon) * net(quarry)),
		sum(({ chart }) => chart.length),
		sum((_, place) => (quarries.length === 1 ? savings[place] : 0)),
	];
}
