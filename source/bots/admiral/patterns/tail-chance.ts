/** The chance that independent counts add up to `total` or more. Each distribution gives the chances of 0, 1, 2 and on. */
export function tailChance(distributions: readonly (readonly number[])[], total: number): number {
	let sums = [1];
	for (const chances of distributions) {
		const next = new Array<number>(sums.length + chances.length - 1).fill(0);
		for (const [sum, before] of sums.entries())
			for (const [count, chance] of chances.entries()) next[sum + count] += before * chance;
		sums = next;
	}
	return sums.slice(total).reduce((tail, chance) => tail + chance, 0);
}

export function binomialTail(chance: number, tries: number, count: number): number {
	return tailChance(new Array(tries).fill([1 - chance, chance]), count);
}
