import { WriteStream } from 'node:tty';

export type Capabilities = { readonly colours: 0 | 16 | 256; readonly ascii: boolean };

export function detectCapabilities(env: NodeJS.ProcessEnv, platform: string = process.platform): Capabilities {
	return { colours: coloursOf(env), ascii: platform !== 'win32' && !drawsNarrowSymbols(env) };
}

function coloursOf(env: NodeJS.ProcessEnv): Capabilities['colours'] {
	if (env.NO_COLOR) return 0;
	// CI is left out because it would turn colour off in a real terminal.
	const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
	const depth = WriteStream.prototype.getColorDepth(rest);
	if (depth === 1) return 0;
	return depth === 4 ? 16 : 256;
}

/** Terminals in Chinese, Japanese and Korean locales often draw ■ and ○ two cells wide. */
function drawsNarrowSymbols(env: NodeJS.ProcessEnv): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	return /utf-?8/i.test(locale) && !/^(zh|ja|ko)/i.test(locale);
}
