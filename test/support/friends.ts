import { expect, onTestFinished, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { isMyTurn } from '../../source/engine/view.js';
import { keyOfCode } from '../../source/net/crypto.js';
import { resumeNetworkGame } from '../../source/remote/network-start.js';
import { NetworkFile } from '../../source/storage/network-file.js';
import { openApp } from './app.js';
import { network } from './fake-pool.js';
import { Player, stateFor } from './simulation.js';

/** The other machine, which plays by itself unless it is told not to. */
function friend(state, { plays = true } = {}) {
	const player = new Player(network.relay, state).start();
	const timer = setInterval(() => plays && player.isAlive && player.play(), 5);
	onTestFinished(() => {
		clearInterval(timer);
		player.kill();
	});
	return player;
}

export async function friendWithCode(role, code, rules, options) {
	return friend({ ...stateFor(role, rules, 'friend'), code, codeKey: await keyOfCode(code) }, options);
}

const summary = {
	version: 1,
	ruleSet: '',
	size: 1,
	opponents: [],
	people: 1,
	result: 'unfinished',
	byForfeit: false,
	canResume: true,
	shots: 0,
	assisted: false,
	hiding: [],
};

/** A game that this machine hosts, with secrets from a seed, so that the toss and the deal repeat. */
export async function hostedGame(rules, seed, { autoPlace = false } = {}) {
	const file = new NetworkFile();
	file.write({ summary, state: stateFor('host', rules, seed), autoPlace, recordName: null });
	const game = await resumeNetworkGame(file);
	onTestFinished(() => game.close());
	return game;
}

/** Gives the lobby of such a game, which Bob is joining. */
export async function friendAt(rules, seed, options) {
	const game = await hostedGame(rules, seed, options);
	return { type: 'lobby', network: game, bob: friend(stateFor('guest', rules, seed), options) };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

export async function bobFires(bob) {
	await eventually(() => expect(isMyTurn(bob.view)).toBe(true));
	bob.peer.submit({ type: 'shoot', target: 1 - bob.view.seat, cell: { row: 2, column: bob.view.round } });
}

/** Bob resigns on his next turn, and then asks for a rematch. */
export async function bobResigns(bob) {
	await eventually(() => expect(isMyTurn(bob.view)).toBe(true));
	bob.peer.submit({ type: 'resign', seat: bob.view.seat });
	await eventually(() => expect(bob.status.audit).toBe('verified'));
	bob.peer.askForRematch();
}

/** Opens a game of tactics, after Bob's first shot. Bob does only what he is told to. */
export async function battleWithBob() {
	const lobby = await friendAt(ruleSets.tactics, 'screen', { plays: false });
	const app = await openApp(lobby);
	await app.until(/dealt to you/);
	await app.press('enter');
	await bobFires(lobby.bob);
	await app.until(/Your turn/);
	return { app, bob: lobby.bob, game: lobby.network };
}

/** Gives the menu, after Bob has resigned a game and its result has been closed. */
export async function afterGameWithBob() {
	const { app, bob } = await battleWithBob();
	bob.peer.submit({ type: 'resign', seat: bob.view.seat });
	await app.until(({ game }) => game.status.isConcluded);
	await app.idle();
	await app.press('escape');
	await app.idle();
	return { app, bob };
}

export async function openFriendForm(side) {
	const app = await openApp();
	await app.choose('Play a friend');
	await app.choose(side);
	return app;
}
