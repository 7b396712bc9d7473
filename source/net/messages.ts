import * as v from 'valibot';
import { limits } from '../engine/rules.js';
import { cell, listOf, ship } from '../engine/schemas.js';
import { natural, rules } from '../storage/formats.js';
import { hex, identity, role, signedEntry } from '../storage/network-format.js';
import { findingWords } from './findings.js';
import { parseJson } from './json.js';

// All that one player can say to the other. These check shape and size; the rest is for fair-game.ts and the engine.

export const protocol = 1;

/** Characters of entries in one message. Encrypted, that stays under the 64 KB that common relays take. */
export const messageBudget = 30_000;

const lobbyMessage = v.variant('type', [
	v.object({ type: v.literal('offer'), host: identity, rules: v.looseObject(rules.entries) }),
	v.object({ type: v.literal('join'), guest: identity }),
	v.object({ type: v.literal('taken'), guest: hex(32) }),
	v.object({ type: v.literal('closed') }),
]);

const linkedEntry = v.object({ author: role, index: natural, previous: hex(32), ...signedEntry.entries });

const logMessage = v.object({
	/** How many entries of each log the sender holds. */
	holds: v.object({ host: natural, guest: natural }),
	entries: listOf(linkedEntry, 200),
	wantsAnswer: v.boolean(),
	/** When the sender opened the game, by its own clock. It puts the sender's visits in order. */
	openedAt: v.optional(natural),
	isClosing: v.optional(v.boolean()),
});

const shipNumber = v.pipe(natural, v.maxValue(limits.ships - 1));
const finding = v.strictTuple([v.picklist(findingWords), v.nullable(shipNumber)]);
const revealedMove = v.object({ ship: shipNumber, step: v.picklist([-1, 1]), salt: hex(32) });

const word = v.pipe(v.string(), v.maxLength(20));

/** The size, ships, sinking, moves, scans, scan size and house rules, which are checked only if they are to be played. */
const listedRules = v.tuple([
	natural,
	listOf(natural, limits.ships),
	word,
	natural,
	natural,
	natural,
	listOf(word, 10),
]);

const entry = v.variant('type', [
	v.object({ type: v.literal('start'), nonceHash: hex(32), saltHash: hex(32), rules: v.optional(listedRules) }),
	v.object({ type: v.literal('toss'), nonce: hex(32) }),
	v.object({ type: v.literal('fleet'), hash: hex(32) }),
	v.object({ type: v.literal('fire'), cells: listOf(cell, limits.ships) }),
	v.object({ type: v.literal('scan'), corner: cell }),
	v.object({ type: v.literal('move'), hash: hex(32) }),
	v.object({ type: v.literal('reply'), findings: listOf(finding, limits.size ** 2) }),
	v.object({ type: v.literal('resign') }),
	v.object({
		type: v.literal('reveal'),
		salt: hex(32),
		fleet: listOf(ship, limits.ships),
		moves: listOf(revealedMove, limits.allowance),
	}),
	v.object({ type: v.literal('leave'), accuses: v.boolean() }),
]);

export type ListedRules = v.InferOutput<typeof listedRules>;
export type LobbyMessage = v.InferOutput<typeof lobbyMessage>;
export type LogMessage = v.InferOutput<typeof logMessage>;
export type LinkedEntry = v.InferOutput<typeof linkedEntry>;
export type Entry = v.InferOutput<typeof entry>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

/** Null for text that is not a valid message. */
type Parsed<Value> = Value | 'newer' | null;

function parseMessage<Value>(schema: v.GenericSchema<unknown, Value>, text: string): Parsed<Value> {
	const version = parseJson(v.object({ protocol: natural }), text)?.protocol ?? 0;
	if (version > protocol) return 'newer';
	return version === protocol ? parseJson(schema, text) : null;
}

export const parseLobbyMessage = (text: string): Parsed<LobbyMessage> => parseMessage(lobbyMessage, text);
export const parseLogMessage = (text: string): Parsed<LogMessage> => parseMessage(logMessage, text);

/** Entries are kept for the whole series, so one that is stuffed with spaces or extra fields is refused. */
export function parseEntry(body: string): Entry | null {
	const parsed = parseJson(entry, body);
	return parsed && body.length <= 2 * JSON.stringify(parsed).length ? parsed : null;
}
