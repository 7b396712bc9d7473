import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { reduceAdviser, startAdviser } from '../../source/ui/adviser/reducer.js';

/** With no advice yet, Tab and all that follows it has to wait. */
const typed = (...keys) =>
	keys.reduce((state, key) => reduceAdviser(state, { keys: [key], advice: null }), startAdviser(ruleSets.classic));

test('q waits behind the keys that were typed ahead, and loses none of them', () => {
	expect(typed('m', 'tab', 'x', 'q')).toMatchObject({ waiting: ['tab', 'x', 'q'], leaving: null });
});

test.each([
	['q', 'quit'],
	['escape', 'menu'],
])('with no marks to lose, %s leaves at once', (key, to) => {
	expect(typed('tab', key).leaving).toEqual({ to, isConfirmed: true });
});
