import type { ResolveHook } from 'node:module';

/** Gives a bot that imports the library this very copy, unless it has installed one of its own. */
export const resolve: ResolveHook = async (specifier, context, next) => {
	try {
		return await next(specifier, context);
	} catch (error) {
		if (specifier !== 'battleship-tui') throw error;
		return next(new URL('./index.js', import.meta.url).href, context);
	}
};
