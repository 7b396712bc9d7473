import { indexOf } from '../engine/cell.js';
import { type Game, viewOf } from '../engine/game.js';
import { namesIn } from '../engine/record.js';
import { conventionsOf, ruleSetOf } from '../engine/rules.js';
import { cellsOf } from '../engine/ship.js';
import { shotsFired } from '../engine/view.js';
import type { StoredGame, Summary } from './formats.js';

export function summaryOf(record: StoredGame, game: Game): Summary {
	const { rules, fleets, humans, ruleSet = ruleSetOf(rules), assisted = false } = record;
	const seat = humans[0] ?? 0;
	const { outcome } = game.progress;
	return {
		version: 1,
		ruleSet,
		size: rules.size,
		opponents: namesIn(record).toSpliced(seat, 1),
		people: humans.length,
		result: outcome ? (outcome.winner === seat ? 'win' : 'loss') : 'unfinished',
		byForfeit: outcome !== null && record.actions.at(-1)?.type === 'resign',
		canResume: outcome === null && record.resume?.occupants.includes('outside') === false,
		shots: shotsFired(viewOf(game, seat)).length,
		assisted,
		hiding: conventionsOf(rules).dealtFleets
			? []
			: fleets[seat].flatMap(cellsOf).map((cell) => indexOf(rules.size, cell)),
	};
}
