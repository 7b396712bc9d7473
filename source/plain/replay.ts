import type { Playback } from '../coach/playback.js';
import { parseCount } from '../engine/notation.js';
import { normalised } from '../engine/text.js';
import { betterOf, choiceOf, outcomeOf, storyOf } from '../text/review.js';
import { inProcess } from '../worker/client.js';
import type { Console } from './console.js';
import { suggestionFor } from './questions.js';
import { BattleshipView } from './view.js';

const instructions = 'Enter goes on. Or type "back", "boards", the number of a turn, or "quit".';

/** Tells a game one action at a time. With nobody there to answer, it tells it all. */
export async function replayPlain(io: Console, playback: Playback): Promise<void> {
	const { turns, seats, names } = playback;
	const showBoards = (step: number): void =>
		new BattleshipView(io, names, true).showGrids(playback.viewAt(step, seats[0]));
	if (io.isInteractive) io.say(instructions);
	for (let place = 0; place < turns.length; ) {
		const turn = turns[place];
		const { shots } = await inProcess('judge', playback.decisionAt(turn));
		const judgements = shots.map((shot) => [choiceOf(playback, shot), betterOf(playback, shot)].join(' ').trim());
		io.say([`Turn ${turn.round}. ${storyOf(playback, turn)}`, ...judgements].join(shots.length > 1 ? '\n' : ' '));
		const answer = io.isInteractive ? normalised(await io.ask('Next: ')) : '';
		const round = parseCount(answer);
		if (answer === '') place++;
		else if (answer === 'back') place = Math.max(0, place - 1);
		else if (answer === 'boards') showBoards(turn.step);
		else if (round.ok) place = turns.findLastIndex((it) => it.round < round.value) + 1;
		else io.say((suggestionFor(io, answer) ?? [instructions]).join('\n'));
	}
	io.say();
	if (!io.isQuiet) showBoards(playback.end);
	io.say(outcomeOf(playback));
}
