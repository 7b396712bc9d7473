import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { parseCount } from '../engine/notation.js';
import { accept, type Result, refuse } from '../engine/result.js';
import { printable } from '../engine/text.js';
import type { NetworkRequest } from '../modes/start.js';
import { parseDate } from '../storage/dates.js';
import type { AdviseFlags } from './advise.js';
import { addBotCommands } from './bot-commands.js';
import type { ReviewFlags } from './bots/review-games.js';
import { addJsonFlag, type JsonFlag, parseJobs, subcommand } from './declare.js';
import { addDisplayFlags, type DisplayFlags, runFrontEnd } from './display.js';
import type { PlayFlags } from './play.js';
import type { RelayFlags } from './relay.js';
import { addRuleFlags, argument, type RuleFlags, rulesFrom } from './rule-flags.js';

type NetworkFlags = DisplayFlags & Omit<NetworkRequest, 'rules' | 'code'>;

/** Declares every command and flag. Each command's code is loaded only when it runs. */
export function makeProgram(): Command {
	const program = new Command(manifest.name)
		.description('Battleship in the terminal. On its own it opens the menu; with flags it starts a game.')
		.version(manifest.version)
		.enablePositionalOptions()
		.helpCommand(false)
		.exitOverride()
		.configureOutput({ outputError: (text, write) => write(usageError(text)) });

	addPlayFlags(program)
		.allowExcessArguments()
		.action(async (flags: PlayFlags) => {
			if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
			await (await import('./play.js')).playOrOpenMenu(flags);
		});

	addPlayFlags(subcommand(program, 'play', 'go straight into a game')).action(async (_, self: Command) =>
		(await import('./play.js')).play(joinedFlags(program.opts(), self.opts())),
	);
	addDisplayFlags(
		subcommand(program, 'daily', "sink today's hidden fleet, the same for everyone").option(
			'--date <YYYY-MM-DD>',
			'play an earlier day',
			argument(parseDate),
		),
	).action((flags: DisplayFlags & { date?: string }) => runFrontEnd({ type: 'daily', date: flags.date }, flags));
	addDisplayFlags(subcommand(program, 'campaign', 'play the missions that lead up to the Admiral')).action(
		(flags: DisplayFlags) => runFrontEnd({ type: 'campaign' }, flags),
	);
	addDisplayFlags(
		subcommand(program, 'puzzle', 'find the best shot, in a run with three lives').option(
			'--practice',
			'work on the fault that costs you most, with no run',
		),
	).action(async (flags: DisplayFlags & { practice?: boolean }) => {
		const weakness = flags.practice ? await (await import('./stats.js')).costliestWeakness() : undefined;
		return runFrontEnd({ type: 'puzzles', weakness }, flags);
	});
	addNetworkFlags(addRuleFlags(subcommand(program, 'host', 'get a code for a friend on another machine'))).action(
		(flags: NetworkFlags & RuleFlags) =>
			runFrontEnd({ type: 'friend', request: { ...flags, rules: rulesFrom(flags, 2) } }, flags),
	);
	addNetworkFlags(subcommand(program, 'join <code...>', "join a friend's game by its four words")).action(
		(words: string[], flags: NetworkFlags) =>
			runFrontEnd({ type: 'friend', request: { ...flags, code: words.join(' ') } }, flags),
	);
	addDisplayFlags(subcommand(program, 'resume', 'continue the game that you played last')).action(
		(flags: DisplayFlags) => runFrontEnd({ type: 'saved-game' }, flags),
	);
	addDisplayFlags(
		subcommand(program, 'replay [file]', 'step through a game with the coach; the last one by default'),
	).action((file: string | undefined, flags: DisplayFlags) => runFrontEnd({ type: 'past-game', file }, flags));
	addJsonFlag(subcommand(program, 'review [file...]', "print the coach's report on a game, or sum up a folder of them"))
		.option('--jobs <n>', 'games to review at once (default: one a core)', argument(parseJobs))
		.action(async (paths: string[], flags: ReviewFlags) => (await import('./review.js')).review(paths, flags));
	addJsonFlag(subcommand(program, 'stats', 'show your rating, results and habits')).action(async (flags: JsonFlag) =>
		(await import('./stats.js')).stats(flags),
	);
	const advise = subcommand(program, 'advise [file]', 'odds and the best shot for a game on a real board');
	const against = new Option('--against <hider>', 'who hid the fleet (default: random, but people on the full screen)');
	advise.addOption(against.choices(['people', 'random']));
	addJsonFlag(addDisplayFlags(addRuleFlags(advise)))
		.addHelpText('after', adviseHelp)
		.action(async (file: string | undefined, flags: AdviseFlags) => (await import('./advise.js')).advise(file, flags));

	addBotCommands(program);

	subcommand(program, 'relay', 'run a relay of your own for host and join')
		.option('--port <n>', '0 takes any free port', argument(parsePort), 4717)
		.option('--listen <address>', '0.0.0.0 lets other machines in', argument(parseAddress), '127.0.0.1')
		.action(async (flags: RelayFlags) => (await import('./relay.js')).relay(flags));
	subcommand(program, 'check-relays [urls...]', 'say which relays work; the usual ones by default').action(
		async (urls: string[]) => (await import('./relay.js')).reportOnRelays(urls),
	);

	// Commander's own help command gives no error for a name that it doesn't know.
	subcommand(program, 'help [command]', 'display help for command').action((name?: string) => {
		const topic = name === undefined ? program : program.commands.find((it) => it.name() === name);
		(topic ?? program.error(`error: unknown command '${name}'`)).help();
	});

	// Only `play` shares the flags that may stand before a command; any other would ignore them in silence.
	program.hook('preSubcommand', (_, chosen) => {
		if (!['play', 'help'].includes(chosen.name()) && Object.keys(program.opts()).length > 0)
			program.error(`error: flags go after the command '${chosen.name()}'`);
	});
	const takesBots = program.commands.filter((it) =>
		['play', 'arena', 'compare', 'watch', 'check', 'bench'].includes(it.name()),
	);
	for (const target of [program, ...takesBots]) target.addHelpText('after', botHelp);
	return program;
}

