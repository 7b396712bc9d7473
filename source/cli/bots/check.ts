import { pMapIterable } from 'p-map';
import { wireName } from '../../agents/player.js';
import { terminalLog } from '../../arena/bot-log.js';
import { type CheckProblem, type CheckResult, runCheck } from '../../arena/check.js';
import type { Entrant } from '../../arena/entrant.js';
import { InputError } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { counted, printable } from '../../engine/text.js';
import { print } from '../output.js';
import { entriesFrom, mostBots } from './entry-list.js';
import { timeText } from './figures.js';
import { type RunFlags, withDefaults } from './long-run.js';
import { wrapped } from './window.js';

type Checked = Entrant & CheckResult;

const mostLinesPrinted = 40;

/** Advice for a problem, by its message. The first match is given. */
const remedies: readonly (readonly [RegExp, string])[] = [
	[/sent nothing/, 'In Python that is print(reply, flush=True), in C fflush(stdout), and in Java System.out.flush().'],
	[
		/broke the protocol: it wrote "\{/,
		'A reply is one line of JSON, with the id of its request: {"jsonrpc":"2.0","id":1,"result":null}',
	],
	[/broke the protocol|flooded/, 'Standard output is only for replies. Print everything else to standard error.'],
	[
		/took more than [\d.]+ s\.$/,
		'Look for a loop that never ends, or a reply that is not flushed. --timeout allows more time.',
	],
	[/repeated "/, 'Remember the cells that you have shot, and forget them in new_game.'],
	[
		/next_target returned (null|undefined)/,
		'Is a return missing, or has the list of cells run out? Refill it in new_game.',
	],
	[/next_target returned/, 'Return a string: a capital letter from A to J for the row, then a column from 1 to 10.'],
	[
		/There is no room/,
		'A ship runs right or down from its cell. Remember those that you have placed, and forget them in new_game.',
	],
	[
		/^place returned/,
		'A ship is {"row":0,"column":0,"direction":"horizontal","length":2}. Give one for each of rules.ships.',
	],
	[/_placement returned/, 'Return a string with the top-left cell, a space, and "horizontal" or "vertical".'],
	[
		/This turn takes/,
		'A salvo is {"type":"salvo","target":1,"cells":[...]}, with as many cells as "shots" in view.legal.targets.',
	],
	[
		/^act returned/,
		'view.legal lists what is allowed. A shot is {"type":"shoot","target":1,"cell":{"row":0,"column":0}}.',
	],
	[/^game_over/, 'This loses no game, but whatever the bot does there is left undone.'],
	[
		/ENOENT|FileNotFoundError/,
		'For a file beside the bot, build its path from that of the bot, or enter the bot by its folder.',
	],
	[/exited with status 0/, 'It must keep reading requests, one a line, until its input ends.'],
];

export async function check(given: readonly string[], rules: Rules, flags: RunFlags): Promise<void> {
	const { entrants, blanks } = entriesFrom(given);
	if (entrants.length > mostBots) throw new InputError(`Check up to ${mostBots} bots at once, not ${entrants.length}.`);
	if (entrants.length === 1 && blanks.length === 0 && entrants[0].fault) throw new InputError(entrants[0].fault);
	const { seed, jobs, timeout } = withDefaults(flags);
	const { trace } = flags;
	async function checkOne(entrant: Entrant): Promise<Checked> {
		const { bot, name, fault = '' } = entrant;
		if (bot)
			return {
				...entrant,
				...(await runCheck({ bot, name, rules, seed, timeout, log: trace ? terminalLog(name) : undefined })),
			};
		const problem = { game: null, turn: null, message: fault, printed: '' };
		return { ...entrant, problem, games: 0, slowestMove: 0, missing: [] };
	}
	const checked: Checked[] = [];
	for await (const each of pMapIterable([...entrants, ...blanks], checkOne, {
		concurrency: trace ? 1 : jobs,
		backpressure: mostBots,
	})) {
		checked.push(each);
		if (!flags.json) process.stdout.write(`${linesFor(each, timeout).join('\n')}\n`);
	}
	const failed = checked.filter(({ problem }) => problem).length;
	const bots = checked.map(({ name, path, problem, games, slowestMove, missing }) => ({
		name,
		path,
		ok: !problem,
		games,
		slowestMove,
		missing: missing.map(wireName),
		problem: problem && { ...problem, advice: remedyFor(problem) ?? null },
	}));
	const summary = `${checked.length - failed} of ${counted(checked.length, 'bot')} passed, with seed ${printable(seed)}.`;
	print(flags.json, { seed, bots }, () => ['', summary]);
	if (failed > 0) process.exitCode = 1;
}

function remedyFor({ message }: CheckProblem): string | undefined {
	return remedies.find(([pattern]) => pattern.test(message))?.[1];
}

function linesFor({ name, bot, problem, games, slowestMove, missing }: Checked, timeout: number): string[] {
	const callName = (call: string): string => (typeof bot === 'object' && bot.kind === 'js' ? call : wireName(call));
	const notes = [
		...(missing.includes('targetResult')
			? [`It has no ${callName('targetResult')}, so it never hears of its hits.`]
			: []),
		...(missing.includes('newGame') ? [`It has no ${callName('newGame')}, where a bot forgets the last game.`] : []),
		...(slowestMove > timeout * 500
			? [`A move took over half of the ${timeout} s, which a busy machine may not allow.`]
			: []),
	];
	if (!problem) {
		const verdict = `${name}: ok. It played ${counted(games, 'game')}, and its slowest move took ${timeText(slowestMove)}.`;
		return [...wrapped(verdict), ...notes.flatMap((note) => wrapped(note, 2))];
	}
	const { game, turn, message, printed } = problem;
	const place =
		game === null ? 'before any game' : `in game ${game}, ${turn ? `turn ${turn}` : 'before its first shot'}`;
	// An author looks for the method by the name that it has in their own file.
	const inOwnTerms = message.replace(/^[a-z]+_[a-z]+/, (call) => callName(camelCased(call)));
	const remedy = remedyFor(problem)?.replace('new_game', callName('newGame'));
	const lines = printed.trimEnd().split(/\r?\n/).slice(-mostLinesPrinted);
	return [
		...wrapped(`${name}: failed ${place}.`),
		...[inOwnTerms, ...(remedy ? [remedy] : []), ...notes].flatMap((line) => wrapped(printable(line, 600), 2)),
		...(printed.trim() ? ['  The last that it printed:', ...lines.map((line) => `  | ${printable(line, 300)}`)] : []),
	];
}

function camelCased(call: string): string {
	return call.replace(/_([a-z])/, (_, letter: string) => letter.toUpperCase());
}
