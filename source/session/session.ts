import type { Habits } from '../bots/admiral/habits.js';
import type { Learned } from '../bots/admiral/patterns/learned.js';
import type { Advice } from '../coach/advice.js';
import type { Appraisal } from '../coach/review.js';
import type { Action } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import { sharedView } from '../engine/game.js';
import { placesIn } from '../engine/places.js';
import type { GameRecord } from '../engine/record.js';
import { InputError, type Refusal, refuse } from '../engine/result.js';
import { updateHabits } from '../history/habits.js';
import { appraisedHistory, readHistory, storedAppraisal } from '../history/history.js';
import { Disqualification, type SeatedAgent } from '../match/agent.js';
import type { Authority } from '../match/authority.js';
import { endingOf, endMatch, runMatch } from '../match/match.js';
import { modeOf } from '../modes/mode-of.js';
import { hidersOf, humanSeats, isHotSeat, learnerSeat, lineupOf, type Setup, seatNames } from '../modes/setup.js';
import type { Snapshot } from '../modes/snapshot.js';
import type { Status } from '../net/status.js';
import { isRated } from '../progress/rating.js';
import type { Summary } from '../storage/formats.js';
import { causeOf } from '../storage/home.js';
import type { Listing } from '../storage/summaries.js';
import type { RunTask } from '../worker/client.js';
import type { Saver } from './saver.js';

/** What a front end adds to the agents. */
type FrontEnd = {
	/** Asks the person whose turn it is. Without it, people act through `submit`. */
	readonly ask?: SeatedAgent['act'];
	/** Passes the time while a person on another machine has to act. It ends when the game changes. */
	readonly wait?: SeatedAgent['wait'];
	/** A computer's action waits for this, and is worked out meanwhile. */
	readonly pause?: () => Promise<void>;
};

type Parts = {
	readonly setup: Setup;
	readonly authority: Authority;
	readonly agents: readonly SeatedAgent[];
	readonly saver: Saver;
	readonly runTask: RunTask;
	readonly isAssisted?: boolean;
	readonly warning?: string;
	/** The link to another machine, whose status every snapshot carries. */
	readonly link?: { status(): Status; subscribe(listener: () => void): unknown };
};

const retryMilliseconds = 2000;

/** A game as a front end may know it: through snapshots of one seat's view, and never whole. */
export class Session {
	readonly setup: Setup;
	readonly #parts: Parts;
	readonly #listeners = new Set<() => void>();
	readonly #leaving = new AbortController();
	#snapshot: Snapshot;
	/** What the player has yet to be told. A warning about saving is withdrawn once a save succeeds. */
	#warnings: { readonly saving?: string; readonly other?: string };
	/** The file is no longer this session's, so nothing more may be saved to it. */
	#hasReleasedFile = false;
	#retry: NodeJS.Timeout | undefined;
	#running: Promise<void> | undefined;
	#appraisals: Promise<readonly Appraisal[]> | undefined;
	#recording: Promise<void> | undefined;
	#closing: Promise<void> | undefined;
	/** Admiral's habits, once they include this game. */
	#habits: Habits | undefined;

	constructor(parts: Parts) {
		const { setup, authority, link, isAssisted = false, warning } = parts;
		this.setup = setup;
		this.#warnings = { other: warning };
		this.#parts = parts;
		const viewer = isHotSeat(setup) ? null : (humanSeats(setup)[0] ?? null);
		this.#snapshot = {
			lineup: lineupOf(setup),
			names: seatNames(setup),
			isAssisted,
			isSaved: true,
			...this.#seenBy(viewer),
			...this.#circumstances(),
		};
		link?.subscribe(() => link.status() !== this.#snapshot.status && this.#publish());
		authority.subscribe(() => {
			this.save();
			this.#publish(this.#seenBy(this.#snapshot.viewer));
		});
	}

