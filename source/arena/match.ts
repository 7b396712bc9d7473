import { appendFileSync, writeFileSync } from 'node:fs';
import { type Counters, closingAfter, finishGame, isStopped } from './counters.js';
import type { Entrant } from './entrant.js';
import { addOffence, type Offences } from './offences.js';
import { openPlayer } from './open-player.js';
import { playGame } from './referee.js';

export type Match = {
	readonly entrants: readonly Entrant[];
	readonly names: readonly string[];
	readonly games: number;
	readonly seed: string;
	readonly timeout: number;
	/** The start of the path of every file that this match writes, if it is to write any. */
	readonly out: string | null;
	readonly counters: Counters;
};

/** Each has an entry for either entrant. */
export type MatchResult = { readonly wins: readonly number[]; readonly offences: readonly Offences[] };

const longestLog = 1_000_000;

/** All the games of one pairing, between one instance of each bot, with the first shot alternating. */
export async function playMatch({ entrants, names, games, seed, timeout, out, counters }: Match): Promise<MatchResult> {
	const wins = [0, 0];
	const offences: Offences[] = [{}, {}];
	if (isStopped(counters)) return { wins, offences };
	const bots = await Promise.all(
		entrants.map((entrant, side) =>
			openPlayer(entrant, `${seed}/${side}`, out ? logTo(`${out}-bot${side + 1}.log`) : undefined),
		),
	);
	return closingAfter(counters, bots, async () => {
		for (let game = 0; game < games; game++) {
			for (const bot of bots) await bot.prepare();
			const sides = game % 2 === 0 ? [0, 1] : [1, 0];
			const { winner, reason, record } = await playGame(
				sides.map((side) => ({ name: names[side], player: bots[side].player })),
				{ timeout },
			);
			// A game that was cut short by the stop is nobody's fault.
			if (isStopped(counters)) break;
			wins[sides[winner]]++;
			if (reason !== null) addOffence(offences[sides[1 - winner]], reason);
			if (out)
				writeFileSync(
					`${out}-game${String(game + 1).padStart(String(games).length, '0')}.json`,
					`${JSON.stringify(record)}\n`,
					{ flag: 'wx' },
				);
			finishGame(counters);
		}
		return { wins, offences };
	});
}

function logTo(path: string): (text: string) => void {
	let room = longestLog;
	return (text) => {
		try {
			if (room > 0) appendFileSync(path, text.slice(0, room));
			room -= text.length;
		} catch {
			// Writing the game's record will fail too, and report the cause.
			room = 0;
		}
	};
}
