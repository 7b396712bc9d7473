import { join, resolve } from 'node:path';
import type { BotSpec } from '../../agents/spec.js';
import type { ContestPlan } from '../../arena/contest.js';
import { stop } from '../../arena/counters.js';
import type { Entrant } from '../../arena/entrant.js';
import { fingerprintOf } from '../../arena/fingerprint.js';
import { runInThreads } from '../../arena/pool.js';
import { gauntlet, numberOf, type Pairing, roundRobin } from '../../arena/schedule.js';
import { type PlayedContest, standingsOf } from '../../arena/standings.js';
import { InputError } from '../../engine/result.js';
import { type Rules, ruleSets, sameRules } from '../../engine/rules.js';
import { counted, printable } from '../../engine/text.js';
import type { TournamentHeader } from '../../storage/tournament-file.js';
import { print, warn } from '../output.js';
import { entriesFrom, loadAll, mostBots, reportBroken } from './entry-list.js';
import { type RunFlags, reportWriteFailure, withDefaults, withProgress } from './long-run.js';
import { reports } from './standings-files.js';
import { standingsLines } from './standings-text.js';
import type { Tournament, TournamentResult } from './tournament.js';
import { TournamentFolder } from './tournament-folder.js';

export type ArenaFlags = RunFlags & {
	readonly gauntlet?: boolean;
	readonly skipBroken?: boolean;
	readonly resume?: boolean;
};

type TournamentSettings = Omit<TournamentHeader, 'version' | 'bots'>;

type DueContest = Pick<PlayedContest, 'number' | 'names'> & { readonly pairing: Pairing };

/** `rules` is left out if no flag gave any. */
export async function arena(given: readonly string[], rules: Rules | undefined, flags: ArenaFlags): Promise<void> {
	const { out, resume = false } = flags;
	if (resume && out === undefined) throw new InputError('--resume needs --out, with the folder of the tournament.');
	const { entrants: found, blanks } = entriesFrom(given, out && resolve(out));
	for (const { fault = '' } of blanks) warn(fault);
	if (found.length < 2 || found.length > mostBots) {
		const example = found.length < 2 ? 'as in "battleship-tui arena alpha hunter"' : `and these are ${found.length}`;
		throw new InputError((found.length === 1 && found[0].fault) || `An arena needs 2 to ${mostBots} bots, ${example}.`);
	}
	const folder = out === undefined ? null : new TournamentFolder(out, resume);
	const settings = settingsFrom(rules, flags, folder?.earlier?.header);
	const { jobs } = withDefaults(flags);
	// Fingerprints are taken before any bot has run, since a bot may write files of its own.
	const fingerprints = fingerprintsOf(found, out);
	const entrants = await loadAll(found, { ...settings, jobs });
	if (settings.gauntlet && entrants[0].fault) throw new InputError(entrants[0].fault);
	reportBroken(entrants, settings.skipBroken === true);

	const playing = entrants.filter(({ bot }) => bot);
	const bots = fingerprints.filter(({ name }) => playing.some((entrant) => entrant.name === name));
	const { kept = [], changed = [] } = folder?.begin({ version: 1, ...settings, bots }, reports) ?? {};
	const { done, due } = planContests(entrants, settings, kept);
	if (resume) {
		const again = changed.length > 0 ? ` Changed, and so playing again: ${printable(changed.join(', '), 400)}.` : '';
		process.stderr.write(
			`Resuming with ${done.length} of ${counted(done.length + due.length, 'pairing')} done.${again}\n`,
		);
	}

	const extent = { games: (done.length + due.length) * settings.games, done: done.length * settings.games };
	const { value: parts, interrupted } = await withProgress(extent, flags, (counters) => {
		if (folder?.failure) stop(counters);
		const plans = due.map(
			({ pairing, ...contest }): ContestPlan => ({
				...settings,
				bots: pairing.map((index) => entrants[index].bot as BotSpec),
				names: contest.names,
				seed: `${settings.seed}/${pairing.join('-')}`,
				out: { prefix: folder && join(out as string, folder.prefixOf(contest)), isTraced: flags.trace === true },
				counters,
			}),
		);
		const specs = plans.flatMap((plan) => plan.bots);
		return runInThreads('playContest', plans, jobs, specs, ({ result, writeFailure }, index) => {
			const { number, names } = due[index];
			if (result.games === settings.games && !writeFailure) folder?.add({ number, names, ...result });
			if (folder?.failure) stop(counters);
		});
	});

	folder?.end(fingerprintsOf(playing, out));
	const contests = [
		...done,
		...parts.map(({ result }, at) => ({ number: due[at].number, names: due[at].names, ...result })),
	];
	const failure = parts.find(({ writeFailure }) => writeFailure)?.writeFailure ?? folder?.failure;
	const result: TournamentResult = {
		games: contests.reduce((sum, { games }) => sum + games, 0),
		seed: settings.seed,
		interrupted: interrupted || failure !== undefined,
		rules: settings.rules,
		standings: standingsOf(playing, contests),
		skipped: [...entrants, ...blanks].flatMap(({ name, path, fault }) =>
			fault ? [{ name, path, reason: fault }] : [],
		),
	};
	const tournament: Tournament = {
		result,
		contests,
		games: settings.games,
		champion: settings.gauntlet ? entrants[0].name : null,
	};
	const written =
		folder && !failure ? reports.map((report) => folder.writeReport(report, report.make(tournament, folder))) : [];
	print(flags.json, result, () => standingsLines(tournament, folder?.failure ? undefined : written.at(-1)));
	if (interrupted && folder) process.stderr.write('Add --resume to the same command to go on.\n');
	await reportWriteFailure('The arena', flags, failure ?? folder?.failure);
}

