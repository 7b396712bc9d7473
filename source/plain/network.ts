import type { Fleet } from '../engine/ship.js';
import { offerSentence, scoreSentence } from '../modes/network.js';
import { streamOf } from '../modes/setup.js';
import type { NetworkGame } from '../remote/network-game.js';
import { alertAfterWaits } from '../runtime/alerts.js';
import { awaitsNextGame, introduction, joinCommand, unsentSentence } from '../text/network.js';
import { inProcess } from '../worker/client.js';
import { confirm, confirmResignation } from './confirm.js';
import type { LiveConsole } from './console.js';
import { playSession } from './controller.js';
import type { BeforeExit } from './run.js';
import { askFleet } from './setup-prompts.js';
import { Waiter, type Words } from './waiting.js';

/** Takes a game across machines from wherever it stands to its end, or until the player leaves. */
export async function playAcrossMachines(io: LiveConsole, game: NetworkGame, beforeExit: BeforeExit): Promise<void> {
	const waiter = new Waiter(io, game);
	const stopAlerts = io.control && alertAfterWaits(game, io.control);
	let closing: Promise<void> | undefined;
	async function closeGame(): Promise<void> {
		stopAlerts?.();
		await game.close();
		if (game.hasSave)
			io.say(unsentSentence(game.status()) ?? 'The game is saved. Continue it with "battleship-tui resume".');
	}
	const close = (): Promise<void> => (closing ??= closeGame());
	beforeExit(close);
	try {
		await prepare(io, game, waiter);
		const session = game.openSession(inProcess);
		beforeExit(() => session.flush().then(close));
		await playSession(io, session, waiter);
	} finally {
		await close();
	}
}

async function prepare(io: LiveConsole, game: NetworkGame, waiter: Waiter): Promise<void> {
	const giveUp = (): never => waiter.leave();
	const phase = (): string => game.status().phase;
	// A "resign" from a pipe is meant for the battle, and so is one typed while connecting, since a battle may be under way.
	const words: Words = (word) => {
		if (phase() === 'connecting') return undefined;
		if (word === 'resign' && io.isInteractive)
			return async () => (await confirmResignation(io, 'Resign, and cancel this game?')) && giveUp();
		return word === 'cancel' ? giveUp : undefined;
	};
	await waiter.until(() => phase() !== 'connecting', words);
	if (phase() === 'inviting') io.say(`Code: ${game.status().code}\nYour friend runs: ${joinCommand(game.status())}`);
	await waiter.until(() => phase() !== 'inviting', words);
	const offer = phase() === 'between' && offerSentence(game.status());
	if (offer) {
		io.say(offer);
		game.askForRematch(io.isInteractive && !(await confirm(io, 'Play by those rules, and not by the last?')));
	}
	// The rules of a rematch are settled only once both have asked for it.
	await waiter.until(() => !awaitsNextGame(game.status()), words);
	const setup = game.setup();
	if (setup)
		io.say([introduction(game.status(), setup.ruleSet, setup.rules), scoreSentence(setup)].filter(Boolean).join(' '));
	if (game.warning) io.warn(game.warning);
	while (setup && phase() !== 'battle') {
		await waiter.until(() => ['placing', 'battle'].includes(phase()), words);
		if (phase() !== 'placing') continue;
		const ask = (): Promise<Fleet | undefined> => askFleet(io, setup.rules, streamOf(setup, 'placement'));
		game.place(await waiter.unless(() => phase() !== 'placing', ask));
	}
	io.say();
}
