import { isStrategyName, strategies } from '../bots/strategies.js';
import { createRandom } from '../engine/random.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { Agent } from '../match/agent.js';
import { Alpha } from './alpha.js';
import { playerAgent } from './player-agent.js';
import type { ProcessOptions } from './process/process-agent.js';
import { type BotSpec, builtInNames, canPlay, nameOfBot } from './spec.js';
import { strategyAgent } from './strategy-agent.js';

/** Whoever opens an agent must close it, since it may have a process. */
export async function openAgent(bot: BotSpec, options: ProcessOptions): Promise<Agent> {
	if (isStrategyName(bot)) return strategyAgent(strategies[bot], createRandom(options.seed));
	if (bot === 'alpha') return playerAgent(new Alpha({ seed: options.seed }), Infinity);
	return (await import('./process/process-agent.js')).processAgent(bot, options);
}

/** Why the bot can't play by these rules, as a sentence, or null if it can. An outside bot is started to find out. */
export async function checkBot(
	bot: BotSpec,
	rules: Rules,
	options: ProcessOptions,
	name: string = nameOfBot(bot),
): Promise<string | null> {
	if (typeof bot === 'string') {
		const others = builtInNames.filter((other) => canPlay(other, rules)).join(', ');
		return canPlay(bot, rules) ? null : `${name} plays classic rules only. For these rules choose one of ${others}.`;
	}
	const fault = await (await import('./process/process-agent.js')).checkLoading(bot, rules, options);
	return fault && `The bot ${name} ${fault}`;
}

/** Throws if a bot can't play, so that the user hears of it before any game. */
export async function requirePlayable(bots: readonly BotSpec[], rules: Rules, timeout?: number): Promise<void> {
	for (const bot of bots) {
		const fault = await checkBot(bot, rules, { seed: 'loading', timeout });
		if (fault) throw new InputError(fault);
	}
}
