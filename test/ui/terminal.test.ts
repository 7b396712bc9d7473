import { expect, test } from 'vitest';
import { detectCapabilities } from '../../source/ui/terminal/capabilities.js';
import { splitKeys } from '../../source/ui/terminal/key-feed.js';

test.each([
	['b7\r', ['b', '7', '\r'], ''],
	['a\nb\r\n', ['a', '\r', 'b', '\r'], ''],
	['\x1b[B\x1bOB\r', ['\x1b[B', '\x1bOB', '\r'], ''],
	['j\x1b', ['j'], '\x1b'],
	['j\x1b[1;', ['j'], '\x1b[1;'],
	['\x1b\x1b[A', ['\x1b', '\x1b[A'], ''],
	['\x1b\r', ['\x1b'], ''],
	['\x1b[M !!🚢', ['\x1b[M !!', '🚢'], ''],
])('%j is split into keys', (input, keys, rest) => {
	expect(splitKeys(input)).toEqual({ keys, rest });
});

test.each([
	[
		{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', CI: 'true' },
		{ colours: 256, ascii: false },
	],
	[
		{ TERM: 'xterm-256color', LANG: 'en_GB.utf8', NO_COLOR: '1' },
		{ colours: 0, ascii: false },
	],
	[
		{ TERM: 'xterm', LANG: 'en_GB.UTF-8', LC_ALL: 'C', NO_COLOR: '' },
		{ colours: 16, ascii: true },
	],
	[
		{ TERM: 'xterm', LANG: 'ja_JP.UTF-8' },
		{ colours: 16, ascii: true },
	],
])('the capabilities of %j', (env, capabilities) => {
	expect(detectCapabilities(env, 'linux')).toEqual(capabilities);
});
