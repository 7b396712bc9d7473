import * as v from 'valibot';
import { InputError } from '../engine/result.js';
import { natural } from './formats.js';
import { homePath } from './home.js';
import { whileLocked } from './lock.js';
import { readStored } from './read.js';
import { writeWhole } from './write.js';

/** In milliseconds. */
export const longestRest = 7 * 24 * 60 * 60 * 1000;

/** A relay that refuses only `posts` is still listened to. The time is in milliseconds since 1970. */
const rest = v.object({ until: natural, cause: v.string(), refuses: v.picklist(['posts', 'connections']) });

const restsFile = v.object({ version: v.literal(1), rests: v.record(v.string(), rest) });

export type Rest = Readonly<v.InferOutput<typeof rest>>;

const pathOfRests = (): string => homePath('relay-rests.json');

/** A rest that ends too far ahead was set by a wrong clock. A file that is missing or damaged has none. */
function currentRests(): Record<string, Rest> {
	const isCurrent = ({ until }: Rest): boolean => until > Date.now() && until <= Date.now() + longestRest;
	try {
		const { rests } = readStored(pathOfRests(), 'a list of relays', restsFile);
		return Object.fromEntries(Object.entries(rests).filter(([, it]) => isCurrent(it)));
	} catch (error) {
		if (error instanceof InputError) return {};
		throw error;
	}
}

export function restOf(url: string): Rest | undefined {
	return currentRests()[new URL(url).href];
}

/** Remembers that a relay is to be left alone. Without a rest, it may be used again. */
export function setRest(url: string, next?: Rest): void {
	whileLocked(pathOfRests(), () => {
		const rests = { ...currentRests(), [new URL(url).href]: next };
		try {
			writeWhole(pathOfRests(), `${JSON.stringify({ version: 1, rests }, null, 2)}\n`);
		} catch {
			// The rest still holds for this run, and the game's own save warns about the disk.
		}
	});
}
