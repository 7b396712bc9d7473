import { Playback } from '../coach/playback.js';
import { judgedShots, reviewOf } from '../coach/review.js';
import type { GameRecord } from '../engine/record.js';
import { type GameReview, reviewData } from '../text/review-data.js';

/** Judges every shot of a game, as `review --json` does. A record that can't be replayed throws an `InputError`. */
export function reviewRecord(record: GameRecord): GameReview {
	const playback = new Playback(record);
	return reviewData(playback, reviewOf(playback, judgedShots(playback)));
}
