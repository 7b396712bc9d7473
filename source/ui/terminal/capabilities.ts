import { WriteStream } from 'node:tty';
import type { Capabilities } from '../../app/look.js';

export const trueColour = 16_777_216;

export function detectCapabilities(
	env: NodeJS.ProcessEnv,
	platform: string = process.platform,
	node: string = process.versions.node,
): Capabilities {
	return {
		colours: coloursOf(env),
		needsAscii: platform !== 'win32' && (hasFewGlyphs.test(env.TERM ?? '') || !drawsNarrowSymbols(env)),
		hasGaps: env.TERM_PROGRAM === 'Apple_Terminal',
		hasOnlyKeys: platform === 'win32' && !passesSequencesOnWindows(node),
	};
}

/** Until 22.17 and 24.2, Node asked the Windows console for keys alone. */
function passesSequencesOnWindows(node: string): boolean {
	const [major, minor] = node.split('.').map(Number);
	return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** These terminals have true colour, though Node takes them to have fewer colours. */
const hasTrueColour =
	/direct|truecolor|alacritty|contour|foot|ghostty|iterm|kitty|konsole|mintty|wezterm|^(rio|st|vte)\b/i;

function coloursOf(env: NodeJS.ProcessEnv): number {
	if (env.NO_COLOR) return 0;
	// FORCE_COLOR and NODE_DISABLE_COLORS are choices, which Node applies.
	if (env.FORCE_COLOR === undefined && !env.NODE_DISABLE_COLORS) {
		const term = env.TERM ?? '';
		// GNU Screen passes on its terminal's COLORTERM, but not its colours.
		const isAnnounced = /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') && !env.STY && !hasFewGlyphs.test(term);
		if (isAnnounced || hasTrueColour.test(term) || env.WT_SESSION) return trueColour;
		if (term.includes('256')) return 256;
	}
	// CI is left out because it would turn colour off in a real terminal.
	const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
	const depths: Record<number, number> = { 1: 0, 4: 16, 8: 256, 24: trueColour };
	return depths[WriteStream.prototype.getColorDepth(rest)];
}

/** These consoles and old terminals have fonts that lack the symbols, whatever the locale says. */
const hasFewGlyphs = /(^|\.)(linux|vt\d+|cons25|wsvt25|ansi)\b/;

/** Terminals in Chinese, Japanese and Korean locales often draw ■ and ○ two cells wide. */
function drawsNarrowSymbols(env: NodeJS.ProcessEnv): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	return /utf-?8/i.test(locale) && !/^(zh|ja|ko)/i.test(locale);
}
