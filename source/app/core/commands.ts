import type { Advice } from '../../coach/advice.js';
import type { Decision, Judged } from '../../coach/judge.js';
import type { Playback } from '../../coach/playback.js';
import type { PuzzleVerdict } from '../../coach/puzzles/puzzle.js';
import type { Action } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import type { Hider } from '../../engine/fleet.js';
import type { Rules } from '../../engine/rules.js';
import type { Fleet } from '../../engine/ship.js';
import type { Knowledge, Side, View } from '../../engine/view.js';
import type { Chart } from '../../history/chart.js';
import type { LastSave, ListedGame, PastChoices } from '../../history/game-list.js';
import type { PuzzleRecord } from '../../history/puzzle-progress.js';
import type { ListedSeries } from '../../history/series-list.js';
import type { Goals, Statistics } from '../../history/statistics.js';
import type { Lineup } from '../../modes/setup.js';
import type { Debrief, Snapshot } from '../../modes/snapshot.js';
import type { FriendQuestion, NetworkRequest, Start } from '../../modes/start.js';
import type { Completion } from '../../net/code.js';
import type { Status } from '../../net/status.js';
import type { PosedPuzzle } from '../../practice/puzzles.js';
import type { RealBoard } from '../../practice/real-board.js';
import type { Ladder } from '../../progress/ladder.js';
import type { Calendar } from '../../progress/streaks.js';
import type { NetworkSettings } from '../../storage/formats.js';
import type { KeptSettings } from '../../storage/settings.js';

// A command is data: the name of one of these functions, and its input. The runtime carries it out, and the screen that
// sent it gets the same back as a reply, with the function's value.

/** These look at the player's files. A screen that needs one is sent it again whenever the files have changed. */
type Reads = {
	readMenu(): { save: LastSave | null; lastRuleSet?: string };
	readSettings(): KeptSettings;
	readAttempts(): Calendar & { warning?: string };
	readGames(): { games: readonly ListedGame[]; faults: readonly string[] };
	readSeries(): readonly ListedSeries[];
	readPreview(file: string): View | null;
	readOpponents(game: Pick<Lineup, 'ruleSet' | 'rules'>): {
		ladder: Ladder;
		last: PastChoices['opponents'];
	};
	readGoals(): Goals;
	readChart(): Chart;
	readStatistics(): Statistics;
	readHasHabits(): boolean;
};

/** These take time, and keys go on working meanwhile. */
type SlowTasks = {
	/** Equal needs are sent only once, so a screen changes `since` to ask for another wait. */
	wait(timer: { milliseconds: number; since?: number }): void;
	odds(question: { target: number; side: Side }): Advice['odds'];
	advice(board: { readonly knowledge: Knowledge; readonly hider: Hider }): Advice;
	judge(decision: Decision): Judged;
	judgeAll(batch: { decisions: readonly Decision[] }): readonly Judged[];
	/** These two give the same as their reads, once the coach has appraised the games that lack it. */
	completeChart(): Chart;
	completeStatistics(): Statistics;
	/** A debrief is out of date once the game has been saved, or the other fleet has been revealed. */
	debrief(stage: { isFirst: boolean } & Pick<Snapshot, 'isSaved' | 'hasRecord'>): Debrief;
};

/** Keys wait until these are done, as they do for a read. */
type Operations = {
	quit(): void;
	ring(): void;
	/** Says whether the text is known to be on the clipboard. */
	copy(text: string): boolean;
	/** What is opened arrives as a new screen. With `reopen` it takes the sender's place. */
	open(start: Start): void;
	reopen(start: Start): void;
	close(): void;
	/** Gives the reason if the change could not be kept. */
	changeSettings(changes: Partial<KeptSettings['settings']>): string | null;
	/** Gives the rules of the latest custom game. */
	recallRules(): Rules | undefined;
	recallNames(): readonly string[];
	recallConnection(): NetworkSettings;
	/** Checks a request, and remembers its way of connecting. */
	acceptRequest(request: NetworkRequest): void;
	completeCode(text: string): Completion | null;
	putAway(file: string): void;
	forgetHabits(): void;
	deal(): Fleet;
	place(fleet: Fleet): void;
	submit(action: Action): void;
	hint(question: { target: number; aimed: readonly Cell[] }): Advice;
	pace(pace: Pace): void;
	dismissWarning(): void;
	leaveKeyboard(): void;
	takeKeyboard(): void;
	review(): Playback;
	playOn(exit: 'rematch' | 'watch'): void;
	/** If the friend's rules are not accepted, the next game has those of the last. */
	answerOffer(isAccepted: boolean): void;
	giveUp(): void;
	recordAnswer(verdict: PuzzleVerdict): PuzzleRecord;
	nextPuzzle(): void;
	/** Gives the reason if the marks could not be kept. */
	saveMarks(knowledge: Knowledge): string | null;
};

export type Services = Reads & SlowTasks & Operations;

/** A computer's action is shown after so many milliseconds. While it is paused, `steps` counts those that are let through. */
export type Pace = { readonly milliseconds: number; readonly isPaused?: boolean; readonly steps?: number };

type Name = keyof Services;
type Named<Of extends Name> = { readonly type: Of; readonly input: Parameters<Services[Of]>[0] };

export type Command = { [Of in Name]: Named<Of> }[Name] & { readonly kind?: 'read' | 'task' };

export type CommandReply = { [Of in Name]: Named<Of> & { readonly value: ReturnType<Services[Of]> } }[Name];

function maker<Names extends Name>(
	kind?: Command['kind'],
): <Of extends Names>(type: Of, ...input: Parameters<Services[Of]>) => Command {
	return (type, ...[input]) => ({ type, input, kind }) as Command;
}

export const read = maker<keyof Reads>('read');
export const task = maker<keyof SlowTasks>('task');
export const command = maker<keyof Operations>();

/** What the runtime has open for a screen. It is sent again whenever it changes. */
export type Arrival =
	| { readonly type: 'placement'; readonly lineup: Lineup; readonly seat: number }
	| FriendQuestion
	| { readonly type: 'lobby'; readonly status: Status; readonly lineup: Lineup | null; readonly warning: string | null }
	| Extract<Start, { type: 'campaign' }>
	| { readonly type: 'battle'; readonly game: Snapshot }
	| { readonly type: 'puzzle'; readonly posed: PosedPuzzle; readonly record: PuzzleRecord }
	| ({ readonly type: 'adviser'; readonly hider?: Hider } & Pick<RealBoard, 'history' | 'fault'>)
	| { readonly type: 'replay'; readonly playback: Playback };
