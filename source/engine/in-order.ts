import { shotsFired, type View } from './view.js';

/** Someone who spreads their search fires next door to a miss about one time in ten. */
const orderedShare = 0.6;

/** Whether the player crept from each cell to the next, which on a small board or in `russian` can win by luck. */
export function isFiredInOrder(view: View): boolean {
	const shots = shotsFired(view);
	const steps = shots.slice(1).flatMap(({ cell }, place) => {
		const { cell: from, answer } = shots[place];
		return answer === 'hit' ? [] : [Math.abs(cell.row - from.row) + Math.abs(cell.column - from.column)];
	});
	return steps.length > 2 && steps.filter((step) => step === 1).length >= orderedShare * steps.length;
}
