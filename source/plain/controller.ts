import type { Action } from '../engine/action.js';
import { entriesOf } from '../engine/log.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { humanSeats, isHotSeat, type Setup, seatNames, streamOf } from '../modes/setup.js';
import { levelAfter } from '../progress/ladder.js';
import { dailyResult } from '../session/daily.js';
import type { Session } from '../session/session.js';
import { startSession } from '../session/start.js';
import { challengeOf } from '../text/daily.js';
import { volleysIn } from '../text/narration.js';
import { auditSentence } from '../text/network.js';
import { inProcess } from '../worker/client.js';
import type { Console } from './console.js';
import { answering, answersFrom } from './questions.js';
import { askFleet } from './setup-prompts.js';
import { askAction } from './turn.js';
import { BattleshipView, isLab } from './view.js';
import type { Waiter, Words } from './waiting.js';

/** In milliseconds. A reveal that takes longer is checked when the game is resumed. */
const longestAudit = 6000;

/** The lab's controller: it asks people for their actions, and has the view show what follows. */
class BattleshipController {
	readonly #session: Session;
	readonly #view: BattleshipView;
	readonly #io: Console;
	/** Only in a game across machines. */
	readonly #waiter: Waiter | undefined;
	/** For each person, how many of their observations they have been told. */
	readonly #eventsTold = new Map<number, number>();
	readonly #placesTold = new Set<number>();

	constructor(session: Session, io: Console, waiter?: Waiter) {
		this.#session = session;
		this.#view = new BattleshipView(io, session.names, humanSeats(session.setup).length !== 1);
		this.#io = io;
		this.#waiter = waiter;
	}

