// These call `update` alone, with no runtime, and answer its commands by hand.
import { expect, test } from 'vitest';
import { initialModel, topOf } from '../../source/app/model.js';
import { update } from '../../source/app/update.js';
import { nothingKnown } from '../../source/coach/adviser.js';
import { ruleSets } from '../../source/engine/rules.js';
import { viewportOf } from '../../source/layout/viewport.js';
import { readSettings } from '../../source/storage/settings.js';

const key = (name) => ({ type: 'key', key: name });
const reply = (command, value) => ({ type: 'reply', command, value });
const typesOf = (commands) => commands.map(({ type }) => type);

/** Gives the last model, and all the commands on the way. */
function after(model, ...messages) {
	return messages.reduce(
		([before, sent], message) => {
			const [next, commands] = update(before, message);
			return [next, [...sent, ...commands]];
		},
		[model, []],
	);
}

function menu() {
	const [model, [read]] = update(initialModel(readSettings(), { needsAscii: false }, viewportOf(80, 24)), {
		type: 'stale',
	});
	return after(model, reply(read, { save: null }))[0];
}

const arrival = { type: 'adviser', history: [nothingKnown(ruleSets.classic)], fault: null };
const adviser = () => after(menu(), { type: 'arrival', id: 1, arrival, isNew: true });

test('a command is plain data, and nothing happens until it is answered', () => {
	const [model, commands] = after(menu(), ...['tab', 'up', 'up', 'up', 'enter'].map(key));
	expect(structuredClone(commands)).toEqual([{ type: 'open', input: { type: 'puzzles' }, id: 2 }]);
	expect(topOf(model).screen.type).toBe('menu');
});

test('keys wait for a reply, and then reach the screen that it has opened', () => {
	const [waiting, [open]] = after(menu(), ...['tab', 'up', 'up', 'up', 'enter', 'right', 'down'].map(key));
	const [model] = after(waiting, { type: 'arrival', id: open.id, arrival, isNew: true }, reply(open));
	expect([waiting.typedAhead, topOf(model).screen.cursor]).toEqual([
		[key('right'), key('down')],
		{ row: 1, column: 1 },
	]);
});

test('a failure is shown where it happened, outlasts a fresh reading, and goes with the next key', () => {
	const [waiting, [open]] = after(menu(), ...['tab', 'up', 'up', 'up', 'enter'].map(key));
	const [failed, [read]] = after(waiting, { type: 'failure', command: open, text: 'No.' }, { type: 'stale' });
	const [model] = after(failed, reply(read, { save: null }));
	expect([model.notice, after(model, key('up'))[0].notice]).toEqual([{ text: 'No.', tone: 'warning' }, null]);
});

test('leaving a screen closes what was open for it, and its late reply changes nothing', () => {
	const [opened, [advice]] = adviser();
	const [left, commands] = after(opened, key('escape'));
	expect(commands).toMatchObject([{ type: 'close', id: 1 }]);
	expect(after(left, reply(advice, { best: null }))).toEqual([left, []]);
});

test('slow work is asked for once at a time, and then only for the latest state', () => {
	let [model, [first]] = adviser();
	for (let mark = 0; mark < 3; mark++) {
		const [marked, commands] = after(model, key('right'), key('m'));
		expect(typesOf(commands)).toEqual(['saveMarks']);
		[model] = after(marked, reply(commands[0], null));
	}
	const [, commands] = after(model, reply(first, { best: null, odds: [], plan: [] }));
	expect(commands).toMatchObject([{ type: 'advice', input: { knowledge: { log: { length: 3 } } } }]);
});

test('in a window that is too small, only q does anything', () => {
	const [small] = after(menu(), { type: 'resize', columns: 20, rows: 5 });
	expect(after(small, key('enter'))).toEqual([small, []]);
	expect(typesOf(after(small, key('q'))[1])).toEqual(['quit']);
});

test('keys that follow q do nothing', () => {
	const [model, [quit]] = after(menu(), ...['q', 'enter'].map(key));
	expect(after(model, reply(quit), key('enter'))[0].stack).toEqual(model.stack);
});

test('a digit that was typed ahead picks its row', () => {
	const [left, [close]] = after(adviser()[0], ...['escape', '5'].map(key));
	expect(topOf(after(left, reply(close))[0]).screen).toMatchObject({ type: 'opponents', ruleSet: 'quick' });
});
