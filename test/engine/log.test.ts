import { expect, test } from 'vitest';
import { append, emptyLog, entriesOf, lastOf, latestOf } from '../../source/engine/log.js';

test('a log of any length gives back what was appended, from any entry', () => {
	let log = emptyLog;
	const numbers = [];
	// Three pages, whatever their size, so that every kind of boundary is crossed.
	while (log.pages.length < 3) {
		log = append(log, numbers.length);
		numbers.push(numbers.length);
		const starts = [...numbers, numbers.length, numbers.length + 200];
		expect(starts.map((from) => entriesOf(log, from).join())).toEqual(starts.map((from) => numbers.slice(from).join()));
		expect([lastOf(log), latestOf(log, 70)]).toEqual([numbers.at(-1), numbers.slice(-70)]);
	}
});
