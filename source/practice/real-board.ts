import { existsSync } from 'node:fs';
import { calledShotsIn, historyAfter, nothingKnown } from '../coach/adviser.js';
import { houseRulesIn } from '../engine/house-rules.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { Knowledge } from '../engine/view.js';
import { marksFile } from '../storage/formats.js';
import { causeOf, homePath } from '../storage/home.js';
import { tryLock } from '../storage/lock.js';
import { fileError, readStored } from '../storage/read.js';
import { writeWhole } from '../storage/write.js';

/** The marks that the adviser keeps of a game on a real board. There is one such game for each set of rules. */
export type RealBoard = {
	/** What was known before the first mark, and after each. */
	readonly history: readonly Knowledge[];
	/** Why the marks that were kept could not be read. That file is then left as it is. */
	readonly fault: string | null;
	/** Gives the reason if the marks could not be kept. */
	save(knowledge: Knowledge): string | null;
	close(): void;
};

export function openRealBoard(rules: Rules): RealBoard {
	const { size, ships, sinking } = rules;
	const file = homePath('adviser', `${[`${size}x${size}`, ...ships, sinking, ...houseRulesIn(rules)].join('-')}.json`);
	const lock = tryLock(file);
	if (!lock)
		throw new InputError('The adviser is open for these rules in another window, or suspended. Quit it there first.');

	function save(knowledge: Knowledge): string | null {
		try {
			writeWhole(file, `${JSON.stringify({ version: 1, shots: calledShotsIn(knowledge) })}\n`);
			return null;
		} catch (error) {
			return `These marks cannot be saved in ${homePath()}: ${causeOf(error)}.`;
		}
	}

	try {
		const history = historyAfter(rules, existsSync(file) ? readStored(file, 'a file of marks', marksFile).shots : []);
		if (!history) throw fileError(file, 'It is damaged. The marks do not fit the board and fleet.');
		return { history, fault: null, save, close: lock.release };
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		const fault = `These marks are not kept. ${error.message}`;
		return { history: [nothingKnown(rules)], fault, save: () => fault, close: lock.release };
	}
}
