import { expect, test } from 'vitest';
import { ruleSetNames } from '../../source/engine/rules.js';
import { filesIn } from '../../source/storage/home.js';
import { openApp } from '../support/app.js';
import { recordsOfBoth } from '../support/scripts.js';

test.each(ruleSetNames)('one script gives the same %s record through plain mode and through the app', async (name) => {
	const { plain, fullScreen } = await recordsOfBoth(name, openApp);
	expect(filesIn('games')).toHaveLength(3);
	expect(fullScreen).toEqual(plain);
});
