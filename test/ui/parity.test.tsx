import { expect, test } from 'vitest';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { distinctNames } from '../../source/modes/captions.js';
import { makeSetup, seatNames } from '../../source/modes/setup.js';
import { filesIn } from '../../source/storage/home.js';
import { openApp } from '../support/screen.js';
import { linesFor, playPlain, pressKeysFor, scriptedConsole, scriptOf } from '../support/scripts.js';
import { lastFinished, playOn, start } from '../support/sessions.js';

const setupOf = (name, bot) => makeSetup(name, ruleSets[name], { opponents: [bot], seed: 'golden', autoPlace: true });

test.each(ruleSetNames)('one script gives the same %s record through plain mode and through Ink', async (name) => {
	const setup = setupOf(name, 'hunter');
	const script = scriptOf(await playOn(await start(setup)));
	await playPlain(scriptedConsole(script.flatMap(linesFor)), setup);
	const plain = lastFinished();

	const session = await start(setup);
	const app = await openApp({ screen: 'battle', session }, { columns: 100 });
	for (const step of script) await pressKeysFor(app, step, distinctNames(seatNames(setup), [0]));
	await app.until(/Game over/);
	await session.close();
	expect(filesIn('games')).toHaveLength(3);
	expect(lastFinished()).toEqual(plain);
});
