import { parseEntrant, requireCanPlay } from '../arena/entrant.js';
import { requireLoadable } from '../arena/open-player.js';
import { limits, type Rules, ruleSets } from '../engine/rules.js';
import { normalised } from '../engine/text.js';
import type { Question } from '../plain/setup-prompts.js';
import { makeSetup, type Setup } from '../session/setup.js';
import { type DisplayFlags, wantsPlain } from './display.js';
import { converse } from './line-mode.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';

export type PlayFlags = RuleFlags &
	DisplayFlags & { readonly opponent?: readonly string[]; readonly seed?: string; readonly autoPlace?: boolean };

/** Without a command, flags that describe a game start it. */
export async function playOrOpenMenu(flags: PlayFlags): Promise<void> {
	const describesGame = Object.keys(flags).some((flag) => flag !== 'ascii' && flag !== 'noMouse');
	if (describesGame || wantsPlain(flags)) return play(flags);
	await (await import('../ui/run.js')).runApp({ screen: 'menu' }, flags);
}

export async function play(flags: PlayFlags): Promise<void> {
	const opponents = flags.opponent?.map((text) => (normalised(text) === 'human' ? 'human' : parseEntrant(text)));
	const bots = opponents?.filter((opponent) => opponent !== 'human') ?? [];
	const questions = wantsPlain(flags) ? openQuestions(flags) : [];
	const seats = opponents && opponents.length + 1;
	// Until the size is known, only what no board could satisfy is refused.
	const rules = questions.includes('size')
		? { ...rulesFrom({ ...flags, size: limits.size }, seats), size: ruleSets.melee.size }
		: rulesFrom(flags, seats);
	for (const bot of bots) requireCanPlay(bot, rules);
	await requireLoadable(bots);
	const setupFor = (chosen: Rules): Setup => makeSetup(flags.rules ?? 'classic', chosen, { ...flags, opponents });
	if (!wantsPlain(flags)) {
		const [{ runApp }, { routeToGame }] = await Promise.all([import('../ui/run.js'), import('../ui/route.js')]);
		return runApp(await routeToGame(setupFor(rules)), flags);
	}

	const [{ playPlain }, { askRules }] = await Promise.all([
		import('../plain/controller.js'),
		import('../plain/setup-prompts.js'),
	]);
	await converse(async (io) => playPlain(io, setupFor(await askRules(io, rules, questions))));
}

/** Melee asks for whatever the flags have not settled. */
function openQuestions(flags: PlayFlags): Question[] {
	const answers = { size: flags.size, scanSize: flags.scanSize, opponents: flags.opponent };
	return flags.rules === 'melee'
		? (Object.keys(answers) as Question[]).filter((key) => answers[key] === undefined)
		: [];
}
