import { type Accepted, accept, type Result, refuse } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { type Knowledge, shipsAfloat } from '../engine/view.js';
import { impossibility, isPossible, nothingKnown, realOpponent, withShot, withShotUnchecked } from './adviser.js';
import { atLine, type LineRefusal, parseShotFile, type ShotFile } from './shot-file.js';
import { shipChoices, shortDestroyer, type WrittenShot } from './shot-line.js';

export type ShotList = {
	/** What was known after each shot. */
	readonly history: readonly Knowledge[];
	readonly knowledge: Knowledge;
	/** The length that "destroyer" was taken for, unless only the rules' own fits. */
	readonly destroyer?: { readonly length: 2 | 3; readonly isCertain: boolean };
	readonly hasCyrillicRows: boolean;
	readonly warnings: ShotFile['warnings'];
};

type ListedShot = { readonly number: number; readonly call: WrittenShot; readonly known: Knowledge };

/** Reads a list of shots, such as `E5 miss` and `E7 sunk destroyer`, that follows what is known already. */
export function readShotList(
	rules: Rules,
	text: string,
	earlier: Knowledge = nothingKnown(rules),
): Accepted<ShotList> | LineRefusal {
	const file = parseShotFile(rules, text);
	const { shots, warnings } = file;
	function listOf(history: readonly Knowledge[], destroyer?: ShotList['destroyer']): Accepted<ShotList> {
		const hasCyrillicRows = shots.some(({ row }) => /\p{sc=Cyrillic}/u.test(row));
		return accept({ history, knowledge: history.at(-1) ?? earlier, destroyer, hasCyrillicRows, warnings });
	}
	const long = historyOf(earlier, file);
	// A boxed game whose destroyer has 2 cells has a cruiser, and no patrol boat.
	const names = shots.map(({ name }) => name);
	if (!shots.some(({ isDestroyer }) => isDestroyer) || names.includes(shortDestroyer.name))
		return long.ok ? listOf(long.value) : long;
	const short = historyOf(earlier, {
		...file,
		shots: shots.map((it) => (it.isDestroyer ? { ...it, ...shortDestroyer } : it)),
	});
	if (short.ok && (!long.ok || names.includes('cruiser')))
		return listOf(short.value, { length: 2, isCertain: !long.ok });
	if (long.ok) return listOf(long.value, short.ok ? { length: 3, isCertain: false } : undefined);
	return !short.ok && short.line > long.line ? short : long;
}

function historyOf(earlier: Knowledge, { shots, fault }: ShotFile): Accepted<Knowledge[]> | LineRefusal {
	const listed: ListedShot[] = [];
	const named = new Map<string, number>();
	let known = earlier;
	for (const shot of shots) {
		const ship = shipMeant(known, shot, named);
		if (!ship.ok) return firstImpossible(listed) ?? atLine(shot.line, ship.message);
		const call = { ...shot, ship: ship.value };
		const next = withShotUnchecked(known, call);
		if (!next.ok) return firstImpossible(listed) ?? atLine(shot.line, next.message);
		known = next.value;
		listed.push({ number: shot.line, call, known });
	}
	return firstImpossible(listed) ?? fault ?? accept(listed.map((it) => it.known));
}

function firstImpossible(listed: readonly ListedShot[]): LineRefusal | null {
	if (listed.length === 0 || isPossible(listed[listed.length - 1].known)) return null;
	// Answers only ever rule layouts out, so halving finds the first that leaves none.
	let [low, high] = [0, listed.length - 1];
	while (low < high) {
		const middle = (low + high) >> 1;
		if (isPossible(listed[middle].known)) low = middle + 1;
		else high = middle;
	}
	const { number, known, call } = listed[low];
	const wayOut = call.answer === 'sunk' ? ' If its length differs on your box, give that, as in "sunk 2".' : '';
	return atLine(number, impossibility(known, call, call.name !== null) + wayOut);
}

/**
 * Ships of one length can't be told apart until they are named, so a new name takes any of them that is still free, and
 * keeps it in `named`. Without a name, the answers so far must leave no choice that matters.
 */
function shipMeant(known: Knowledge, line: WrittenShot, named: Map<string, number>): Result<number | null> {
	const { rules } = known;
	const { ship, name, answer } = line;
	if (ship === null && answer !== 'sunk') return accept(null);
	const afloat = shipsAfloat(known, realOpponent).filter(
		(it) => ship === null || rules.ships[it] === rules.ships[ship],
	);
	if (ship !== null && afloat.length === 0) return accept(named.get(name ?? '') ?? ship);
	const isFree = (it: number): boolean => ![...named.values()].includes(it);
	// Some boxed games call both ships of length 3 cruisers.
	const isSecondCruiser = name === 'cruiser' && named.has(name) && !afloat.includes(named.get(name) as number);
	if (ship !== null && name !== null && !isSecondCruiser) {
		const meant = named.get(name) ?? [ship, ...afloat].find((it) => afloat.includes(it) && isFree(it));
		if (meant === undefined)
			return refuse('bad-ship', `Every ship of length ${rules.ships[ship]} has sunk, or has another name.`);
		named.set(name, meant);
		return accept(meant);
	}
	const isAlike = (one: number, other: number): boolean =>
		answer === 'sunk' && rules.ships[one] === rules.ships[other] && isFree(one) && isFree(other);
	const choices = afloat.filter((it, place) => !afloat.slice(0, place).some((other) => isAlike(it, other)));
	const fitting = choices.length > 1 ? choices.filter((it) => withShot(known, { ...line, ship: it }).ok) : choices;
	if (fitting.length === 1) return accept(fitting[0]);
	if (ship !== null && fitting.length === 0) return accept(choices[0]);
	const hint = ship === null ? shipChoices(rules) : `Several have that length, so give its name.`;
	return refuse('bad-ship', `Say which ship ${answer === 'sunk' ? 'sank' : 'was hit'}. ${hint}`);
}
