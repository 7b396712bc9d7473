import { normalised } from '../engine/text.js';
import type { Leaving, Status } from '../net/status.js';
import type { NetworkGame } from '../remote/network-game.js';
import { linkWarning } from '../text/link.js';
import { leavingQuestion, problemSentence, putAwayNote, waitingSentence } from '../text/network.js';
import { confirm } from './confirm.js';
import { EndOfInput, type LiveConsole, PromptCancelled, unlessAborted } from './console.js';

/** Gives what a word does during this wait, if it means anything. */
export type Words = (word: string) => (() => unknown) | undefined;

const lobbyWords = 'You can type "cancel", or "quit" to go on later.';
const battleWords =
	'You can type "status", "fleet", "boards", "repeat", "resign", "abandon", or "quit" to go on later.';

const farewells: Readonly<Record<Leaving, string>> = {
	cancel: 'The game is cancelled.',
	abandon: 'The game is abandoned, with no result.',
	'stop-waiting': 'You have stopped waiting.',
	'put-away': `The game is put away. ${putAwayNote}`,
};

/** In milliseconds. A script that means to put a stopped game away has sent its line by then. */
const scriptWait = 200;

/** Plain mode's side of a game across machines, in which the other player may act, or fail to, at any moment. */
export class Waiter {
	readonly #io: LiveConsole;
	readonly #game: NetworkGame;
	/** The first words of the warning that was given last. */
	#trouble: string | undefined;

	constructor(io: LiveConsole, game: NetworkGame) {
		this.#io = io;
		this.#game = game;
	}

	leavingQuestion(): string {
		return leavingQuestion(this.#game.status());
	}

	giveUp(): void {
		this.#game.giveUp();
	}

	/** Gives the game up, says so, and ends the conversation. */
	leave(): never {
		const { leaving } = this.#game.status();
		this.#game.giveUp();
		if (leaving) this.#io.say(farewells[leaving]);
		throw new EndOfInput();
	}

	/** Asks its questions, unless something makes them pointless first. It then gives nothing. */
	unless<Value>(isPointless: () => boolean, ask: () => Promise<Value>): Promise<Value | undefined> {
		return this.#watching(isPointless, (signal) => this.#cancellable(signal, ask));
	}

	/** Says what is waited for whenever that changes, and answers what is typed meanwhile. */
	async until(isDone: () => boolean, others: Words, limit?: AbortSignal): Promise<void> {
		const words: Words = (word) => this.#wayOut(word) ?? others(word);
		let told: string | null = null;
		const tell = (): void => {
			const status = this.#game.status();
			if (status.problem) return;
			const trouble = linkWarning(status);
			const gist = trouble?.split('(')[0];
			if (gist !== this.#trouble) this.#io.say(trouble ?? 'Messages are getting through again.');
			this.#trouble = gist;
			const sentence = isDone() || isBrief(status) ? told : waitingSentence(status);
			if (sentence && sentence !== told) this.#io.say(sentence);
			told = sentence;
		};
		const unsubscribe = this.#game.subscribe(tell);
		try {
			tell();
			await this.#watching(isDone, (done) => {
				const signal = limit ? AbortSignal.any([done, limit]) : done;
				return this.#io.isInteractive
					? this.#cancellable(signal, () => this.#answerPerson(words))
					: this.#answerScript(signal, words);
			});
		} finally {
			unsubscribe();
		}
	}

	#wayOut(word: string): ReturnType<Words> {
		const { leaving } = this.#game.status();
		if (!leaving || !(word === 'abandon' || (word === 'resign' && leaving === 'put-away'))) return undefined;
		return async () => {
			const isSure = !this.#io.isInteractive || (await confirm(this.#io, this.leavingQuestion()));
			if (isSure && this.#game.status().leaving === leaving) this.leave();
		};
	}

	/** A game that has stopped stays under "Continue", so this is the one chance to put it away. */
	async #offerToPutAway(problem: string): Promise<void> {
		const io = this.#io;
		if (io.isInteractive) {
			if (await confirm(io, `${problem}\n${this.leavingQuestion()}`)) this.leave();
			throw new EndOfInput();
		}
		const line = await unlessAborted(io.peek(), AbortSignal.timeout(scriptWait));
		if (normalised(line ?? '') === 'abandon') this.leave();
	}

	async #answerPerson(words: Words): Promise<never> {
		for (;;) {
			const answer = words(normalised(await this.#io.ask('')));
			const status = this.#game.status();
			if (answer) await answer();
			else this.#io.say(`${waitingSentence(status)} ${status.phase === 'battle' ? battleWords : lobbyWords}`);
		}
	}

	async #answerScript(signal: AbortSignal, words: Words): Promise<void> {
		const io = this.#io;
		while (!signal.aborted) {
			const line = await unlessAborted(io.peek(), signal);
			if (line === undefined) return;
			const word = normalised(line ?? '');
			const answer = word === 'quiet' ? () => Object.assign(io, { isQuiet: true }) : words(word);
			// What a file or a program has sent ahead is meant for the next prompt.
			if (!answer && word !== 'quit') return void (await unlessAborted(new Promise(() => {}), signal));
			await io.ask('');
			await answer?.();
		}
	}

	/** Gives nothing if the signal cancels one of its prompts. */
	async #cancellable<Value>(signal: AbortSignal, ask: () => Promise<Value>): Promise<Value | undefined> {
		this.#io.cancellation = signal;
		try {
			return await ask();
		} catch (error) {
			if (error instanceof PromptCancelled) return undefined;
			throw error;
		} finally {
			this.#io.cancellation = undefined;
		}
	}

	/** Runs work with a signal that the condition aborts. A problem ends the game with its message. */
	async #watching<Value>(condition: () => boolean, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
		const controller = new AbortController();
		const check = (): void => void ((condition() || this.#game.status().problem) && controller.abort());
		const unsubscribe = this.#game.subscribe(check);
		check();
		const [result] = await Promise.allSettled([work(controller.signal)]);
		unsubscribe();
		const problem = problemSentence(this.#game.status());
		if (problem && this.#game.status().leaving) await this.#offerToPutAway(problem);
		if (problem) throw new Error(problem);
		if (result.status === 'rejected') throw result.reason;
		return result.value;
	}
}

/** An answer or a reveal comes by itself within a moment, so waiting for one is news only when it is late. */
function isBrief({ question, audit, phase, isPeerSilent, hasPeerClosed, isBehind }: Status): boolean {
	return !isPeerSilent && !hasPeerClosed && !isBehind && (question !== null || audit !== null || phase === 'joining');
}
