/** Two bots, by their places among the entrants, the earlier one first. */
export type Pairing = readonly [first: number, second: number];

/** Pairs all bots by the circle method. Each plays once a round, so a stopped run has treated all alike. */
export function roundRobin(bots: readonly number[]): Pairing[] {
	const circle: (number | null)[] = bots.length % 2 === 0 ? [...bots] : [null, ...bots];
	const pairings: Pairing[] = [];
	for (let round = 1; round < circle.length; round++) {
		for (let place = 0; place < circle.length / 2; place++) {
			const [one, other] = [circle[place], circle[circle.length - 1 - place]];
			if (one !== null && other !== null) pairings.push([Math.min(one, other), Math.max(one, other)]);
		}
		circle.splice(1, 0, circle.pop() ?? null);
	}
	return pairings;
}

export function gauntlet([first, ...others]: readonly number[]): Pairing[] {
	return others.map((other) => [first, other]);
}

/** The number in a contest's file names. It doesn't depend on the order of play, or on later entrants. */
export function numberOf([first, second]: Pairing): number {
	return (second * (second - 1)) / 2 + first + 1;
}
