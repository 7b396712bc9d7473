/** How often a bot was disqualified in each way, with the first reason of each kind. */
export type Violations = Record<string, { readonly reason: string; readonly count: number }>;

const mostKinds = 50;

/** Reasons that differ only in a quoted answer or a number count as one kind. */
export function addViolation(violations: Violations, reason: string, count = 1): void {
	const exact = `:${reason.replaceAll(/"[^"]*"|\d+/g, '')}`;
	const kind = exact in violations || Object.keys(violations).length < mostKinds ? exact : 'other';
	violations[kind] = { reason: violations[kind]?.reason ?? reason, count: (violations[kind]?.count ?? 0) + count };
}

/** `disqualified` includes the games that were `forfeited` without being played. */
export type ViolationSummary = {
	readonly disqualified: number;
	readonly forfeited: number;
	readonly commonestDisqualification: Violations[string] | null;
};

export function summariseViolations(
	all: readonly { readonly offences: Violations; readonly forfeited: number }[],
): ViolationSummary {
	const merged: Violations = {};
	for (const { reason, count } of all.flatMap(({ offences }) => Object.values(offences)))
		addViolation(merged, reason, count);
	const kinds = Object.values(merged).sort((one, other) => other.count - one.count);
	const forfeited = all.reduce((sum, each) => sum + each.forfeited, 0);
	const disqualified = kinds.reduce((sum, { count }) => sum + count, forfeited);
	return { disqualified, forfeited, commonestDisqualification: kinds[0] ?? null };
}
