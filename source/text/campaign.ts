import { capitalised, counted } from '../engine/text.js';
import { type Campaign, isJudgedByStrength, isPassed, type MissionProgress, mostStars } from '../progress/campaign.js';
import { type Mission, missions, numberOf } from '../progress/missions.js';
import type { Rating } from '../progress/rating.js';

export const aboutCampaign = [
	`${missions.length} missions teach every kind of game, and end in a match against the Admiral.`,
	'Each has a star for its goal, and two for good shooting, which count even if you lose. Any star opens the next.',
] as const;

export const aboutStars = [
	'Skill is the share of your shooting that was not wasted, as the coach judges each choice before its answer.',
	'Strength is the shots that such play needs on average for a classic fleet, so less is better.',
	'Resigning earns no star, and nor does firing from one cell to the next.',
	'A win outside the campaign opens the missions up to that opponent and those rules.',
] as const;

export function missionTitle(mission: Mission): string {
	return `Mission ${numberOf(mission)}: ${mission.title}`;
}

export function goalText({ opponents, goal: { wins, shots } }: Mission): string {
	if (shots) return `Sink the fleet within ${shots} shots`;
	if (opponents.length > 1) return 'Be the last fleet afloat';
	return wins > 1 ? `Win the match: first to ${wins}` : `Beat ${capitalised(opponents[0])}`;
}

/** `Skill 92%` or `Strength 47`. */
function figureText(mission: Mission, figure: number): string {
	return isJudgedByStrength(mission) ? `Strength ${figure}` : `Skill ${figure}%`;
}

export function thresholdGloss(mission: Mission): string {
	const over = mission.goal.wins > 1 ? 'over the match' : 'on average';
	return isJudgedByStrength(mission)
		? `(the shots that your play needs, ${over})`
		: '(how little of your shooting the coach finds wasted)';
}

/** What each of the three stars asks for. */
export function starTexts(mission: Mission): string[] {
	const better = isJudgedByStrength(mission) ? 'or less' : 'or more';
	return [goalText(mission), ...mission.thresholds.map((threshold) => `${figureText(mission, threshold)} ${better}`)];
}

/** Null unless the mission is a match that does not stand at 0-0. */
export function matchText({ score: [won, lost], last }: MissionProgress): string | null {
	if (won + lost === 0) return null;
	return last
		? `You lost the last match, so the Admiral gives you a start of ${won}-0.`
		: `The match stands at: you ${won}, Admiral ${lost}.`;
}

/** What a try means for the voyage. */
export function sortieSentence(progress: MissionProgress): string {
	const { last } = progress;
	if (last?.stars[0]) return last.stars[2] ? 'A perfect mission!' : 'Mission accomplished.';
	if (last && isPassed(last)) return 'Good shooting gets you through.';
	return isPassed(progress) ? 'You keep the stars that you had.' : 'Any star opens the next mission.';
}

/** The stars of the try that has just ended, in words. */
export function starSentences({ mission, last }: MissionProgress): string[] {
	if (!last) return [];
	const figure = last.figure === null ? [] : [`${figureText(mission, last.figure)}.`];
	return [...figure, ...starTexts(mission).map((text, star) => `${text}: ${last.stars[star] ? 'a star' : 'no star'}.`)];
}

export function starsText({ stars }: Campaign): string {
	return `${stars} of ${mostStars} stars`;
}

/** What the menu says of the campaign. */
export function campaignText(campaign: Campaign): string {
	if (!campaign.missions.some(({ games }) => games > 0)) return `${missions.length} missions, up to the Admiral`;
	return `${starsText(campaign)}. ${campaign.isWon ? 'The Admiral is beaten' : `Next: ${missions[campaign.next].title}`}`;
}

export function closedSentence({ furthest }: Campaign): string {
	return `Earn a star in mission ${furthest + 1} to sail further.`;
}

export function endingParagraphs(campaign: Campaign, rating: Rating | null): string[] {
	const games = campaign.missions.reduce((sum, it) => sum + it.games, 0);
	const left = mostStars - campaign.stars;
	return [
		'The guns fall silent, and at dawn the flagship lowers its colours.',
		'"I learned what I could of you," the Admiral signals, "and you still found me first. The fleet is yours."',
		`You have fought ${counted(games, 'battle')}, for ${starsText(campaign)}${rating ? ` and a rating of ${rating.shots.toFixed(1)}` : ''}.`,
		left > 0
			? `${counted(left, 'star')} still ${left === 1 ? 'lies' : 'lie'} out there, and the Admiral will want its revenge.`
			: 'No star is left on the chart. Nobody shoots better than this.',
	];
}
