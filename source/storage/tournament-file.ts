import { appendFileSync } from 'node:fs';
import * as v from 'valibot';
import { checkRules } from '../engine/check-rules.js';
import { InputError } from '../engine/result.js';
import { listOf } from '../engine/schemas.js';
import { printable } from '../engine/text.js';
import { natural, rules } from './formats.js';
import { fileError, parseStored, readText } from './read.js';
import { writeWhole } from './write.js';

// The file for `arena --resume`: a line of settings, then one for each finished contest. Nothing in it is run.

const mostMegabytes = 64;
const what = "a tournament's progress";

const name = v.pipe(v.string(), v.maxLength(200));
const reason = v.pipe(
	v.string(),
	v.transform((text) => printable(text, 300)),
);

const header = v.object({
	version: v.literal(1),
	seed: v.string(),
	games: v.pipe(natural, v.minValue(1)),
	rules,
	timeout: v.pipe(v.number(), v.gtValue(0)),
	gauntlet: v.boolean(),
	skipBroken: v.optional(v.boolean()),
	bots: listOf(v.object({ name, source: v.string(), hashes: v.record(v.string(), v.string()) }), 1000),
});

const tally = v.object({
	wins: natural,
	forfeited: natural,
	offences: v.record(v.string(), v.object({ reason, count: natural })),
	moves: natural,
	milliseconds: v.number(),
});

const contest = v.pipe(
	v.object({
		number: natural,
		names: v.tuple([name, name]),
		games: natural,
		tallies: v.tuple([tally, tally]),
		outcomes: v.pipe(v.string(), v.regex(/^[wdl]*$/i)),
	}),
	v.check(({ games, tallies }) => tallies[0].wins + tallies[1].wins <= games, 'A match has more wins than games'),
	v.check(({ names }) => names[0] !== names[1], 'A match has one bot on both sides'),
);

export type TournamentHeader = v.InferOutput<typeof header>;

export function readTournament(file: string): { header: TournamentHeader; contests: v.InferOutput<typeof contest>[] } {
	const [first, ...lines] = readText(file, mostMegabytes).split(/\r\n?|\n/);
	const settings = withWayOut('Leave out --resume to begin again.', () => {
		const parsed = parseStored(file, first, what, header);
		const checked = checkRules(parsed.rules);
		if (!checked.ok) throw fileError(file, `It is damaged, since its rules cannot be played. ${checked.message}`);
		return parsed;
	});
	const contests = lines.flatMap((line, index) => {
		// A kill can cut the last line short, and its contest is then played again.
		const isWhole = index < lines.length - 1 || /"outcomes": ?"\w*"\}\s*$/.test(line);
		if (line.trim() === '' || !isWhole) return [];
		const read = (): v.InferOutput<typeof contest> => parseStored(`${file}, line ${index + 2}`, line, what, contest);
		return [withWayOut('Remove that line to play its match again.', read)];
	});
	return { header: settings, contests };
}

function withWayOut<Value>(wayOut: string, read: () => Value): Value {
	try {
		return read();
	} catch (error) {
		throw error instanceof InputError ? new InputError(`${error.message} ${wayOut}`) : error;
	}
}

export function writeTournament(file: string, settings: TournamentHeader, contests: readonly object[]): void {
	writeWhole(file, [settings, ...contests].map((line) => `${JSON.stringify(line)}\n`).join(''));
}

export function appendContest(file: string, finished: object): void {
	appendFileSync(file, `${JSON.stringify(finished)}\n`);
}
