import type { BotView } from '../agents/view-player.js';
import { adviceFor } from '../coach/advice.js';
import { type Cell, sameCell } from '../engine/cell.js';
import { shootableCells, shotsDue } from '../engine/legality.js';
import { append, emptyLog, type Log } from '../engine/log.js';
import type { Observation } from '../engine/observation.js';
import { InputError } from '../engine/result.js';
import { isAfloat, opponentsOf, targetsOf, type View } from '../engine/view.js';

export type OddsOptions = {
	/** The seat whose fleet is sought. By default it is the first opponent that is afloat. */
	readonly target?: number;
	/** `fast`, the default, takes milliseconds. `thorough` may take seconds, and is exact throughout a classic game. */
	readonly effort?: 'fast' | 'thorough';
	/** `random`, the default, takes every layout as equally likely. `people` favours the edges, as people do. */
	readonly against?: 'people' | 'random';
};

export type Odds = {
	readonly target: number;
	/** The chance of a hit on each cell, by row and then column. */
	readonly chances: readonly (readonly number[])[];
	/** The coach's choice for this turn: one cell, or a whole salvo. It is empty once the game has ended. */
	readonly best: readonly Cell[];
	readonly method: 'exact' | 'sampled' | 'estimated';
};

/** Where an opponent's ships may be, from what one seat has seen. The same view always gives the same odds. */
export function oddsFor(given: View | BotView, options: OddsOptions = {}): Odds {
	const { log } = given;
	const view: View = { ...given, log: 'pages' in log ? log : log.reduce<Log<Observation>>(append, emptyLog) };
	const opponents = opponentsOf(view);
	const usual = opponents.find((seat) => isAfloat(view.sides[seat])) ?? targetsOf(view).at(0) ?? opponents[0];
	const { target = usual, effort = 'fast', against = 'random' } = options;
	if (!opponents.includes(target)) throw new InputError(`Seat ${target} is not an opponent of seat ${view.seat}.`);
	if (effort !== 'fast' && effort !== 'thorough') throw new InputError('The effort is "fast" or "thorough".');
	if (against !== 'people' && against !== 'random') throw new InputError('The odds are against "people" or "random".');
	const shots = view.outcome ? 0 : shotsDue(view, target);
	const { odds, plan, method } = adviceFor({ knowledge: view, target, hider: against, effort, shots });
	// The coach names only cells that can hit, but the rules want every shot of a turn.
	const spare = shootableCells(view, target).filter((cell) => !plan.some((other) => sameCell(cell, other)));
	const { size } = view.rules;
	const chances = Array.from({ length: size }, (_, row) => odds.slice(row * size, (row + 1) * size));
	return { target, chances, best: [...plan, ...spare].slice(0, shots), method };
}
