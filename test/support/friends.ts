import { onTestFinished } from 'vitest';
import { keyOfCode } from '../../source/net/crypto.js';
import { resumeNetworkGame } from '../../source/remote/network-start.js';
import { NetworkFile } from '../../source/storage/network-file.js';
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
export async function hostedGame(rules, seed) {
	const file = new NetworkFile();
	file.write({ summary, version: 1, state: stateFor('host', rules, seed), autoPlace: false, recordName: null });
	const game = await resumeNetworkGame(file);
	onTestFinished(() => game.close());
	return game;
}

/** Gives the lobby of such a game, which Bob is joining. */
export async function friendAt(rules, seed, options) {
	const game = await hostedGame(rules, seed);
	return { type: 'lobby', network: game, bob: friend(stateFor('guest', rules, seed), options) };
}
