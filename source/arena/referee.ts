import type { Resign } from '../engine/action.js';
import { type Game, startGame, viewOf } from '../engine/game.js';
import { lastOf } from '../engine/log.js';
import type { SeenShot } from '../engine/observation.js';
import { type GameRecord, recordOf } from '../engine/record.js';
import { InputError, unwrap } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import { applyAction } from '../engine/turns.js';
import { Contestant, Disqualification } from './contestant.js';
import type { Player } from './player.js';

export type Seat = { readonly name: string; readonly player: Player };

export type Verdict = {
	/** The seat that won: 0 or 1. */
	readonly winner: number;
	/** Why the loser was disqualified, or null if it was beaten. */
	readonly reason: string | null;
	/** It has no fleets if the game ended before both were placed. */
	readonly record: GameRecord;
};

export type RefereeOptions = {
	/** The seconds that one call may take: 5 unless set. */
	readonly timeout?: number;
};

/** Referees one classic game. Seat 0 shoots first. */
export async function playGame(seats: readonly Seat[], { timeout }: RefereeOptions = {}): Promise<Verdict> {
	if (seats.length !== 2) throw new InputError(`A game needs two seats, not ${seats.length}.`);
	const names = seats.map(({ name }) => String(name));
	const contestants = seats.map(({ player }, seat) => new Contestant(names[seat], player, seat, timeout));
	const { winner, reason, record } = await decide(contestants, names);
	for (const [seat, contestant] of contestants.entries()) {
		await contestant.end(seat === winner, reason);
	}
	return { winner, reason, record: { ...record, names } };
}

async function decide(contestants: readonly Contestant[], names: readonly string[]): Promise<Verdict> {
	const { classic } = ruleSets;
	// The last position in which the game was still open, since even the winning shot can be followed by an offence.
	let open: Game | null = null;
	try {
		try {
			await contestants[0].begin(names[1]);
		} catch (first) {
			await contestants[1].begin(names[0]).catch(() => {});
			throw first;
		}
		await contestants[1].begin(names[0]);
		open = unwrap(startGame(classic, [await contestants[0].place(), await contestants[1].place()]));
		for (;;) {
			const { turn } = open.progress;
			const aimed = contestants[turn].aim(viewOf(open, turn));
			const game: Game = unwrap(applyAction(open, aimed instanceof Promise ? await aimed : aimed));
			if (!game.progress.outcome) open = game;
			// The defender hears first.
			for (let told = 0; told < 2; told++) {
				const seat = told === 0 ? 1 - turn : turn;
				const heard = contestants[seat].hear(lastOf(game.seats[seat].log) as SeenShot);
				if (heard instanceof Promise) await heard;
			}
			if (game.progress.outcome) return { winner: turn, reason: null, record: recordOf(game) };
		}
	} catch (error) {
		if (!(error instanceof Disqualification)) throw error;
		const forfeit: Resign = { type: 'resign', seat: error.seat, reason: error.message };
		const record: GameRecord = open
			? recordOf(unwrap(applyAction(open, forfeit)))
			: { version: 1, rules: classic, fleets: [], humans: [], actions: [forfeit] };
		return { winner: 1 - error.seat, reason: error.message, record };
	}
}
