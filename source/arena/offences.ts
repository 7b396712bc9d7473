/** How often a bot was disqualified in each way, with the first reason of each kind. */
export type Offences = Record<string, { readonly reason: string; readonly count: number }>;

const mostKinds = 50;

/** Reasons that differ only in a quoted answer or a number are one kind. */
export function addOffence(offences: Offences, reason: string, count = 1): void {
	const exact = `:${reason.replaceAll(/"[^"]*"|\d+/g, '')}`;
	const kind = exact in offences || Object.keys(offences).length < mostKinds ? exact : 'other';
	offences[kind] = { reason: offences[kind]?.reason ?? reason, count: (offences[kind]?.count ?? 0) + count };
}

export type OffenceSummary = { disqualified: number; commonestDisqualification: Offences[string] | null };

export function summariseOffences(all: readonly Offences[]): OffenceSummary {
	const merged: Offences = {};
	for (const { reason, count } of all.flatMap(Object.values)) addOffence(merged, reason, count);
	const kinds = Object.values(merged).sort((one, other) => other.count - one.count);
	const disqualified = kinds.reduce((sum, { count }) => sum + count, 0);
	return { disqualified, commonestDisqualification: kinds[0] ?? null };
}
