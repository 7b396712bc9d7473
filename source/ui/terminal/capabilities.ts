import { WriteStream } from 'node:tty';

export type Capabilities = { readonly colours: 0 | 16 | 256; readonly ascii: boolean };

export function detectCapabilities(env: NodeJS.ProcessEnv, platform: string = process.platform): Capabilities {
	return {
		colours: coloursOf(env),
		ascii: platform !== 'win32' && (hasFewGlyphs.test(env.TERM ?? '') || !drawsNarrowSymbols(env)),
	};
}

/** Node takes these for 16 colours or none, and so does every library for some of them. */
const has256 =
	/256|direct|truecolor|alacritty|contour|foot|ghostty|iterm|kitty|konsole|mintty|wezterm|^(rio|st|vte)\b/i;

function coloursOf(env: NodeJS.ProcessEnv): Capabilities['colours'] {
	if (env.NO_COLOR) return 0;
	// CI is left out because it would turn colour off in a real terminal.
	const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
	// FORCE_COLOR and NODE_DISABLE_COLORS are choices, which Node applies.
	if (has256.test(env.TERM ?? '') && env.FORCE_COLOR === undefined && !env.NODE_DISABLE_COLORS) return 256;
	const depth = WriteStream.prototype.getColorDepth(rest);
	if (depth === 1) return 0;
	return depth === 4 ? 16 : 256;
}

/** Consoles and old terminals, whose fonts lack the symbols whatever the locale says. */
const hasFewGlyphs = /(^|\.)(linux|vt\d+|cons25|wsvt25|ansi)\b/;

/** Terminals in Chinese, Japanese and Korean locales often draw ■ and ○ two cells wide. */
function drawsNarrowSymbols(env: NodeJS.ProcessEnv): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	return /utf-?8/i.test(locale) && !/^(zh|ja|ko)/i.test(locale);
}
