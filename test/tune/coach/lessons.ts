import { assess } from '../../../source/coach/assessment.js';
import { inputsOf } from '../../../source/coach/inputs.js';
import { cellAt } from '../../../source/engine/cell.js';
import { createRandom } from '../../../source/engine/random.js';
import { ruleSets } from '../../../source/engine/rules.js';
import { efforts } from '../../../source/solver/solve.js';
import { fleetBy, sink } from '../../support/solo.js';
import { luckOf } from '../luck.js';
import { pupil } from './pupils.js';

const { classic, quick, russian } = ruleSets;

/** Each batch is 250 games. The other rules are there so that the networks learn nothing that only classic bears out. */
export const batches = [
	[36, classic, 'random'],
	[12, classic, 'people'],
	[12, classic, 'balanced'],
	[48, quick, 'random'],
	[12, russian, 'random'],
	[6, { ...classic, noTouch: true }, 'people'],
	[4, { ...classic, nameHits: true }, 'random'],
	[6, { ...classic, size: 8, ships: [4, 3, 2] }, 'random'],
	[4, { ...quick, size: 13 }, 'random'],
	[2, { ...classic, size: 14, ships: [6, 5, 4, 3, 3, 2, 2] }, 'random'],
	[1, { ...classic, size: 19 }, 'random'],
].flatMap(([count, rules, hider], kind) =>
	Array.from({ length: count }, (_, batch) => ({ kind, rules, hider, games: 250, seed: `lesson/${kind}/${batch}` })),
);

/** The columns of a shot, before its luck and its inputs. */
export const column = { isLast: 0, miss: 1, chance: 2, isBest: 3, luck: 4 };

/** Plays pupils' games, and gives a row for each shot: its `column`s, the measures of its luck, and its inputs. */
export function playLessons({ kind, rules, hider, seed, games }) {
	const rows = [];
	const shape = {};
	for (let game = 0; game < games; game++) {
		const random = createRandom(`${seed}/${game}`);
		const shoot = pupil(random, rules.size ** 2);
		const assessments = [];
		const { shots } = sink(rules, fleetBy(hider, rules, random), (view) => {
			assessments.push(assess(view, 1, efforts.fast, hider));
			const cell = shoot(view.sides[1].marks.flat(), assessments.at(-1));
			return { type: 'shoot', target: 1, cell: cellAt(rules.size, cell) };
		});
		for (const [number, shot] of shots.entries()) {
			const { analysis, advisable, candidates } = assessments[number];
			const [best, chance] = [advisable[0], analysis.odds[shot.cell]];
			const isBest = candidates.some(({ cell, score }) => cell === shot.cell && score >= best.score - 1e-9);
			const { position, shot: inputsAt } = inputsOf(assessments[number]);
			const inputs = inputsAt(chance > 0 ? shot.cell : best.cell);
			const luck = luckOf(analysis, shot);
			Object.assign(shape, { firstInput: column.luck + luck.length, positionInputs: position.length });
			rows.push(Float32Array.of(number === shots.length - 1, !shot.isHit, chance, isBest, ...luck, ...inputs));
		}
	}
	const table = new Float32Array(rows.length * rows[0].length);
	for (const [at, row] of rows.entries()) table.set(row, at * row.length);
	return { kind, size: rules.size, table, width: rows[0].length, ...shape };
}
