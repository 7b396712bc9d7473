import { Contestant, Disqualification } from '../arena/contestant.js';
import { type Entrant, nameOfEntrant } from '../arena/entrant.js';
import { openPlayer } from '../arena/open-player.js';
import type { Action } from '../engine/action.js';
import { entriesOf, lastOf } from '../engine/log.js';
import type { View } from '../engine/view.js';
import type { Opponent } from './opponent.js';

/** Seats a bot that is written against `Player`. An offence resigns the game for it, with the reason. */
export async function playerOpponent(entrant: Entrant, seed: string, seat: number): Promise<Opponent> {
	const bot = await openPlayer(entrant, seed);
	const contestant = new Contestant(nameOfEntrant(entrant), bot.player, seat);
	let told = 0;

	async function catchUp(view: View): Promise<void> {
		const news = entriesOf(view.log, told);
		told = view.log.length;
		for (const seen of news) if (seen.type === 'shot') await contestant.hear(seen);
	}

	async function act(view: View): Promise<Action> {
		try {
			await catchUp(view);
			return await contestant.aim(view);
		} catch (error) {
			if (!(error instanceof Disqualification)) throw error;
			return { type: 'resign', seat, reason: error.message };
		}
	}

	return {
		async place() {
			try {
				await bot.prepare();
				await contestant.begin('human');
				return await contestant.place();
			} catch (error) {
				const { message } = error as Error;
				await contestant.end(false, message);
				await bot.close();
				throw new Error(`Your opponent was disqualified before the first shot. ${message}`);
			}
		},
		act,
		relive: act,
		async leave(view: View): Promise<void> {
			if (view.outcome) {
				const last = lastOf(view.log);
				const reason = last?.type === 'resign' ? last.reason : null;
				await catchUp(view).catch(() => {});
				await contestant.end(view.outcome.winner === seat, reason);
			}
			await bot.close();
		},
	};
}
