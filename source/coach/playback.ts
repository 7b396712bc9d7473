import type { Hider } from '../engine/fleet.js';
import { type Game, spectatorView, viewOf } from '../engine/game.js';
import { entriesOf } from '../engine/log.js';
import type { Observation } from '../engine/observation.js';
import { type GameRecord, hidersIn, namesIn, replayWatched } from '../engine/record.js';
import { InputError, unwrap } from '../engine/result.js';
import { type Rules, ruleSetOf } from '../engine/rules.js';
import { actorOf, applyAction } from '../engine/turns.js';
import type { View } from '../engine/view.js';
import type { Decision } from './judge.js';

/** One action of a game. `step` counts all the actions before it. */
export type Turn = { readonly step: number; readonly seat: number; readonly round: number };

/** Keeping every position of a long game would take too much memory. */
const mostCheckpoints = 200;

/** Any moment of a recorded game. Until the game has ended, it shows nothing but the player's own view. */
export class Playback {
	readonly rules: Rules;
	readonly title: string;
	readonly names: readonly string[];
	/** The seats that people played. */
	readonly humans: readonly number[];
	/** The seat that is addressed as "you", if exactly one person played. */
	readonly you: number | null;
	readonly assisted: boolean;
	readonly hiders: readonly Hider[];
	readonly isFinished: boolean;
	/** True until the game has ended or counts as assisted, so that a review can't serve as a free hint. */
	readonly withholdsAdvice: boolean;
	/** The seats whose views may be shown, the player's first. */
	readonly seats: readonly number[];
	/** The actions of `seats`. */
	readonly turns: readonly Turn[];
	/** The step after the last action. */
	readonly end: number;
	readonly #record: GameRecord;
	readonly #checkpoints: Game[] = [];
	readonly #spacing: number;
	#latest: { readonly step: number; readonly game: Game };

	constructor(record: GameRecord) {
		const { actions, humans } = record;
		const turns: Turn[] = [];
		this.#spacing = Math.ceil(actions.length / mostCheckpoints) || 1;
		const last = unwrap(
			replayWatched(record, (game, step) => {
				turns.push({ step, round: game.progress.round, seat: actorOf(game, actions[step]) });
				if (step % this.#spacing === 0) this.#checkpoints.push(game);
			}),
		);
		if (actions.length % this.#spacing === 0) this.#checkpoints.push(last);
		this.isFinished = last.progress.outcome !== null;
		if (!this.isFinished && humans.length > 1)
			throw new InputError('A game between people can be replayed once it has ended, since each hides a fleet.');
		this.seats = [...new Set([humans[0] ?? 0, ...(this.isFinished && !record.rules.solo ? last.seats.keys() : [])])];
		this.turns = turns.filter(({ seat }) => this.seats.includes(seat));
		this.end = actions.length;
		this.rules = record.rules;
		this.title = record.ruleSet ?? ruleSetOf(record.rules);
		this.names = namesIn(record);
		this.humans = humans;
		this.you = humans.length === 1 ? humans[0] : null;
		this.assisted = record.assisted ?? false;
		this.hiders = hidersIn(record);
		this.withholdsAdvice = !this.isFinished && !this.assisted && humans.length > 0;
		this.#record = record;
		this.#latest = { step: this.end, game: last };
	}

	viewAt(step: number, seat: number): View {
		if (!this.seats.includes(seat)) throw new Error('That seat stays hidden until the game has ended.');
		return viewOf(this.#gameAt(step), seat);
	}

	everythingAt(step: number, firstSeat: number): View {
		if (!this.isFinished) throw new Error('The other seats stay hidden until the game has ended.');
		return spectatorView(this.#gameAt(step), firstSeat);
	}

	decisionAt({ step, seat }: Turn): Decision {
		const { withholdsAdvice, hiders } = this;
		return { knowledge: this.viewAt(step, seat), action: this.#record.actions[step], hiders, withholdsAdvice };
	}

	/** What the seat saw of its own action. */
	eventsOf({ step, seat }: Turn): Observation[] {
		const before = this.viewAt(step, seat).log.length;
		return entriesOf(this.viewAt(step + 1, seat).log, before);
	}

	#gameAt(step: number): Game {
		const place = Math.floor(step / this.#spacing);
		const isNear = this.#latest.step <= step && this.#latest.step >= place * this.#spacing;
		const from = isNear ? this.#latest : { step: place * this.#spacing, game: this.#checkpoints[place] };
		const game = this.#record.actions
			.slice(from.step, step)
			.reduce((before, action) => unwrap(applyAction(before, action)), from.game);
		this.#latest = { step, game };
		return game;
	}
}
