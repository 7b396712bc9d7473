import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../app/core/commands.js';
import { requestFor } from '../coach/adviser.js';
import { Playback } from '../coach/playback.js';
import { randomFleet } from '../engine/random-fleet.js';
import { readAttempts } from '../history/attempts.js';
import { chartOf } from '../history/chart.js';
import {
	lastChoices,
	lastRuleSet,
	lastSave,
	type PastChoices,
	playersView,
	recentGames,
} from '../history/game-list.js';
import { appraisedHistory, readHistory, summariesIn } from '../history/history.js';
import { listSeries } from '../history/series-list.js';
import { readGoals, statisticsOf } from '../history/statistics.js';
import { forFullScreen } from '../modes/captions.js';
import { titleOf } from '../modes/setup.js';
import { ladderOf } from '../progress/ladder.js';
import { firstDebrief, fullDebrief } from '../session/debrief.js';
import { forgetHabits, hasHabits } from '../storage/habits.js';
import { NetworkFile } from '../storage/network-file.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import type { RunTask } from '../worker/client.js';
import type { Holding } from './holding.js';
import { type Opened, open } from './open.js';

/** What a command may use. */
export type Surroundings = {
	readonly runTask: RunTask;
	/** What is open for the screen that sent the command. */
	readonly holding: Holding;
	show(opened: Opened): void;
	/** Sends text straight to the terminal. */
	write(text: string): void;
	quit(): void;
};

type Handlers = {
	readonly [Name in keyof Services]: (
		input: Parameters<Services[Name]>[0],
		surroundings: Surroundings,
	) => ReturnType<Services[Name]> | Promise<ReturnType<Services[Name]>>;
};

const openStart: Handlers['open'] = async (start, { show, runTask }) => show(await open(start, runTask));

/** Carries out each command. An `InputError` is shown to the player, and any other error ends the program. */
export const services: Handlers = {
	readMenu() {
		const save = lastSave();
		return { save, lastRuleSet: save ? undefined : lastRuleSet() };
	},
	readSettings,
	readAttempts,
	readGames: recentGames,
	readSeries: listSeries,
	readPreview: playersView,
	readOpponents: ({ ruleSet, rules }) => ({
		ladder: ladderOf(summariesIn(readHistory()), titleOf(ruleSet, rules), rules),
		last: lastOfKind(ruleSet)?.opponents ?? [],
	}),
	readGoals,
	readChart: () => chartOf(readHistory()),
	readStatistics: () => statisticsOf(readHistory()),
	readHasHabits: hasHabits,

	wait: ({ milliseconds }) => sleep(milliseconds),
	odds: async ({ target }, { holding }) => (await holding.session.advise(target)).odds,
	advice: ({ knowledge, hider }, { runTask }) => runTask('adviceFor', requestFor(knowledge, hider)),
	judge: (decision, { runTask }) => runTask('judge', decision),
	judgeAll: ({ decisions }, { runTask }) => Promise.all(decisions.map((decision) => runTask('judge', decision))),
	completeChart: (_, { runTask }) => appraisedHistory(runTask).then(chartOf),
	completeStatistics: (_, { runTask }) => appraisedHistory(runTask).then(statisticsOf),
	debrief: ({ isFirst }, { holding: { session } }) =>
		isFirst ? firstDebrief(session.snapshot()) : fullDebrief(session),

	quit: (_, { quit }) => quit(),
	ring: (_, { write }) => write('\x07'),
	copy: async (text, { write }) => (await import('./clipboard.js')).copy(text, write),
	open: openStart,
	reopen: openStart,
	close: (_, { holding }) => holding.close(),
	changeSettings,
	recallRules: () => lastOfKind('custom')?.rules,
	recallNames: () => lastChoices(({ people }) => people > 1)?.names ?? [],
	recallConnection: () => readSettings().settings,
	async acceptRequest(request) {
		const { checkRequest, routeOf } = await import('../remote/network-request.js');
		await checkRequest(request);
		// Someone who avoids the public relays must not get them by a habitual Enter.
		const connection = request.lan ? 'lan' : request.relay && routeOf(request).relays[0];
		if (connection !== readSettings().settings.connection) changeSettings({ connection });
	},
	completeCode: async (text) => (await import('../remote/network-request.js')).completeCode(text),
	putAway(path) {
		const file = new NetworkFile(path);
		try {
			file.putAway();
		} finally {
			file.close();
		}
	},
	forgetHabits,
	deal(_, { holding }) {
		if (holding.network) return holding.network.deal();
		const { setup, random } = holding.as('placement');
		return randomFleet(setup.rules, random);
	},
	async place(fleet, { holding, runTask }) {
		if (holding.network) holding.network.place(fleet);
		else holding.show(await open(holding.as('placement').withFleet(fleet), runTask));
	},
	// These three are async, so that the snapshot which follows reaches the screen before the next key does.
	submit: async (action, { holding }) => void holding.session.submit(action),
	leaveKeyboard: async (_, { holding }) => holding.session.leaveKeyboard(),
	takeKeyboard: async (_, { holding }) => holding.session.takeKeyboard(),
	hint: ({ target, aimed }, { holding }) => holding.session.advise(target, aimed),
	pace: (pace, { holding }) => holding.pacer.set(pace),
	dismissWarning: (_, { holding }) => holding.session.dismissWarning(),
	review: (_, { holding }) => new Playback(forFullScreen(holding.as('battle').session.finishedRecord())),
	playOn: (exit, { holding }) => holding.playOn(exit),
	answerOffer: (isAccepted, { holding }) => holding.network?.askForRematch(!isAccepted),
	giveUp: (_, { holding }) => holding.network?.giveUp(),
	recordAnswer(verdict, { holding }) {
		const { puzzles, posed } = holding.as('puzzle');
		puzzles.record(posed, verdict);
		return { progress: puzzles.progress, fault: puzzles.fault };
	},
	async nextPuzzle(_, { holding }) {
		const { puzzles } = holding.as('puzzle');
		holding.show({ type: 'puzzle', puzzles, posed: await puzzles.next() });
	},
	saveMarks: (knowledge, { holding }) => holding.as('adviser').board.save(knowledge),
};

function lastOfKind(title: string): PastChoices | null {
	return lastChoices(({ ruleSet, people }) => ruleSet === title && people > 0);
}
