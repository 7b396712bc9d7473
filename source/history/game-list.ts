import type { BuiltInName } from '../agents/spec.js';
import { viewOf } from '../engine/game.js';
import { namesIn } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { capitalised, counted } from '../engine/text.js';
import type { View } from '../engine/view.js';
import { missionNamed } from '../progress/missions.js';
import { botsIn } from '../progress/opponents.js';
import { opponentOf } from '../progress/stats.js';
import { localTimeOf, momentAt } from '../storage/dates.js';
import type { Summary } from '../storage/formats.js';
import { writtenAt } from '../storage/home.js';
import { type OpenedGame, readGame } from '../storage/record-file.js';
import { isNetworkSave, lastFinishedFile, latestFiles, listGames } from '../storage/summaries.js';
import { missionTitle } from '../text/campaign.js';
import { standingTexts } from './series-list.js';

// The stored games as a menu lists them, and the choices that it remembers from them.

export type ListedGame = {
	readonly file: string;
	readonly when: string;
	readonly what: string;
	readonly summary: Summary;
};

const auditRemarks = { verified: '', unverified: ', unverified', failed: ', they cheated' } as const;

/** `state` says how it stands, such as `won in`. */
function describe(summary: Summary, ...state: readonly string[]): string {
	const { ruleSet, shots, assisted, audit, canResume, opponents, standing } = summary;
	if (opponents.length === 0) return `${capitalised(ruleSet)}, waiting for a friend`;
	const length = [...(standing ? [`${standingTexts[standing]},`] : state), counted(shots, 'shot')].join(' ');
	if (summary.daily) return `Daily fleet of ${summary.daily.date}, ${length}`;
	const mission = missionNamed(summary.mission);
	if (mission) return `${missionTitle(mission)}, ${length}`;
	const remark = assisted ? ', assisted' : canResume || !audit ? '' : auditRemarks[audit];
	return `${capitalised(ruleSet)} v ${opponentOf(summary)}, ${length}${remark}`;
}

function stateOf({ result, byForfeit, canResume, audit }: Summary): string {
	if (result === 'unfinished') return canResume ? 'unfinished,' : audit ? 'not counted,' : 'replay only,';
	return result === 'win' ? 'won in' : byForfeit ? 'resigned after' : 'lost after';
}

export type LastSave = Pick<ListedGame, 'file' | 'what'>;

/** Finds the game that would be resumed. It reads no more files than it must, since the first frame waits for it. */
export function lastSave(): LastSave | null {
	for (const file of latestFiles('saves', 'network')) {
		const [game] = listGames([file]).games;
		if (!game) return { file, what: 'The last save is damaged' };
		if (game.summary.canResume) return { file, what: describe(game.summary) };
	}
	return null;
}

/** Lists the newest game first. `faults` has a message for each file that cannot be read. */
export function recentGames(): { games: ListedGame[]; faults: readonly string[] } {
	const { games, faults } = listGames(latestFiles('saves', 'network', 'games'));
	return {
		faults,
		// A series that is between games is listed with the friends.
		games: games
			.filter(({ file, summary }) => summary.canResume || !isNetworkSave(file))
			.map(({ file, summary }) => ({
				file,
				when: localTimeOf(momentAt(writtenAt(file))),
				what: describe(summary, stateOf(summary)),
				summary,
			})),
	};
}

/** The title of the game that ended last, or `campaign` if it was a mission. */
export function lastRuleSet(): string | undefined {
	const file = lastFinishedFile();
	const summary = file ? listGames([file]).games[0]?.summary : undefined;
	return summary?.mission ? 'campaign' : summary?.ruleSet;
}

/** The menu does without a game that is damaged. Opening that game says what is wrong. */
function tryToRead(file: string): OpenedGame | null {
	try {
		return readGame(file);
	} catch (error) {
		if (error instanceof InputError) return null;
		throw error;
	}
}

export type PastChoices = {
	readonly rules: Rules;
	/** Null for an outside bot. */
	readonly opponents: readonly (BuiltInName | 'human' | null)[];
	/** These are the people's names, in order. A name is empty for someone who gave none. */
	readonly names: readonly string[];
};

/** What was chosen for the latest game of a kind. */
export function lastChoices(isWanted: (summary: Summary) => boolean): PastChoices | null {
	const file = latestFiles('saves', 'games').find((it) =>
		listGames([it]).games.some(({ summary }) => !summary.audit && !summary.mission && isWanted(summary)),
	);
	const record = file && tryToRead(file)?.record;
	if (!record) return null;
	const names = namesIn(record);
	const seats = botsIn(record).map((bot, seat) => (record.humans.includes(seat) ? 'human' : bot));
	return {
		rules: record.rules,
		opponents: seats.toSpliced(record.humans[0] ?? 0, 1),
		names: record.humans.map((seat) => names[seat]?.replace(/^Player( \d+)?$/, '') ?? ''),
	};
}

/** What the player knows of a stored game. Null while several people still have secrets from each other. */
export function playersView(file: string): View | null {
	const { record, game } = tryToRead(file) ?? {};
	if (!record || !game || (record.humans.length > 1 && !game.progress.outcome)) return null;
	return viewOf(game, record.humans[0] ?? 0);
}
