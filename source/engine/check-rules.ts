import { houseRules, houseRulesIn } from './house-rules.js';
import { findLayout } from './packing.js';
import { accept, type Result, refuse } from './result.js';
import { limits, type Rules } from './rules.js';

/** Accepts rules only if a game can be played by them, which includes finding a layout for the fleet. */
export function checkRules(rules: Rules): Result<Rules> {
	const fault = checkRuleValues(rules) ?? checkPacking(rules);
	return fault ? refuse('bad-rules', fault) : accept(rules);
}

/** The quick part of `checkRules`. It is enough when a legal fleet is at hand to prove that one exists. */
export function checkRuleValues(rules: Rules): string | null {
	return checkNumbers(rules) ?? checkCombination(rules);
}

function checkNumbers({ size, ships, seats, moves, scans, scanSize }: Rules): string | null {
	if (!isBetween(size, 1, limits.size)) return `The board size must be from 1 to ${limits.size}, not ${size}.`;
	if (!isBetween(ships.length, 1, limits.ships)) return `A fleet has 1 to ${limits.ships} ships, not ${ships.length}.`;
	for (const length of ships) {
		if (!isBetween(length, 1, Infinity)) return `A ship's length must be a whole number from 1 up, not ${length}.`;
		if (length > size) return `A ship of length ${length} does not fit on a ${size}x${size} board. ${wayOut}`;
	}
	if (!isBetween(seats, 2, limits.seats)) return `A game has 1 to ${limits.seats - 1} opponents, not ${seats - 1}.`;
	if (!isBetween(moves, 0, limits.allowance)) return `Moves must be from 0 to ${limits.allowance}, not ${moves}.`;
	if (!isBetween(scans, 0, limits.allowance)) return `Scans must be from 0 to ${limits.allowance}, not ${scans}.`;
	if (!isBetween(scanSize, 1, size)) return `The scan size must be from 1 to the board size, ${size}, not ${scanSize}.`;
	return null;
}

function checkCombination(rules: Rules): string | null {
	if (rules.solo && rules.seats > 2) return 'A solo game has one fleet to sink.';
	if (rules.sinking === 'any-hit') {
		const [name] = houseRulesIn(rules);
		return name ? `${houseRules[name].title} needs ships to sink on all cells, as in classic.` : null;
	}
	if (rules.salvo && rules.shootAgain)
		return 'Salvo cannot be combined with shoot again, since a salvo is all chosen before any shot is answered.';
	if (rules.sinking !== 'all-cells') return 'Ships must sink on "all-cells" or "any-hit".';
	if (rules.seats > 2) return 'Several opponents need ships to sink on any hit, as in melee.';
	if (rules.moves > 0) return 'Moving ships needs ships to sink on any hit, as in tactics.';
	return null;
}

const wayOut = 'Use a larger board or a smaller fleet.';

function checkPacking(rules: Rules): string | null {
	const board = `${rules.size}x${rules.size} board`;
	const apart = rules.noTouch ? ' without touching' : '';
	const area = rules.ships.reduce((sum, length) => sum + length, 0);
	if (area > rules.size ** 2) return `The fleet needs ${area} cells, but a ${board} has ${rules.size ** 2}. ${wayOut}`;
	const layout = findLayout(rules);
	if (layout === 'impossible') return `The fleet cannot be laid out on a ${board}${apart}. ${wayOut}`;
	if (layout === 'undecided') return `The fleet is so tight on a ${board} that no layout was found. ${wayOut}`;
	return null;
}

function isBetween(value: number, least: number, most: number): boolean {
	return Number.isInteger(value) && value >= least && value <= most;
}
