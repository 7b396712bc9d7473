import { expect, test } from 'vitest';
import { lookOf } from '../../source/app/look.js';
import { detectCapabilities, trueColour } from '../../source/ui/terminal/capabilities.js';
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
	[':b\x1bOw\x1bOM', [':', 'b', '7', '\r'], ''],
	['\x1bO2Aj\x1b[7$j', ['\x1bO2A', 'j', '\x1b[7$', 'j'], ''],
	['j\x1b[200~xy\r\x03\x1b[A\x1b[201~k', ['j', '\x1b[200~xy\r\x03\x1b[A\x1b[201~', 'k'], ''],
	['\x1b[200~xy\x1b[20', [], '\x1b[200~xy\x1b[20'],
])('%j is split into keys', (input, keys, rest) => {
	expect(splitKeys(input)).toEqual({ keys, rest });
});

test.each([
	[
		{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', CI: 'true' },
		{ colours: 256, needsAscii: false },
	],
	[
		{ TERM: 'xterm-256color', LANG: 'en_GB.utf8', NO_COLOR: '1' },
		{ colours: 0, needsAscii: false },
	],
	[
		{ TERM: 'xterm', LANG: 'en_GB.UTF-8', LC_ALL: 'C', NO_COLOR: '' },
		{ colours: 16, needsAscii: true },
	],
	[
		{ TERM: 'xterm', LANG: 'ja_JP.UTF-8' },
		{ colours: 16, needsAscii: true },
	],
	[
		{ TERM: 'linux', LANG: 'en_GB.UTF-8' },
		{ colours: 16, needsAscii: true },
	],
	[
		{ TERM: 'foot', LANG: 'C.UTF-8', FORCE_COLOR: '1' },
		{ colours: 16, needsAscii: false },
	],
	...['alacritty', 'foot', 'wezterm', 'xterm-kitty', 'xterm-ghostty', 'xterm-direct'].map((TERM) => [
		{ TERM, LANG: 'C.UTF-8' },
		{ colours: trueColour, needsAscii: false },
	]),
	...[
		[{ TERM: 'tmux-256color' }, 256],
		[{ TERM: 'screen-256color' }, 256],
		[{ TERM: 'xterm-256color', COLORTERM: 'truecolor' }, trueColour],
		[{ TERM: 'screen-256color', COLORTERM: 'truecolor', STY: '1.pts-0' }, 256],
	].map(([env, colours]) => [
		{ ...env, LANG: 'C.UTF-8' },
		{ colours, needsAscii: false },
	]),
])('the capabilities of %j', (env, capabilities) => {
	expect(detectCapabilities(env, 'linux')).toEqual({ ...capabilities, hasGaps: false, hasOnlyKeys: false });
});

test.each([
	['20.19.0', true],
	['22.16.0', true],
	['22.17.0', false],
	['23.11.0', true],
	['24.1.0', true],
	['24.2.0', false],
	['25.0.0', false],
])('whether Node %s on Windows passes on only keys is %s', (node, hasOnlyKeys) => {
	expect(detectCapabilities({}, 'win32', node)).toMatchObject({ hasOnlyKeys });
	expect(detectCapabilities({}, 'linux', node)).toMatchObject({ hasOnlyKeys: false });
});

test.each([
	['Apple_Terminal', 'automatic', { hasPixels: true, wantsPixelBoards: false }],
	['Apple_Terminal', 'pixels', { hasPixels: true, wantsPixelBoards: true }],
	['iTerm.app', 'automatic', { hasPixels: true, wantsPixelBoards: true }],
	['iTerm.app', 'characters', { hasPixels: false, wantsPixelBoards: false, isAscii: false }],
])('the look in %s, with the art set to %s', (TERM_PROGRAM, art, look) => {
	const capabilities = detectCapabilities({ TERM_PROGRAM, TERM: 'xterm-256color', LANG: 'en_US.UTF-8' }, 'darwin');
	expect(lookOf({ theme: 'standard', glyphs: 'automatic', art }, capabilities)).toMatchObject(look);
});
