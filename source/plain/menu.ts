import { ruleSetNames, ruleSets } from '../engine/rules.js';
import { capitalised } from '../engine/text.js';
import { lastSave } from '../history/game-list.js';
import { listSeries } from '../history/series-list.js';
import { readGoals } from '../history/statistics.js';
import { makeSetup, usualOpponent } from '../modes/setup.js';
import type { Start } from '../modes/start.js';
import { botsFor } from '../progress/ladder.js';
import { campaignText } from '../text/campaign.js';
import { todayText } from '../text/daily.js';
import { describeOpponent, ruleSummaries } from '../text/descriptions.js';
import { askFromList } from './choice.js';
import { type Console, EndOfInput } from './console.js';
import { askFriend } from './friend-prompts.js';
import { setQuiet } from './quiet.js';

/** Asks what to open. It prints no grid, so a listener can choose quiet before they meet one. */
export async function askStart(io: Console): Promise<Start> {
	io.say('Battleship. Type a number or a word.');
	for (;;) {
		const [save, goals, series] = [lastSave(), readGoals(), listSeries()];
		const choice = await askFromList(
			io,
			'what to do',
			[
				...(save ? [['continue', save.what] as const] : []),
				['new', 'A game against the computer'],
				['daily', todayText(goals.calendar)],
				['campaign', campaignText(goals.campaign)],
				['puzzles', 'Find the best shot'],
				...(series.length > 0 ? [['friends', 'Play on with someone on another machine'] as const] : []),
				io.isQuiet ? ['quiet off', 'Bring the grids back'] : ['quiet', 'Leave out the grids, for a screen reader'],
				['quit', 'Leave Battleship'],
			],
			save ? 'continue' : 'new',
		);
		if (choice === 'quit') throw new EndOfInput();
		io.say();
		if (choice === 'continue') return { type: 'saved-game', expected: save?.file };
		if (choice === 'friends') return askFriend(io, series);
		if (choice === 'new') return askNewGame(io);
		if (choice === 'daily' || choice === 'campaign' || choice === 'puzzles') return { type: choice };
		setQuiet(io, choice === 'quiet');
	}
}

async function askNewGame(io: Console): Promise<Start> {
	const sets = ruleSetNames.map((name) => [name, ruleSummaries[name]] as const);
	const ruleSet = await askFromList(io, 'the rules', sets, 'classic');
	io.say();
	const rules = ruleSets[ruleSet];
	const bots = botsFor(rules).map((bot) => [bot, capitalised(describeOpponent(bot, rules).level)] as const);
	const opponent = await askFromList(io, 'an opponent', bots, usualOpponent);
	io.say();
	return { type: 'new-game', setup: makeSetup(ruleSet, rules, { opponents: [opponent] }) };
}
