import type { Playback } from '../coach/playback.js';
import { type Review, type ReviewedShot, reviewedShots, reviewOf } from '../coach/review.js';
import { makeCell } from '../engine/notation.js';
import { placesIn } from '../engine/places.js';
import { openPlayback } from '../session/past-game.js';
import { inProcess } from '../session/worker-client.js';
import { faultText } from '../text/faults.js';
import { reviewLines } from '../text/review.js';
import { print } from './output.js';

export async function review(file: string | undefined, { json }: { readonly json?: boolean }): Promise<void> {
	const playback = openPlayback(file);
	const shots: ReviewedShot[] = [];
	const { isTTY } = process.stderr;
	for (const [done, turn] of playback.turns.entries()) {
		if (isTTY) process.stderr.write(`\rJudged ${done} of ${playback.turns.length} turns`);
		shots.push(...reviewedShots(playback, turn, (await inProcess('judge', playback.decisionAt(turn))).shots));
	}
	if (isTTY) process.stderr.write('\r\x1b[K');
	const result = reviewOf(playback, shots);
	print(json, forPrograms(playback, result), () => reviewLines(playback, result));
}

function forPrograms(playback: Playback, { scorecards, race, winChances }: Review): object {
	const { rules, names, isFinished, assisted, seats, end } = playback;
	const plain = ({ turn, cell, best, fault, ...rest }: ReviewedShot): object => ({
		turn: turn.round,
		cell: makeCell(rules, cell),
		best: best && makeCell(rules, best),
		...rest,
		fault: fault?.kind ?? null,
		reason: fault && faultText(rules, fault),
	});
	const view = playback.viewAt(end, seats[0]);
	const places = placesIn(view);
	return {
		rules,
		finished: isFinished,
		winner: view.outcome?.winner ?? null,
		assisted,
		seats: scorecards.map(({ shots, costliest, ...card }) => ({
			name: names[card.seat],
			...card,
			place: places[card.seat]?.rank ?? null,
			costliest: costliest.slice(0, 3).map(plain),
			shots: shots.map(plain),
		})),
		race,
		winChances,
	};
}
