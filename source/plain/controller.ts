import type { Action } from '../engine/action.js';
import { entriesOf } from '../engine/log.js';
import type { View } from '../engine/view.js';
import { modeOf } from '../modes/mode-of.js';
import { humanSeats } from '../modes/setup.js';
import { fullDebrief } from '../session/debrief.js';
import type { Session } from '../session/session.js';
import { volleysIn } from '../text/narration.js';
import { confirmResignation } from './confirm.js';
import type { Console } from './console.js';
import { answering, answersFrom, suggestionFor } from './questions.js';
import { askAction, resignQuestion } from './turn.js';
import { BattleshipView } from './view.js';
import type { Waiter, Words } from './waiting.js';

/** A reveal that takes longer than this is checked when the game is resumed. */
const auditMilliseconds = 6000;

/** The lab's controller: it asks people for their actions, and has the view show what follows. */
class BattleshipController {
	readonly #session: Session;
	readonly #view: BattleshipView;
	readonly #io: Console;
	/** Only in a game across machines. */
	readonly #waiter: Waiter | undefined;
	/** This counts the observations that each person has been told. */
	readonly #eventsTold = new Map<number, number>();
	readonly #placesTold = new Set<number>();

	constructor(session: Session, io: Console, waiter?: Waiter) {
		this.#session = session;
		this.#view = new BattleshipView(io, session.snapshot().names, humanSeats(session.setup).length !== 1);
		this.#io = io;
		this.#waiter = waiter;
	}

	async play(): Promise<void> {
		const isWatched = humanSeats(this.#session.setup).length === 0;
		const { whyNoHints, introduction } = modeOf(this.#session.setup);
		const game = this.#session.snapshot();
		if (introduction) this.#io.say(introduction(game));
		this.#view.showIntroduction(game.lineup.rules, whyNoHints === null, !isWatched && !game.view?.outcome);
		// A person is told the news at their prompt. A spectator has no prompt to wait for.
		if (isWatched) this.#session.subscribe(() => this.#showNews());
		try {
			await (this.#waiter
				? this.#playAcrossMachines(this.#waiter)
				: this.#session.run({ ask: () => this.#askPerson() }));
			const view = this.#showNews();
			if (!this.#io.isQuiet) this.#view.showGrids(view);
			this.#showPlaces();
			const debrief = await fullDebrief(this.#session);
			this.#view.showEnding({ ...this.#session.snapshot(), view }, debrief);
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
					this.#wordsWhileWaiting(view, resignQuestion(session), () =>
						session.submit({ type: 'resign', seat: view.seat }),
					),
				);
				return undefined;
			},
		});
		const words = this.#wordsWhileWaiting(this.#showNews(), waiter.leavingQuestion(), () => waiter.giveUp());
		await waiter.until(
			() => session.snapshot().status?.isConcluded !== false,
			words,
			AbortSignal.timeout(auditMilliseconds),
		);
	}

	#wordsWhileWaiting(view: View, question: string, giveUp: () => void): Words {
		return (word) => {
			if (word === 'resign') return async () => (await confirmResignation(this.#io, question)) && giveUp();
			if (word === 'boards') return () => this.#view.showGrids(view);
			const lines =
				answersFrom(view, this.#session.snapshot().names, this.#latestNews(view))(word) ??
				suggestionFor(this.#io, word);
			return lines ? () => this.#io.say(lines.join('\n')) : undefined;
		};
	}

	async #askPerson(): Promise<Action> {
		const session = this.#session;
		const { viewer, awaited, names } = session.snapshot();
		if (awaited !== null) {
			if (viewer !== null) {
				const view = this.#showNews();
				const io = answering(this.#io, answersFrom(view, names, this.#latestNews(view)));
				await io.ask(`Press Enter to hide this, then pass the keyboard to ${names[awaited]}. `);
				this.#io.clear();
				// Everyone may look now, and someone who is out gets no other turn to hear it in.
				this.#showPlaces();
			}
			await waitFor(this.#io, names[awaited]);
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
		for (const { seat, place } of this.#session.snapshot().peopleOut) {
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

export async function waitFor(io: Console, name: string): Promise<void> {
	await io.ask(`${name}, press Enter when nobody else is looking. `);
	io.say();
}

export function playSession(io: Console, session: Session, waiter?: Waiter): Promise<void> {
	return new BattleshipController(session, io, waiter).play();
}