/** Flags before the command count as if they came after it: the later value wins, and opponents add up. */
function joinedFlags(before: PlayFlags, after: PlayFlags): PlayFlags {
	const opponent = [...(before.opponent ?? []), ...(after.opponent ?? [])];
	return { ...before, ...after, ...(opponent.length > 0 && { opponent }) };
}

const adviseHelp = `
A file or a pipe gives a table with a heading, or one shot a line in the order fired:
  E5 miss
  E6 hit
  E7 hit destroyer
  E8 sunk destroyer`;

const botHelp = `
A bot is random, alpha, hunter, density or admiral; the path of a JavaScript,
Python or Ruby file, a gem, a program or a bot's folder; or exec:COMMAND. An
outside bot runs with your rights.`;

function parsePort(text: string): Result<number> {
	const port = parseCount(text);
	return port.ok && port.value <= 65_535 ? port : refuse('bad-text', 'Give a whole number from 0 to 65535.');
}

/** To Node an empty address means all of them, which nobody should get by a slip. */
function parseAddress(text: string): Result<string> {
	return text.trim() ? accept(text.trim()) : refuse('bad-text', 'Give an address, such as 0.0.0.0.');
}

function collect(value: string, earlier: readonly string[] = []): string[] {
	return [...earlier, value];
}

function addNetworkFlags(target: Command): Command {
	target
		.option('--name <text>', 'what the other player sees')
		.option('--relay <url>', 'use this relay, and nothing else; repeat it for several', collect)
		.addOption(new Option('--lan', 'use the local network, and nothing else').conflicts('relay'))
		.option('--auto-place', 'take a random fleet without being asked');
	return addDisplayFlags(target);
}

function addPlayFlags(target: Command): Command {
	addRuleFlags(target)
		.option('--opponent <bot>', 'who to play against, or human; repeat it for several', collect)
		.option('--seed <text>', 'the same seed and moves give the same game')
		.option('--auto-place', 'take a random fleet without being asked');
	return addDisplayFlags(target);
}

/** Gives one line for the cause and one for the way out. Commander repeats what was typed, so that is made safe to print. */
function usageError(text: string): string {
	return `${printable(text.trim(), 300)}\nRun "${manifest.name} --help" for the commands and flags.\n`;
}
