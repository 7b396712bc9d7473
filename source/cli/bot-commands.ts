import { type Command, Option } from 'commander';
import { accept, type Result, refuse } from '../engine/result.js';
import type { ArenaFlags } from './bots/arena.js';
import type { CompareFlags } from './bots/compare.js';
import type { RunFlags } from './bots/long-run.js';
import type { NewBotFlags } from './bots/new-bot.js';
import { addJsonFlag, countUpTo, parseJobs, subcommand } from './declare.js';
import { addDisplayFlags } from './display.js';
import { addRuleFlags, argument, hasRuleFlags, type RuleFlags, rulesFrom } from './rule-flags.js';
import type { WatchFlags } from './watch.js';

const load = (): Promise<typeof import('./bots/index.js')> => import('./bots/index.js');

const fieldHelp = `
Each may also be a folder of bots, or be given a name with NAME=BOT.`;

/** Declares the commands for those who write bots and run tournaments. */
export function addBotCommands(program: Command): void {
	subcommand(program, 'new-bot <name>', 'write a small working bot to start from')
		.addOption(new Option('--lang <language>', '(default: js)').choices(['js', 'ruby', 'python']))
		.addOption(new Option('--protocol <n>', '1 plays classic rules, and 2 any (default: 1)').choices(['1', '2']))
		.action(async (name: string, flags: NewBotFlags) => (await load()).newBot(name, flags));

	addRuleFlags(addTrialFlags(subcommand(program, 'check <bots...>', 'play each bot, and say what is wrong with it')))
		.addHelpText('afterAll', fieldHelp)
		.action(async (bots: string[], flags: RunFlags & RuleFlags) => (await load()).check(bots, rulesFrom(flags), flags));

	const compare = subcommand(program, 'compare <first> <second>', 'find out which of two bots is stronger');
	addRunFlags(compare, 'the most games to play (default: 4000)').option(
		'--all',
		'play all of --games, for a narrow interval',
	);
	addRuleFlags(compare.option('--own-fleets', 'let each place its fleet, so that hiding counts too')).action(
		async (first: string, second: string, flags: CompareFlags & RuleFlags) =>
			(await load()).compare([first, second], rulesFrom(flags), flags),
	);

	const watch = addBotFlags(subcommand(program, 'watch <bots...>', 'show a game between bots as it is played'));
	addDisplayFlags(addRuleFlags(watch)).action(async (bots: string[], flags: WatchFlags) =>
		(await import('./watch.js')).watch(bots, flags),
	);

	const arena = subcommand(program, 'arena <bots...>', 'rank bots in a tournament');
	addRunFlags(arena, 'games in each pairing (default: 100)')
		.option('--gauntlet', 'the first bot against each of the others')
		.option('--skip-broken', "play on without the bots that can't play")
		.option('--resume', 'go on with the tournament in --out');
	addRuleFlags(arena)
		.addHelpText('afterAll', fieldHelp)
		.action(async (bots: string[], flags: ArenaFlags & RuleFlags) =>
			(await load()).arena(bots, hasRuleFlags(flags) ? rulesFrom(flags) : undefined, flags),
		);

	const bench = subcommand(program, 'bench <bot>', 'count the shots that a bot needs to sink random fleets');
	addRuleFlags(addRunFlags(bench, 'fleets to sink (default: 1000)')).action(
		async (bot: string, flags: RunFlags & RuleFlags) => (await load()).bench(bot, rulesFrom(flags, 2), flags),
	);
}

function addBotFlags(target: Command): Command {
	return target
		.option('--seed <text>', 'the same seed gives the same result')
		.option('--timeout <seconds>', 'the time allowed for one call (default: 5)', argument(parseSeconds));
}

function addTrialFlags(target: Command): Command {
	return addBotFlags(addJsonFlag(target))
		.option('--jobs <n>', 'games to play at once (default: one a core, up to 8)', argument(parseJobs))
		.option('--trace', 'log every request to an outside bot, and its reply');
}

function addRunFlags(target: Command, games: string): Command {
	return addTrialFlags(target.option('--games <n>', games, argument(countUpTo(100_000_000)))).option(
		'--out <folder>',
		"keep each game's record, and the bots' logs",
	);
}

function parseSeconds(text: string): Result<number> {
	const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
	return seconds > 0 && seconds <= 3600
		? accept(seconds)
		: refuse('bad-text', 'Give a number of seconds above 0, up to 3600.');
}
