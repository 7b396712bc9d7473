import { type Learned, learnedFrom } from '../bots/admiral/patterns/learned.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { rulesWithHabits } from '../storage/habits.js';
import { loadHabits } from './habits.js';

export type Memory = { readonly rules: Rules; readonly learned: Learned };

/** What admiral has learned on each board and fleet, most played first, and a message for each file that was left out. */
export function readMemories(): { memories: Memory[]; faults: string[] } {
	const memories: Memory[] = [];
	const faults: string[] = [];
	for (const rules of rulesWithHabits()) {
		try {
			const habits = loadHabits(rules);
			if (habits) memories.push({ rules, learned: learnedFrom(habits, rules) });
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			faults.push(error.message);
		}
	}
	return { memories: memories.sort((one, other) => other.learned.games - one.learned.games), faults };
}
