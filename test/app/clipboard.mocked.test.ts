import { writeText } from 'tinyclip';
import { beforeEach, expect, test, vi } from 'vitest';
import { copy } from '../../source/runtime/clipboard.js';

vi.mock('tinyclip', () => ({ writeText: vi.fn() }));

const text = 'Ann ■\n';
const request = '\x1b]52;c;QW5uIOKWoAo=\x07';

beforeEach(() => void writeText.mockReset().mockResolvedValue());

/** Gives the answer, what the system's clipboard was given, and what the terminal was sent. */
async function copyIn(env) {
	const written = [];
	return [await copy(text, (bytes) => written.push(bytes), env), writeText.mock.calls.flat(), written];
}

test('a text that the system has taken is known to be copied', async () => {
	expect(await copyIn({})).toEqual([true, [text], []]);
});

test('where the system fails, the terminal is asked, and nothing is known', async () => {
	writeText.mockRejectedValue(new Error('No clipboard tool was found.'));
	expect(await copyIn({})).toEqual([false, [text], [request]]);
});

test.each(['SSH_CONNECTION', 'SSH_TTY'])('with %s, only the terminal is asked', async (name) => {
	expect(await copyIn({ [name]: 'set' })).toEqual([false, [], [request]]);
});
