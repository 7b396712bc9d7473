import { fitsRules } from '../bots/admiral/habits.js';
import { type Learned, learnedFrom } from '../bots/admiral/patterns/learned.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { readHabits, rulesWithHabits } from '../storage/habits.js';
import { fromStored } from './habits.js';

export type Memory = { readonly rules: Rules; readonly learned: Learned };

/** What admiral has learned on each board and fleet, most played first, and a message for each file that was left out. */
export function readMemories(): { memories: Memory[]; faults: string[] } {
	const memories: Memory[] = [];
	const faults: string[] = [];
	for (const rules of rulesWithHabits()) {
		try {
			const stored = readHabits(rules, (habits) => fitsRules(fromStored(habits), rules));
			if (stored) memories.push({ rules, learned: learnedFrom(fromStored(stored), rules) });
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			faults.push(error.message);
		}
	}
	return { memories: memories.sort((one, other) => other.learned.games - one.learned.games), faults };
}
