import { expect, test } from 'vitest';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { filesIn } from '../../source/storage/home.js';
import { openApp } from '../support/app.js';
import { sized } from '../support/fuzz.js';
import { recordsOfBoth } from './parity.js';

test.each(ruleSetNames)('one script gives the same %s record through plain mode and through the app', async (name) => {
	// A whole game spends seconds on its saves and on the coach, most of all on a large board.
	const mostActions = sized(ruleSets[name].size < 10 ? 16 : 4, Infinity);
	const { plain, fullScreen } = await recordsOfBoth(name, openApp, mostActions);
	expect(filesIn('games')).toHaveLength(2);
	expect(fullScreen).toEqual(plain);
});
