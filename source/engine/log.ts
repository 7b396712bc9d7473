/** An immutable list that grows at its end. It is kept in pages so that appending doesn't copy a whole long game. */
export type Log<Entry> = { readonly pages: readonly (readonly Entry[])[]; readonly open: readonly Entry[] };

const pageSize = 16;

export const emptyLog: Log<never> = { pages: [], open: [] };

export function append<Entry>({ pages, open }: Log<Entry>, entry: Entry): Log<Entry> {
	if (open.length === pageSize) return { pages: [...pages, open], open: [entry] };
	// A spread would allocate twice, and this runs several times for every shot.
	const longer = new Array<Entry>(open.length + 1);
	for (let index = 0; index < open.length; index++) longer[index] = open[index];
	longer[open.length] = entry;
	return { pages, open: longer };
}

export function lengthOf(log: Log<unknown>): number {
	return log.pages.length * pageSize + log.open.length;
}

/** The entries in order, leaving out the first `from`. */
export function entriesOf<Entry>(log: Log<Entry>, from = 0): Entry[] {
	const skipped = Math.min(Math.floor(from / pageSize), log.pages.length);
	return ([] as Entry[]).concat(...log.pages.slice(skipped), log.open).slice(from - skipped * pageSize);
}

/** Up to `count` of the newest entries, oldest first. */
export function latestOf<Entry>(log: Log<Entry>, count: number): Entry[] {
	return entriesOf(log, Math.max(0, lengthOf(log) - count));
}

export function lastOf<Entry>(log: Log<Entry>): Entry | undefined {
	return log.open.at(-1);
}
