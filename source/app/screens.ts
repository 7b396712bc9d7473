import { introduction } from '../text/network.js';
import { battle, followGame } from './battle/battle.js';
import type { BattleScreen } from './battle/state.js';
import type { Arrival } from './core/commands.js';
import { newForm } from './core/form.js';
import { type Help, help } from './core/help.js';
import type { Context, Logic, Next } from './core/screen.js';
import { type AdviserRules, adviserRules } from './menu/adviser-rules.js';
import { type Confirmation, confirmation } from './menu/confirmation.js';
import { type Days, days } from './menu/days.js';
import { type Friend, friend } from './menu/friend.js';
import { type FriendForm, friendForm } from './menu/friend-form.js';
import { type Games, games } from './menu/games.js';
import { type Menu, menu } from './menu/menu.js';
import { type MoreGames, moreGames } from './menu/more-games.js';
import { type NameForm, nameForm } from './menu/name-form.js';
import { type Opponents, opponents } from './menu/opponents.js';
import { type People, people } from './menu/people.js';
import { type RematchRules, rematchRules } from './menu/rematch-rules.js';
import { type RulesForm, rulesForm } from './menu/rules-form.js';
import { type SettingsForm, settingsForm } from './menu/settings.js';
import { type StatsScreen, statsScreen } from './menu/stats.js';
import { type Adviser, adviser, startAdviser } from './screens/adviser.js';
import { type ChartScreen, chartScreen, newChart } from './screens/chart.js';
import { type CopyScreen, copyScreen } from './screens/copy.js';
import { type HandOver, handOver, handOverIn } from './screens/hand-over.js';
import { type LobbyScreen, lobby } from './screens/lobby.js';
import { type PlacementScreen, placement, placementFor, startPlacement } from './screens/placement.js';
import { type PuzzleScreen, puzzleScreen, startPuzzle } from './screens/puzzle.js';
import { type RelayNotice, relayNoticeScreen } from './screens/relay-notice.js';
import { type Replay, replayScreen, startReplay } from './screens/replay.js';
import { type Retry, retryScreen } from './screens/retry.js';

export type Screen =
	| Menu
	| MoreGames
	| ChartScreen
	| Opponents
	| Confirmation
	| RulesForm
	| People
	| Days
	| Games
	| StatsScreen
	| AdviserRules
	| SettingsForm
	| Friend
	| FriendForm
	| NameForm
	| RematchRules
	| RelayNotice
	| LobbyScreen
	| PlacementScreen
	| HandOver
	| BattleScreen
	| PuzzleScreen
	| Adviser
	| Replay
	| Retry
	| CopyScreen
	| Help;

const logics: { readonly [Type in Screen['type']]: Logic<Extract<Screen, { type: Type }>> } = {
	menu,
	'more-games': moreGames,
	campaign: chartScreen,
	opponents,
	confirmation,
	rules: rulesForm,
	people,
	days,
	games,
	stats: statsScreen,
	'adviser-rules': adviserRules,
	settings: settingsForm,
	friend,
	'friend-form': friendForm,
	name: nameForm,
	'rematch-rules': rematchRules,
	'relay-notice': relayNoticeScreen,
	lobby,
	placement,
	'hand-over': handOver,
	battle,
	puzzle: puzzleScreen,
	adviser,
	replay: replayScreen,
	retry: retryScreen,
	copy: copyScreen,
	help,
};

export function logicOf(screen: Screen): Logic<Screen> {
	return logics[screen.type] as Logic<Screen>;
}

/** Gives the screen that shows what the runtime has open. `before` showed it until now, unless it is new. */
export function screenFor(arrival: Arrival, before: Screen | undefined, context: Context): Next<Screen> {
	switch (arrival.type) {
		case 'placement':
			return placementFor(arrival.lineup, arrival.seat, context.now);
		case 'campaign':
			return newChart(arrival.isEnding);
		case 'name':
			return { ...newForm, ...arrival, name: '' };
		case 'relay-notice':
			return arrival;
		case 'lobby': {
			const { status, lineup } = arrival;
			if (!lineup || status.phase !== 'placing' || status.problem)
				return { ...arrival, isCancelling: before?.type === 'lobby' && before.isCancelling };
			const about = introduction(status, lineup.ruleSet, lineup.rules);
			return before?.type === 'placement' ? before : startPlacement(lineup, null, about);
		}
		case 'battle': {
			const { game } = arrival;
			if (game.view)
				return followGame(before?.type === 'battle' ? before : null, { ...game, view: game.view }, context);
			return handOverIn(game, before, context.now);
		}
		case 'puzzle':
			return startPuzzle(arrival.posed, arrival.record);
		case 'adviser':
			return startAdviser(arrival.history, arrival.fault, arrival.hider);
		case 'replay':
			return startReplay(arrival.playback, 'steps');
	}
}