	async play(): Promise<void> {
		const isWatched = humanSeats(this.#session.setup).length === 0;
		const { rules, daily } = this.#session.setup;
		const isOver = Boolean(this.#session.snapshot().view?.outcome);
		if (daily)
			this.#io.say(
				`The daily fleet of ${daily.date}. ${isOver ? 'You have had your attempt.' : `${challengeOf(daily)} Resigning uses up your one attempt.`}`,
			);
		this.#view.showIntroduction(rules, this.#session.hasHints, !isWatched && !(daily && isOver));
		// A person is told the news at their prompt. A spectator has no prompt to wait for.
		if (isWatched) this.#session.subscribe(() => this.#showNews());
		try {
			await (this.#waiter
				? this.#playAcrossMachines(this.#waiter)
				: this.#session.run({ ask: () => this.#askPerson() }));
			const view = this.#showNews();
			if (!this.#io.isQuiet) this.#view.showGrids(view);
			this.#showPlaces();
			if (!isLab(view.rules)) {
				const ratings = this.#session.hasRecord ? await this.#session.ratings() : [];
				this.#view.showSummary(view, ratings, this.#session.snapshot().isAssisted);
			}
			const status = this.#session.network?.status();
			if (status) this.#io.say(`${auditSentence(status, view)}\n`);
			const learned = await this.#session.learned();
			if (learned) this.#view.showLearned(view.rules, learned);
			const nextLevel = levelAfter(this.#session);
			if (nextLevel && !isLab(view.rules)) this.#view.showNextLevel(nextLevel);
			const result = await dailyResult(this.#session);
			if (result) this.#view.showDailyResult(result);
			this.#view.showResult(view);
		} finally {
			await this.#session.close();
			this.#showWarning();
		}
	}

	/** The other player may resign during a prompt, and this one may while waiting. */
	async #playAcrossMachines(waiter: Waiter): Promise<void> {
		const session = this.#session;
		const changeFrom = (view: View | null) => (): boolean => session.snapshot().view !== view;
		await session.run({
			ask: () => waiter.unless(changeFrom(session.snapshot().view), () => this.#askPerson()),
			wait: async () => {
				const view = this.#showNews();
				await waiter.until(
					changeFrom(view),
					this.#wordsWhileWaiting(view, () => session.submit({ type: 'resign', seat: view.seat })),
				);
				return undefined;
			},
		});
		const words = this.#wordsWhileWaiting(this.#showNews(), () => session.network?.giveUp());
		await waiter.until(() => session.network?.status().isConcluded !== false, words, AbortSignal.timeout(longestAudit));
	}

	#wordsWhileWaiting(view: View, giveUp: () => void): Words {
		return (word) => {
			if (word === 'resign') return giveUp;
			if (word === 'boards') return () => this.#view.showGrids(view);
			const lines = answersFrom(view, this.#session.names, this.#latestNews(view))(word);
			return lines ? () => this.#io.say(lines.join('\n')) : undefined;
		};
	}

	async #askPerson(): Promise<Action> {
		const session = this.#session;
		const { viewer, awaited } = session.snapshot();
		if (awaited !== null) {
			if (viewer !== null) {
				const view = this.#showNews();
				const io = answering(this.#io, answersFrom(view, session.names, this.#latestNews(view)));
				await io.ask(`Press Enter to hide this, then pass the keyboard to ${session.names[awaited]}. `);
				this.#io.clear();
				// Everyone may look now, and someone who is out gets no other turn to hear it in.
				this.#showPlaces();
			}
			await waitFor(this.#io, session.names[awaited]);
			session.takeKeyboard();
		}
		this.#showWarning();
		const view = this.#showNews();
		this.#showPlaces();
		if (!this.#io.isQuiet) this.#view.showGrids(view);
		const action = await askAction(this.#io, session, view, {
			news: this.#latestNews(view),
			onBoards: (word) => {
				if (word === 'boards') this.#view.showGrids(view);
				else this.#io.isQuiet = true;
			},
		});
		this.#io.say();
		return action;
	}

	/** Tells the viewer what they have not been told, and gives their view. */
	#showNews(): View {
		const { view, viewer } = this.#session.snapshot();
		if (!view) throw new Error('Nobody is at the keyboard.');
		const told = this.#eventsTold.get(view.seat) ?? (viewer === null ? 0 : startOfLastTurn(view));
		// Across machines the next grids may be long in coming, so every shot is answered in words.
		this.#view.showEvents(view, viewer, told, this.#waiter !== undefined);
		this.#eventsTold.set(view.seat, view.log.length);
		return view;
	}

	#latestNews(view: View): string[] {
		return this.#view.eventsInFull(view, startOfLastTurn(view));
	}

	/** Names each person who has gone out of a game that others play on, once the round has settled their place. */
	#showPlaces(): void {
		for (const { seat, place } of this.#session.peopleOut()) {
			if (!this.#placesTold.has(seat)) this.#view.showPlace(seat, place);
			this.#placesTold.add(seat);
		}
	}

	#showWarning(): void {
		const { warning } = this.#session.snapshot();
		if (warning) this.#io.warn(warning);
		this.#session.dismissWarning();
	}
}

/** Where the story of a resumed game picks up, and `repeat` too. */
function startOfLastTurn(view: View): number {
	const volleys = volleysIn(view, entriesOf(view.log));
	const last = volleys.findLastIndex(([seen]) => seen.type === 'shot' && seen.by === view.seat);
	return volleys.slice(0, Math.max(0, last)).flat().length;
}

async function waitFor(io: Console, name: string): Promise<void> {
	await io.ask(`${name}, press Enter when nobody else is looking. `);
	io.say();
}

/** Has each person place a fleet, and opens the game. */
export async function startPlain(io: Console, setup: Setup): Promise<Session> {
	const placed: (Fleet | undefined)[] = [];
	for (const seat of setup.autoPlace ? [] : humanSeats(setup)) {
		if (isHotSeat(setup)) await waitFor(io, seatNames(setup)[seat]);
		placed[seat] = await askFleet(io, setup.rules, streamOf(setup, 'placement', seat));
		if (isHotSeat(setup)) io.clear();
	}
	return startSession(setup, inProcess, placed);
}

export function runPlain(io: Console, session: Session, waiter?: Waiter): Promise<void> {
	return new BattleshipController(session, io, waiter).play();
}
