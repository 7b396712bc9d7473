import { appendFileSync, writeFileSync } from 'node:fs';
import { openAgent } from '../agents/open.js';
import type { BotSpec } from '../agents/spec.js';
import type { Agent } from '../match/agent.js';
import { type Counters, closingAfter, finishGame, isStopped } from './counters.js';
import { addOffence, type Offences } from './offences.js';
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

/** Each has an entry for either bot. */
export type PairingResult = { readonly wins: readonly number[]; readonly offences: readonly Offences[] };

const longestLog = 1_000_000;

/** All the games of one pairing, between one instance of each bot, with the first shot alternating. */
export async function playPairing(task: PairingTask): Promise<PairingResult> {
	const { bots, names, games, seed, timeout, out, counters } = task;
	const wins = [0, 0];
	const offences: Offences[] = [{}, {}];
	if (isStopped(counters)) return { wins, offences };
	const open = (bot: BotSpec, index: number): Promise<Agent> =>
		openAgent(bot, {
			seed: `${seed}/${index}`,
			timeout,
			onOutput: out ? logTo(`${out}-bot${index + 1}.log`) : undefined,
		});
	const agents = await Promise.all(bots.map(open));
	return closingAfter(counters, agents, async () => {
		for (let game = 0; game < games; game++) {
			const order = game % 2 === 0 ? [0, 1] : [1, 0];
			const seated = <Item>(pair: readonly Item[]): Item[] => order.map((index) => pair[index]);
			const { winner, reason, record } = await referee(seated(agents), seated(names));
			// A game that was cut short by the stop is nobody's fault.
			if (isStopped(counters)) break;
			wins[order[winner]]++;
			if (reason !== null) addOffence(offences[order[1 - winner]], reason);
			const number = String(game + 1).padStart(String(games).length, '0');
			if (out) writeFileSync(`${out}-game${number}.json`, `${JSON.stringify(record)}\n`, { flag: 'wx' });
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
