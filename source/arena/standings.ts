import { type OffenceSummary, summariseOffences } from './offences.js';
import type { PairingResult } from './pairing.js';

export type Pairing = readonly [first: number, second: number];

export type Standing = OffenceSummary & {
	readonly name: string;
	readonly wins: number;
	/** Disqualifications included. */
	readonly losses: number;
	readonly winRate: number;
	/** The 95% Wilson interval of the win rate. */
	readonly interval: readonly [number, number];
	/** Games won against each other bot, by name. */
	readonly winsAgainst: Readonly<Record<string, number>>;
};

export function roundRobin(count: number): Pairing[] {
	return Array.from({ length: count }, (_, second) =>
		Array.from({ length: second }, (_each, first): Pairing => [first, second]),
	).flat();
}

/** Best first. */
export function standingsOf(
	names: readonly string[],
	pairings: readonly Pairing[],
	results: readonly PairingResult[],
): Standing[] {
	const standings = names.map((name, place): Standing => {
		const matches = pairings.flatMap((pairing, match) => {
			const side = pairing.indexOf(place);
			const { wins, offences } = results[match];
			return side < 0
				? []
				: [{ opponent: names[pairing[1 - side]], won: wins[side], lost: wins[1 - side], offences: offences[side] }];
		});
		const wins = matches.reduce((sum, { won }) => sum + won, 0);
		const losses = matches.reduce((sum, { lost }) => sum + lost, 0);
		return {
			name,
			wins,
			losses,
			...summariseOffences(matches.map(({ offences }) => offences)),
			winRate: wins / Math.max(1, wins + losses),
			interval: wilsonInterval(wins, wins + losses),
			winsAgainst: Object.fromEntries(matches.map(({ opponent, won }) => [opponent, won])),
		};
	});
	return standings.sort((one, other) => other.winRate - one.winRate);
}

/** Unlike the usual interval, this one stays honest at 0% and 100%. */
export function wilsonInterval(wins: number, games: number): [number, number] {
	if (games === 0) return [0, 1];
	const z = 1.96;
	const centre = (wins + (z * z) / 2) / (games + z * z);
	const spread = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
	return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
