import { counted } from '../engine/text.js';
import type { Rating, RatingChange, RatingHistory } from '../progress/rating.js';
import { weaknessNames } from './faults.js';

export const aboutRating = [
	'Your rating is the shots that you need for a random classic fleet, with luck taken out. Less is better.',
	'It follows about your last ten classic games and daily fleets, apart from those with hints or a chosen seed.',
	'A game that you resign counts against it. So does one that you leave for another, until you finish it.',
] as const;

export type Yardstick = { readonly name: string; readonly shots: number };

/** On a random fleet `admiral` and `density` are level. docs/strength.md has the figures and their method. */
const yardsticks: readonly Yardstick[] = [
	{ name: 'Best bots', shots: 44.7 },
	{ name: 'People', shots: 49.5 },
	{ name: 'Hunter', shots: 50 },
	{ name: 'Alpha', shots: 70 },
	{ name: 'Random', shots: 95.4 },
];

/** The bots and people with the player among them, best first. */
export function yardsticksWith({ shots }: Rating): Yardstick[] {
	return [...yardsticks, { name: 'You', shots }].sort((one, other) => one.shots - other.shots);
}

export function ratingText({ shots, margin }: Rating): string {
	return `${shots.toFixed(1)} shots, give or take ${margin.toFixed(1)}`;
}

export function noRatingSentence({ gamesNeeded }: RatingHistory): string {
	return `Finish ${counted(gamesNeeded, 'more classic game')} without hints to get a rating. Daily fleets count too.`;
}

/** `48.3, 0.4 better`. The change is that of the figures as they are shown. */
export function changeText({ rating, before, gamesNeeded }: RatingChange): string {
	if (!rating) return `none yet, ${counted(gamesNeeded, 'game')} to go`;
	const now = rating.shots.toFixed(1);
	if (before === null) return `${now}, brand new`;
	const change = Number(now) - Number(before.toFixed(1));
	return `${now}, ${change === 0 ? 'unchanged' : `${Math.abs(change).toFixed(1)} ${change < 0 ? 'better' : 'worse'}`}`;
}

/** Explains a change that this game alone would not have made. */
export function changeNotes({ rating, left }: RatingChange): string[] {
	return rating && left > 0 ? [`${counted(left, 'game')} that you left counted too.`] : [];
}

export function costliestSentence({ costliest }: RatingHistory): string | null {
	return (
		costliest && `You lose most by ${weaknessNames[costliest.weakness]}: ${costliest.shots.toFixed(1)} shots a game.`
	);
}

export function leftSentence({ rating, left }: RatingHistory): string | null {
	if (!rating || left === 0) return null;
	return `${counted(left, 'unfinished game')} ${left > 1 ? 'count' : 'counts'} as resigned until you finish ${left > 1 ? 'them' : 'it'}.`;
}
