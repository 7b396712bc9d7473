/**
 * An immutable list that grows at its end without copying. The newest entries are a chain, which is closed into a page
 * before it grows so deep that JSON or a structured clone would overflow the stack.
 */
export type Log<Entry> = {
	readonly pages: readonly (readonly Entry[])[];
	readonly chain: Link<Entry> | null;
	readonly length: number;
};

type Link<Entry> = { readonly entry: Entry; readonly before: Link<Entry> | null };

const pageSize = 64;

export const emptyLog: Log<never> = { pages: [], chain: null, length: 0 };

export function append<Entry>({ pages, chain, length }: Log<Entry>, entry: Entry): Log<Entry> {
	return chain && length % pageSize === 0
		? { pages: [...pages, unchained(chain)], chain: { entry, before: null }, length: length + 1 }
		: { pages, chain: { entry, before: chain }, length: length + 1 };
}

function unchained<Entry>(chain: Link<Entry> | null, most = pageSize): Entry[] {
	const entries: Entry[] = [];
	for (let link = chain; link && entries.length < most; link = link.before) entries.push(link.entry);
	return entries.reverse();
}

export function entriesOf<Entry>(log: Log<Entry>, from = 0): Entry[] {
	if (from >= log.pages.length * pageSize) return unchained(log.chain, log.length - from);
	const skipped = Math.floor(from / pageSize);
	return ([] as Entry[]).concat(...log.pages.slice(skipped), unchained(log.chain)).slice(from - skipped * pageSize);
}

/** Up to `count` of the newest entries, oldest first. */
export function latestOf<Entry>(log: Log<Entry>, count: number): Entry[] {
	return entriesOf(log, Math.max(0, log.length - count));
}

export function lastOf<Entry>(log: Log<Entry>): Entry | undefined {
	return log.chain?.entry;
}