function fingerprintsOf(entrants: readonly Entrant[], out: string | undefined): TournamentHeader['bots'] {
	return entrants.flatMap(({ name, bot }) => (out && bot ? [{ name, ...fingerprintOf(bot, resolve(out)) }] : []));
}

/** A resumed tournament keeps its settings, since games played under other settings would not be comparable. */
function settingsFrom(rules: Rules | undefined, flags: ArenaFlags, earlier?: TournamentSettings): TournamentSettings {
	if (!earlier) {
		const { seed, timeout } = withDefaults(flags);
		return {
			seed,
			games: flags.games ?? 100,
			rules: rules ?? ruleSets.classic,
			timeout,
			gauntlet: flags.gauntlet ?? false,
			skipBroken: flags.skipBroken,
		};
	}
	const wayOut = 'Leave that out to go on with it, or leave out --resume to begin another.';
	if (rules && !sameRules(rules, earlier.rules)) throw new InputError(`This tournament has other rules. ${wayOut}`);
	for (const flag of ['seed', 'games', 'timeout', 'gauntlet'] as const) {
		if (flags[flag] === undefined || flags[flag] === earlier[flag]) continue;
		const was = flag === 'gauntlet' ? 'no --gauntlet' : `--${flag} ${earlier[flag]}`;
		throw new InputError(`This tournament began with ${was}, and the command differs. ${wayOut}`);
	}
	const { seed, games, timeout, gauntlet } = earlier;
	return { seed, games, rules: earlier.rules, timeout, gauntlet, skipBroken: flags.skipBroken ?? earlier.skipBroken };
}

function planContests(
	entrants: readonly Entrant[],
	settings: TournamentSettings,
	kept: readonly PlayedContest[],
): { done: PlayedContest[]; due: DueContest[] } {
	const keyOf = (names: readonly string[]): string => JSON.stringify(names.toSorted());
	const finished = new Map(kept.map((contest) => [keyOf(contest.names), contest]));
	const taken = new Set(kept.map(({ number }) => number));
	const playing = entrants.flatMap(({ bot }, index) => (bot ? [index] : []));
	const done: PlayedContest[] = [];
	const due: DueContest[] = [];
	for (const pairing of (settings.gauntlet ? gauntlet : roundRobin)(playing)) {
		const names = pairing.map((index) => entrants[index].name);
		const earlier = finished.get(keyOf(names));
		if (earlier) {
			done.push(earlier);
			continue;
		}
		let number = numberOf(pairing);
		while (taken.has(number)) number++;
		taken.add(number);
		due.push({ number, names, pairing });
	}
	return { done, due };
}
