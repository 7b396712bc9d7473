import { resolve } from 'node:path';
import { fileRunBy } from '../agents/parse-bot.js';
import { type BotSpec, nameOfBot } from '../agents/spec.js';
import { InputError } from '../engine/result.js';

/** A bot under a name that no other in the run has. Where no bot could be made of what was given, `fault` says why. */
export type Entrant = { readonly name: string; readonly path: string | null } & (
	| { readonly bot: BotSpec; readonly fault?: undefined }
	| { readonly bot?: undefined; readonly fault: string }
);

/** `name` and `path` are used only if `find` fails. */
export function entrantFrom(name: string, path: string | null, find: () => BotSpec): Entrant {
	try {
		const bot = find();
		return { name: nameOfBot(bot), path: pathOf(bot), bot };
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return { name, path, fault: error.message };
	}
}

function pathOf(bot: BotSpec): string | null {
	if (typeof bot === 'string') return null;
	const file = bot.kind === 'exec' ? fileRunBy(bot.source) : bot.source;
	return file === undefined ? null : resolve(file);
}
