import { checkRules } from '../engine/check-rules.js';
import { checkPlacement } from '../engine/fleet.js';
import { makeCell, makePlacement, parseCount, parsePlacement, shipTitle } from '../engine/notation.js';
import type { Random } from '../engine/random.js';
import { completedFleet } from '../engine/random-fleet.js';
import { accept } from '../engine/result.js';
import { limits, type Rules, resized } from '../engine/rules.js';
import type { Fleet, Ship } from '../engine/ship.js';
import { capitalised, normalised } from '../engine/text.js';
import { initialKnowledge, makeView, ownTurn } from '../engine/view.js';
import { askUntil, type Console } from './console.js';
import { answering, readLine, suggestionFor } from './questions.js';
import { isQuietAtTerminal } from './quiet.js';

/** What the lab's last phase asks for at the start of a game. */
export type RuleQuestion = 'size' | 'scanSize' | 'opponents';

export async function askRules(io: Console, defaults: Rules, questions: readonly RuleQuestion[]): Promise<Rules> {
	let rules = defaults;
	async function ask(what: string, most: number, usual: number, apply: (value: number) => Rules): Promise<void> {
		rules = await askUntil(hearingQuiet(io), `Choose ${what} [up to ${most}, Enter for ${usual}]: `, (answer) => {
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

/** A script may say `quiet` before any board is printed. A person's is intercepted by the console. */
function hearingQuiet(io: Console): Console {
	async function ask(prompt: string): Promise<string> {
		const answer = await io.ask(prompt);
		if (normalised(answer) !== 'quiet') return answer;
		io.isQuiet = true;
		return ask(prompt);
	}
	return { ...io, ask };
}

/** Placing is the last chance to ask for quiet before the first grid. */
const quietLine = 'If you use a screen reader, type "quiet" now to leave out the grids.';

const placingHelp =
	'An empty line places the rest at random. You can also type "undo", "back" to start again, "fleet", "row A", "quiet" or "quit".';

/** The fleet that the person lays out, or nothing if they leave all of it to chance. */
export async function askFleet(io: Console, rules: Rules, random: Random): Promise<Fleet | undefined> {
	const example = `${makeCell(rules, { row: 0, column: 0 })} horizontal`;
	const instructions = `Place each ship, as in "${example}". An empty line gives you a random fleet.`;
	const fleet: Ship[] = [];
	const prompts = answering(hearingQuiet(io), (word) => {
		if (word === 'repeat') return [instructions];
		if (['boards', 'fleet', 'status'].includes(word)) return [placementsOf(rules, fleet)];
		return suggestionFor(io, word) ?? readLine(makeView(initialKnowledge(rules, 0, fleet), ownTurn), word, [0]);
	});
	io.say(instructions);
	if (!isQuietAtTerminal(io)) io.say(quietLine);
	while (fleet.length < rules.ships.length) {
		const index = fleet.length;
		const answer = await prompts.ask(`Place ${shipTitle(rules, index)} (length ${rules.ships[index]}): `);
		const word = normalised(answer);
		if (word === '' && index === 0) {
			io.say('Your whole fleet is placed at random.\n');
			return undefined;
		}
		if (word === '') {
			const whole = completedFleet(rules, fleet, random);
			io.say(
				whole
					? 'Your other ships are placed at random.'
					: 'No room was found for the rest. Place them, or type "undo".',
			);
			fleet.push(...(whole?.slice(index) ?? []));
		} else if (word === 'undo' || word === 'back') fleet.splice(word === 'undo' ? -1 : 0);
		else if (['help', '?', 'hint', 'odds', 'resign'].includes(word)) io.say(`The game has not begun. ${placingHelp}`);
		else {
			const ship = parsePlacement(rules, answer, rules.ships[index]);
			const checked = (ship.ok && checkPlacement(rules, fleet, index, ship.value)) || ship;
			if (checked.ok) fleet.push(checked.value);
			else io.say(checked.message);
		}
	}
	io.say();
	return fleet;
}

function placementsOf(rules: Rules, fleet: Fleet): string {
	const lines = fleet.map((ship, index) => `${capitalised(shipTitle(rules, index))}: ${makePlacement(rules, ship)}.`);
	return lines.join('\n') || 'No ship is placed yet.';
}
