// Admiral at its worst: against opponents that have studied it.
import { lessLuck, reportGames, reportMatches, trial } from './pool.js';

export async function hiding() {
	for (const [name, games] of [
		['classic', 600],
		['salvo', 600],
		['russian', 5000],
		['quick', 1000],
		['classic, no touching', 400],
		['8x8, ships of 4, 3, 2', 600],
	]) {
		// Luck is measured by the solver's odds, which are too rough for russian.
		const options = { name, games: games / 2, measuresLuck: name !== 'russian' };
		for (const [hider, fleets] of [
			['density', 'uniform'],
			['admiral', "admiral's"],
		]) {
			const runs = await trial('fittedShots', 2, { ...options, hider });
			reportGames(`${name}, ${fleets} fleets`, await lessLuck(runs), 'shots');
		}
	}
}

export async function opponents() {
	const searches = await trial('worstFleet', 2);
	for (const { name, shots } of searches) reportGames(`worst fleet found: ${name}`, [shots], 'shots', 'at most 55');
	const total = ({ shots }) => shots.reduce((sum, it) => sum + it);
	const [{ fleet: worst }] = searches.sort((one, other) => total(other) - total(one));

	for (const { opponent, adapts } of (await trial('opponentList', 1))[0]) {
		for (const [games, matches] of [...(adapts ? [] : [[1, 400]]), [10, 40], [100, 5]]) {
			const wins = await trial('matchAgainst', matches, { opponent, worst, games });
			reportMatches(`${opponent}, matches of ${games}`, wins, '%', 'at least 50');
		}
	}
}