	readonly snapshot = (): Snapshot => this.#snapshot;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** Plays until the game ends or the session is closed. Calling it again starts nothing new. */
	run({ ask, wait, pause }: FrontEnd = {}): Promise<void> {
		const { authority, agents } = this.#parts;
		const seated = agents.map((agent, seat): SeatedAgent => {
			const { act } = agent;
			if (!act) return this.setup.seats[seat] === 'remote' ? { ...agent, wait } : { ...agent, act: ask };
			return pause ? { ...agent, act: async (view) => (await Promise.all([act(view), pause()]))[0] } : agent;
		});
		this.#running ??= runMatch(authority, seated, this.#leaving.signal).catch((error) => {
			// A bot that fails on hearing the last shot changes nothing: the result is saved and shown already.
			if (!(error instanceof Disqualification)) throw error;
		});
		return this.#running;
	}

	/** Acts for the person at the keyboard, and for no other seat. */
	submit(action: Action): Refusal | null {
		const { viewer } = this.#snapshot;
		return viewer === null || this.#closing
			? refuse('not-your-turn', 'Nobody is at the keyboard.')
			: this.#parts.authority.submit(viewer, action);
	}

	/** Hides the viewer's boards, once another person is awaited. */
	leaveKeyboard(): void {
		if (this.#snapshot.awaited !== null) this.#publish(this.#seenBy(null));
	}

	/** The awaited person becomes the viewer. */
	takeKeyboard(): void {
		if (this.#snapshot.awaited !== null) this.#publish(this.#seenBy(this.#snapshot.awaited));
	}

	dismissWarning(): void {
		this.#warnings = {};
		if (this.#snapshot.warning) this.#publish();
	}

	/** The coach's advice, from the viewer's view. Asking marks the game as assisted. */
	advise(target: number, aimed?: readonly Cell[]): Promise<Advice> {
		const { view, isAssisted } = this.#snapshot;
		if (!view) throw new Error('Nobody is at the keyboard.');
		if (modeOf(this.setup).whyNoHints) throw new Error('This game has no hints.');
		if (!isAssisted && !view.outcome) {
			this.#publish({ isAssisted: true });
			this.save();
		}
		const hider = hidersOf(this.setup)[target];
		return this.#parts.runTask('adviceFor', { knowledge: view, target, hider, aimed, effort: 'interactive' });
	}

	/** Whether a save of it is waiting to be continued. */
	get hasSave(): boolean {
		return this.#parts.saver.hasSave;
	}

	/** The whole game, which is no secret once it has ended. */
	finishedRecord(): GameRecord {
		if (!this.#parts.saver.hasRecord) throw new Error('The game has not ended.');
		return this.#parts.saver.record(this.#snapshot.isAssisted);
	}

	/** The coach's figures for each person in a finished game. */
	appraisals(): Promise<readonly Appraisal[]> {
		this.#appraisals ??= this.#parts.runTask('appraisalsIn', this.finishedRecord());
		return this.#appraisals;
	}

	/** What admiral has learned, this game included. Null if it learned nothing from this game. */
	async learned(): Promise<Learned | null> {
		await this.flush();
		if (!this.#habits) return null;
		return this.#parts.runTask('learnedIn', { habits: this.#habits, rules: this.setup.rules }).catch((error) => {
			this.#warn(`Admiral cannot say what it has learned: ${causeOf(error)}.`);
			return null;
		});
	}

	/** All the player's games, and this one's summary among them. Null if the disk has refused it. */
	async history(): Promise<(Listing & { readonly own: Summary }) | null> {
		await this.flush();
		const { saver, runTask } = this.#parts;
		if (!saver.finishedFile) return null;
		const ownIn = ({ games }: Listing): Summary | undefined =>
			games.find(({ file }) => file === saver.finishedFile)?.summary;
		let history = readHistory();
		const read = ownIn(history);
		// Only the rating and the stars need the coach's figures for other games.
		if (read && (read.mission || isRated(read))) history = await appraisedHistory(runTask, history);
		const own = ownIn(history);
		return own ? { ...history, own } : null;
	}

	/** The session calls this after every action. A game that no person plays is not kept. */
	save(): void {
		if (humanSeats(this.setup).length === 0 || this.#hasReleasedFile) return;
		const fault = this.#parts.saver.save(this.#snapshot.isAssisted);
		if (this.#snapshot.isSaved !== !fault) {
			this.#warnings = { ...this.#warnings, saving: fault ?? undefined };
			this.#publish({ isSaved: !fault });
		}
		clearTimeout(this.#retry);
		if (fault)
			this.#retry = setTimeout(() => void (this.#closing ? this.close() : this.flush()), retryMilliseconds).unref();
	}

	/** Saves what the disk has refused so far, and records the result if there is one. Even Ctrl+C waits for it. */
	async flush(): Promise<void> {
		if (!this.#snapshot.isSaved) this.save();
		if (this.#parts.saver.finishedFile) this.#recording ??= this.#recordResult();
		await this.#recording;
	}

	/** Stops the game, or tells the agents how it ended and records the result. Whoever quits or plays on waits for it. */
	async close(): Promise<void> {
		const { authority, saver } = this.#parts;
		this.#closing ??= this.#closeAgents();
		await Promise.all([this.#closing, this.flush()]);
		// While the result has yet to be saved, the lock stays, so that nobody plays on from the older save.
		if (authority.progress.outcome && !this.#snapshot.isSaved) return;
		this.#hasReleasedFile = true;
		saver.close?.();
	}

	async #closeAgents(): Promise<void> {
		const { authority, agents } = this.#parts;
		if (authority.progress.outcome) {
			await Promise.allSettled([this.#running]);
			await endMatch(agents, endingOf(authority.viewOf(humanSeats(this.setup)[0] ?? 0)), authority);
		}
		this.#leaving.abort();
		await Promise.all(agents.map((agent) => agent.close?.()));
	}

	/** Scores a finished game and lets admiral learn from it, while the end screen is already up. */
	async #recordResult(): Promise<void> {
		const { authority, saver, runTask } = this.#parts;
		try {
			const [appraisal] = await this.appraisals();
			if (appraisal.accuracy === null) return;
			saver.saveAppraisal(storedAppraisal(appraisal));
			const seat = learnerSeat(this.setup);
			if (seat !== null) this.#habits = await updateHabits(authority.viewOf(seat), runTask);
		} catch (error) {
			// Damaged habits were reported when the game began.
			if (!(error instanceof InputError)) this.#warn(`Nothing was learned from this game: ${causeOf(error)}.`);
		}
	}

	#seenBy(wanted: number | null): Pick<Snapshot, 'view' | 'viewer' | 'awaited'> {
		const { authority } = this.#parts;
		const people = humanSeats(this.setup);
		if (people.length === 0) return { view: authority.spectatorView?.() ?? null, viewer: null, awaited: null };
		const { turn, outcome } = authority.progress;
		if (this.setup.sharesScreen && !outcome)
			return { view: sharedView(authority.viewOf(turn), authority.viewOf(1 - turn)), viewer: turn, awaited: null };
		const viewer = wanted ?? (outcome ? people[0] : null);
		const awaited = !outcome && turn !== viewer && people.includes(turn) ? turn : null;
		return { view: viewer === null ? null : authority.viewOf(viewer), viewer, awaited };
	}

	#peopleOut(): Snapshot['peopleOut'] {
		if (!isHotSeat(this.setup) || this.setup.seats.length === 2) return [];
		const view = this.#parts.authority.viewOf(0);
		const places = placesIn(view);
		return humanSeats(this.setup).flatMap((seat) => {
			const place = places[seat];
			const isOut = view.outcome ? view.outcome.winner !== seat : !view.contenders.includes(seat);
			return place && isOut ? [{ seat, place }] : [];
		});
	}

	#warn(warning: string): void {
		this.#warnings = { ...this.#warnings, other: [this.#warnings.other, warning].filter(Boolean).join(' ') };
		this.#publish();
	}

	#circumstances(): Pick<Snapshot, 'peopleOut' | 'hasRecord' | 'warning' | 'status'> {
		const { saver, link } = this.#parts;
		const warning = [this.#warnings.other, this.#warnings.saving].filter(Boolean).join(' ') || null;
		return { peopleOut: this.#peopleOut(), hasRecord: saver.hasRecord, warning, status: link?.status() };
	}

	#publish(changes?: Partial<Snapshot>): void {
		this.#snapshot = { ...this.#snapshot, ...changes, ...this.#circumstances() };
		for (const listener of this.#listeners) listener();
	}
}
