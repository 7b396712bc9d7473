import pMap from 'p-map';
import { checkBot } from '../../agents/open.js';
import type { EntryList } from '../../arena/class-folder.js';
import type { Entrant } from '../../arena/entrant.js';
import { entryListFrom } from '../../arena/entrants.js';
import { InputError } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { printable } from '../../engine/text.js';
import { warn } from '../output.js';

export const mostBots = 64;

/** Warns of the files that are nobody's entry. */
export function entriesFrom(given: readonly string[], ignored?: string): EntryList {
	const list = entryListFrom(given, ignored);
	const { leftOut } = list;
	const more = leftOut.length > 10 ? `, and ${leftOut.length - 10} more` : '';
	if (leftOut.length > 0) warn(`These hold no bot, and are left out: ${leftOut.slice(0, 10).join(', ')}${more}.`);
	return list;
}

type Options = { readonly rules: Rules; readonly seed: string; readonly timeout: number; readonly jobs: number };

/** Starts each bot once. A bot that can't play comes back with its fault. */
export function loadAll(entrants: readonly Entrant[], { rules, seed, timeout, jobs }: Options): Promise<Entrant[]> {
	async function load(entrant: Entrant): Promise<Entrant> {
		const { bot, name, path } = entrant;
		const fault = bot && (await checkBot(bot, rules, { seed, timeout }, name));
		return fault ? { name, path, fault } : entrant;
	}
	return pMap(entrants, load, { concurrency: jobs });
}

/** Reports every bot that can't play, and ends the command unless they may be skipped. */
export function reportBroken(entrants: readonly Entrant[], isSkipped: boolean): void {
	const faults = entrants.flatMap(({ fault }) => fault ?? []);
	const left = entrants.length - faults.length;
	if (faults.length === 1 && left === 1) throw new InputError(faults[0]);
	const goesOn = faults.length === 0 || (isSkipped && left >= 2);
	for (const fault of faults) process.stderr.write(`${goesOn ? 'warning' : 'error'}: ${printable(fault, 500)}\n`);
	if (goesOn) return;
	const wayOut = left >= 2 ? ', or add --skip-broken to play on without them' : '';
	throw new InputError(`${faults.length} of ${entrants.length} bots cannot play. Run "check" for more${wayOut}.`);
}
