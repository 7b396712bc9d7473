import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkRules } from '../engine/check-rules.js';
import { houseRules, houseRulesIn } from '../engine/house-rules.js';
import { parseCount, parseShips } from '../engine/notation.js';
import { type Result, refuse, unwrap } from '../engine/result.js';
import { limits, type RuleSetName, type Rules, resized, ruleSetNames, ruleSets } from '../engine/rules.js';
import { normalised } from '../engine/text.js';

export type RuleFlags = Partial<Omit<Rules, 'seats' | 'sinking'>> & { readonly rules?: RuleSetName };

/** Turns one of the engine's parsers into one for Commander, which names the flag in the message. */
export function argument<Value>(parse: (text: string) => Result<Value>): (text: string) => Value {
	return (text) => {
		const result = parse(text);
		if (!result.ok) throw new InvalidArgumentError(result.message);
		return result.value;
	};
}

/** A plain switch. For one that starts `--no-`, Commander would invent its opposite, and set that on every run. */
export function switchOption(flag: string, description: string): Option {
	return Object.assign(new Option(flag, description), { negate: false });
}

function parseRuleSet(text: string): Result<RuleSetName> {
	const name = ruleSetNames.find((candidate) => candidate === normalised(text));
	return name ? { ok: true, value: name } : refuse('bad-rules', `Choose one of ${ruleSetNames.join(', ')}.`);
}

export function addRuleFlags(command: Command): Command {
	command
		.option('--rules <name>', `${ruleSetNames.join(', ')} (default: classic)`, argument(parseRuleSet))
		.option('--size <n>', `rows and columns, up to ${limits.size}`, argument(parseCount))
		.option('--ships <lengths>', `the fleet, such as 4,3,2,2; up to ${limits.ships} ships`, argument(parseShips))
		.option('--moves <n>', 'how often each side may move a ship', argument(parseCount))
		.option('--scans <n>', 'how often each side may scan', argument(parseCount))
		.option('--scan-size <k>', 'the side of the square that a scan shows', argument(parseCount));
	for (const { flag, summary } of Object.values(houseRules)) command.addOption(switchOption(flag, summary));
	return command;
}

export function hasRuleFlags(flags: RuleFlags): boolean {
	return ['rules', ...Object.keys(ruleSets.classic), ...Object.keys(houseRules)].some((name) => name in flags);
}

export function rulesFrom(flags: RuleFlags, seats?: number): Rules {
	const named: Rules = ruleSets[flags.rules ?? 'classic'];
	const base = resized(named, flags.size ?? named.size);
	const { ships = base.ships, moves = base.moves, scans = base.scans, scanSize = base.scanSize } = flags;
	const added = Object.fromEntries(houseRulesIn(flags).map((name) => [name, true]));
	return unwrap(checkRules({ ...base, ...added, ships, moves, scans, scanSize, seats: seats ?? base.seats }));
}
