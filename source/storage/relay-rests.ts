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
const rest = v.object({
	url: v.string(),
	refuses: v.picklist(['posts', 'connections']),
	until: natural,
	cause: v.string(),
});

const restsFile = v.object({ version: v.literal(1), rests: v.array(rest) });

export type Rest = Readonly<v.InferOutput<typeof rest>>;

const pathOfRests = (): string => homePath('relay-rests.json');

/** A rest that ends too far ahead was set by a wrong clock. A file that is missing or damaged has none. */
function currentRests(): Rest[] {
	const isCurrent = ({ until }: Rest): boolean => until > Date.now() && until <= Date.now() + longestRest;
	try {
		return readStored(pathOfRests(), 'a list of relays', restsFile).rests.filter(isCurrent);
	} catch (error) {
		if (error instanceof InputError) return [];
		throw error;
	}
}

const isAt = (url: string, it: Rest): boolean => URL.canParse(it.url) && new URL(it.url).href === new URL(url).href;

export function restsOf(url: string): Rest[] {
	return currentRests().filter((it) => isAt(url, it));
}

export function addRest(added: Rest): void {
	changeRests((rests) => [...rests.filter((it) => !isAt(added.url, it) || it.refuses !== added.refuses), added]);
}

export function endRests(url: string): void {
	if (restsOf(url).length > 0) changeRests((rests) => rests.filter((it) => !isAt(url, it)));
}

function changeRests(change: (rests: Rest[]) => Rest[]): void {
	whileLocked(pathOfRests(), () => {
		const rests = change(currentRests());
		try {
			writeWhole(pathOfRests(), `${JSON.stringify({ version: 1, rests }, null, 2)}\n`);
		} catch {
			// The rest still holds for this run, and the game's own save warns about the disk.
		}
	});
}
