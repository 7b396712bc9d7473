import type { BotSpec } from '../agents/spec.js';
import { isStrategyName } from '../bots/strategies.js';
import { limits, type Rules, ruleSets } from '../engine/rules.js';
import { normalised } from '../engine/text.js';
import { makeSetup } from '../modes/setup.js';
import type { Start } from '../modes/start.js';
import type { Console } from '../plain/console.js';
import type { RuleQuestion } from '../plain/setup-prompts.js';
import { type DisplayFlags, runFrontEnd, runFullScreen, wantsPlain } from './display.js';
import { finishBeforeExit } from './failure.js';
import { withConsole } from './output.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';

export type PlayFlags = RuleFlags &
	DisplayFlags & { readonly opponent?: readonly string[]; readonly seed?: string; readonly autoPlace?: boolean };

/** Without a command, flags that describe a game start it. So does piped input, which expects no menu. */
export async function playOrOpenMenu(flags: PlayFlags): Promise<void> {
	const describesGame = Object.keys(flags).some((flag) => !['plain', 'ascii', 'noMouse'].includes(flag));
	if (describesGame || !process.stdin.isTTY) return play(flags);
	if (!wantsPlain(flags)) return runFullScreen(null, flags);
	await askAndPlay((await import('../plain/menu.js')).askStart);
}

export async function play(flags: PlayFlags): Promise<void> {
	const opponents = flags.opponent && (await Promise.all(flags.opponent.map(parseOpponent)));
	const bots = opponents?.filter((opponent) => opponent !== 'human') ?? [];
	const questions = wantsPlain(flags) ? openQuestions(flags) : [];
	const seats = opponents && opponents.length + 1;
	// Until the size is known, only what no board could satisfy is refused.
	const rules = questions.includes('size')
		? { ...rulesFrom({ ...flags, size: limits.size }, seats), size: ruleSets.melee.size }
		: rulesFrom(flags, seats);
	if (!bots.every(isStrategyName)) await (await import('../agents/open.js')).requirePlayable(bots, rules);
	const startWith = (chosen: Rules): Start => ({
		type: 'new-game',
		setup: makeSetup(flags.rules ?? 'classic', chosen, { ...flags, opponents }),
	});
	if (questions.length === 0) return runFrontEnd(startWith(rules), flags);

	const { askRules } = await import('../plain/setup-prompts.js');
	await askAndPlay(async (io) => startWith(await askRules(io, rules, questions)));
}

async function askAndPlay(askStart: (io: Console) => Promise<Start>): Promise<void> {
	const { runPlain } = await import('../plain/run.js');
	await withConsole(async (io) => runPlain(io, await askStart(io), finishBeforeExit));
}

async function parseOpponent(text: string): Promise<BotSpec | 'human'> {
	return normalised(text) === 'human' ? 'human' : (await import('../agents/parse-bot.js')).parseBot(text);
}

/** Melee asks for whatever the flags have not settled. */
function openQuestions(flags: PlayFlags): RuleQuestion[] {
	const answers = { size: flags.size, scanSize: flags.scanSize, opponents: flags.opponent };
	return flags.rules === 'melee'
		? (Object.keys(answers) as RuleQuestion[]).filter((key) => answers[key] === undefined)
		: [];
}
