import type { Cell } from '../engine/cell.js';
import { makeCell } from '../engine/notation.js';
import { canBeDamaged, type Rules, ruleSetNames, ruleSets, sameRules } from '../engine/rules.js';
import { capitalised, counted } from '../engine/text.js';

type SentenceParts = {
	/** `9 of 10 games`. */
	readonly games: string;
	/** `Of the last 17 ships I located`, and how many of them had the trait. */
	readonly ofShips: string;
	readonly count: string;
	readonly cells: string;
	readonly size: number;
};

/** Each sentence fits, with admiral's name, into the result card's bottom edge at 80 columns. */
const sentences = {
	'ships-along-edge': ({ ofShips, count }) => `${ofShips}, you put ${count} along the edge.`,
	'ships-off-edge': ({ ofShips, count }) => `${ofShips}, you kept ${count} off the edge.`,
	horizontal: ({ ofShips, count }) => `${ofShips}, you laid ${count} horizontally.`,
	vertical: ({ ofShips, count }) => `${ofShips}, you laid ${count} vertically.`,
	touching: ({ ofShips, count }) => `${ofShips}, ${count} touched another.`,
	'one-along-edge': ({ games }) => `You put a ship along the edge in ${games}.`,
	corner: ({ games }) => `You put a ship in a corner in ${games}.`,
	apart: ({ games }) => `You left gaps between all the ships I located in ${games}.`,
	parallel: ({ games }) => `You laid all the ships I located the same way in ${games}.`,
	'same-place': ({ cells, games }) => `You put a ship on ${cells} in ${games}.`,
	'same-opening': ({ cells, games }) => `You fired your first shot at ${cells} in ${games}.`,
	'edge-late': ({ size, games }) => `Your first ${size} searching shots avoided the edge in ${games}.`,
} as const satisfies Record<string, (parts: SentenceParts) => string>;

/** What a sentence needs of the bot's findings. */
export type Findings = {
	readonly games: number;
	readonly recent: number;
	readonly needed: number;
	readonly pattern: {
		readonly trait: keyof typeof sentences;
		readonly count: number;
		readonly outOf: number;
		readonly isLowerBound: boolean;
		readonly cells: readonly Cell[];
	} | null;
};

export function learnedSentence(rules: Rules, { games, recent, needed, pattern }: Findings): string {
	if (!pattern) {
		if (needed > 0) return `I need ${counted(needed, 'more game')} to know your habits.`;
		return games > recent
			? `I have seen no pattern in your last ${recent} games.`
			: `I have seen no pattern yet in ${counted(games, 'game')}.`;
	}
	const count = `${pattern.isLowerBound ? 'at least ' : ''}${pattern.count}`;
	return sentences[pattern.trait]({
		games: `${count} of ${pattern.outOf} games`,
		ofShips: `Of the last ${pattern.outOf} ships I located`,
		count: pattern.count === pattern.outOf ? `all ${count}` : count,
		cells: pattern.cells.map((cell) => makeCell(rules, cell)).join(' to '),
		size: rules.size,
	});
}

export function learnedLine(rules: Rules, findings: Findings): string {
	return `Admiral: ${learnedSentence(rules, findings)}`;
}

export type FleetFindings = { readonly rules: Rules; readonly learned: Findings };

/** A line for each of admiral's memories. If there are several, each names its board and fleet. */
export function memoryLines(memories: readonly FleetFindings[]): string[] {
	return memories.map(
		({ rules, learned }) => (memories.length > 1 ? `${fleetTitle(rules)}: ` : '') + learnedSentence(rules, learned),
	);
}

/** Salvo shares classic's memory, and tactics shares quick's, so the title names the fleet and not the game. */
function fleetTitle(rules: Rules): string {
	const { size, ships, noTouch } = rules;
	const name = ruleSetNames.find((it) => sameRules(rules, { ...ruleSets[it], shootAgain: false }));
	if (name) return `${capitalised(name)} fleet`;
	return `${size}x${size}, ships ${ships.join(',')}${noTouch ? ', no touching' : ''}${canBeDamaged(rules) ? '' : ', one hit sinks'}`;
}
