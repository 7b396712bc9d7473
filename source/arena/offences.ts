/** How often a bot was disqualified in each way, with the first reason of each kind. */
export type Offences = Record<string, { readonly reason: string; readonly count: number }>;

const mostKinds = 50;

/** Reasons that differ only in a quoted answer or a number are one kind. */
export function addOffence(offences: Offences, reason: string, count = 1): void {
	const exact = `:${reason.replaceAll(/"[^"]*"|\d+/g, '')}`;
	const kind = exact in offences || Object.keys(offences).length < mostKinds ? exact : 'other';
	offences[kind] = { reason: offences[kind]?.reason ?? reason, count: (offences[kind]?.count ?? 0) + count };
}

/** `disqualified` includes the games that were `forfeited` without being played. */
export type OffenceSummary = {
	readonly disqualified: number;
	readonly forfeited: number;
	readonly commonestDisqualification: Offences[string] | null;
};

export function summariseOffences(
	all: readonly { readonly offences: Offences; readonly forfeited: number }[],
): OffenceSummary {
	const merged: Offences = {};
	for (const { reason, count } of all.flatMap(({ offences }) => Object.values(offences)))
		addOffence(merged, reason, count);
	const kinds = Object.values(merged).sort((one, other) => other.count - one.count);
	const forfeited = all.reduce((sum, each) => sum + each.forfeited, 0);
	const disqualified = kinds.reduce((sum, { count }) => sum + count, forfeited);
	return { disqualified, forfeited, commonestDisqualification: kinds[0] ?? null };
}
