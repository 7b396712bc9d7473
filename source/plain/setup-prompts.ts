import { checkRules } from '../engine/check-rules.js';
import { checkPlacement } from '../engine/fleet.js';
import { makeCell, parseCount, parsePlacement, shipTitle } from '../engine/notation.js';
import { accept, type Result } from '../engine/result.js';
import { limits, type Rules, resized } from '../engine/rules.js';
import type { Fleet, Ship } from '../engine/ship.js';
import { normalised } from '../engine/text.js';
import { askUntil, type Console } from './console.js';

/** What the lab's last phase asks for at the start of a game. */
export type RuleQuestion = 'size' | 'scanSize' | 'opponents';

export async function askRules(io: Console, defaults: Rules, questions: readonly RuleQuestion[]): Promise<Rules> {
	let rules = defaults;
	async function ask(what: string, most: number, usual: number, apply: (value: number) => Rules): Promise<void> {
		rules = await askUntil(io, `Choose ${what} [up to ${most}, Enter for ${usual}]: `, (answer) => {
			const count = normalised(answer) === '' ? accept(usual) : parseCount(answer);
			return count.ok ? checkRules(apply(count.value)) : count;
		});
	}
	if (questions.includes('size')) {
		await ask('the board size n', limits.size, rules.size, (size) =>
			questions.includes('scanSize') ? resized(rules, size) : { ...rules, size },
		);
	}
	if (questions.includes('scanSize')) {
		await ask('the scan size k', rules.size, rules.scanSize, (scanSize) => ({ ...rules, scanSize }));
	}
	if (questions.includes('opponents')) {
		await ask('how many opponents', limits.seats - 1, rules.seats - 1, (count) => ({ ...rules, seats: count + 1 }));
	}
	if (questions.length > 0) io.say();
	return rules;
}

/** The fleet that the person lays out, or nothing if they ask for a random one. */
export async function askFleet(io: Console, rules: Rules): Promise<Fleet | undefined> {
	const example = `${makeCell(rules, { row: 0, column: 0 })} horizontal`;
	io.say(`Place each ship, as in "${example}". An empty line gives you a random fleet.`);
	const fleet: Ship[] = [];
	for (const [index, length] of rules.ships.entries()) {
		const prompt = `Place ${shipTitle(rules, index)} (length ${length}): `;
		const ship = await askUntil(io, prompt, (answer): Result<Ship | null> => {
			if (normalised(answer) === '') return accept(null);
			const parsed = parsePlacement(rules, answer, length);
			return (parsed.ok && checkPlacement(rules, fleet, index, parsed.value)) || parsed;
		});
		if (!ship) break;
		fleet.push(ship);
	}
	const isWhole = fleet.length === rules.ships.length;
	io.say(isWhole ? '' : 'Your whole fleet is placed at random.\n');
	return isWhole ? fleet : undefined;
}
