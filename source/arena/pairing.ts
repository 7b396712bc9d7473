import { openAgent } from '../agents/open.js';
import type { BotSpec } from '../agents/spec.js';
import type { Agent } from '../match/agent.js';
import { type Counters, closingAfter, finishGame, isStopped, stop } from './counters.js';
import { addOffence, type Offences } from './offences.js';
import { OutFiles, type WriteFailure } from './out-files.js';
import { referee } from './referee.js';

export type PairingTask = {
	readonly bots: readonly BotSpec[];
	readonly names: readonly string[];
	readonly games: number;
	readonly seed: string;
	readonly timeout: number | undefined;
	/** The start of the path of every file that this pairing writes, if it is to write any. */
	readonly out: string | null;
	readonly counters: Counters;
};

/** `wins` and `offences` have an entry for either bot. */
export type PairingResult = {
	readonly wins: readonly number[];
	readonly offences: readonly Offences[];
	/** Why a file could not be written, which stops the whole run. */
	readonly writeFailure?: WriteFailure;
};

/** All the games of one pairing, between one instance of each bot, with the first shot alternating. */
export async function playPairing(task: PairingTask): Promise<PairingResult> {
	const { bots, names, games, seed, timeout, out, counters } = task;
	const wins = [0, 0];
	const offences: Offences[] = [{}, {}];
	if (isStopped(counters)) return { wins, offences };
	const files = out === null ? null : new OutFiles(out);
	const open = (bot: BotSpec, index: number): Promise<Agent> =>
		openAgent(bot, { seed: `${seed}/${index}`, timeout, onOutput: files?.logFor(index) });
	const agents = await Promise.all(bots.map(open));
	await closingAfter(counters, agents, async () => {
		for (let game = 0; game < games && !files?.failure; game++) {
			const order = game % 2 === 0 ? [0, 1] : [1, 0];
			const seated = <Item>(pair: readonly Item[]): Item[] => order.map((index) => pair[index]);
			const { winner, reason, record } = await referee(seated(agents), seated(names));
			// A game that was cut short by the stop is nobody's fault.
			if (isStopped(counters)) break;
			wins[order[winner]]++;
			if (reason !== null) addOffence(offences[order[1 - winner]], reason);
			files?.writeRecord(String(game + 1).padStart(String(games).length, '0'), record);
			finishGame(counters);
		}
	});
	if (files?.failure) stop(counters);
	return { wins, offences, writeFailure: files?.failure };
}
