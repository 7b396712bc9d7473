import { expect, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { playAcrossMachines } from '../../source/plain/network.js';
import { bobFires, eventually, friendAt, hostedGame } from '../support/friends.js';
import { openKeyboard } from './keyboard.js';

vi.mock('../../source/net/relays/pool.js', () => import('../support/fake-pool.js'));

function playAtTerminal(game) {
	const keyboard = openKeyboard();
	const ended = keyboard.run((io) => playAcrossMachines(io, game, () => {}));
	const hear = (text) => eventually(() => expect(keyboard.text).toContain(text));
	return { keyboard, ended, hear };
}

/** Bob has the first shot, and does only what he is told to. */
async function waitingForBob() {
	const { network, bob } = await friendAt(ruleSets.tactics, 'screen', { plays: false });
	const player = playAtTerminal(network);
	await player.hear('to fire.');
	return { ...player, bob };
}

test('resign asks while the friend has yet to join', async () => {
	const { keyboard, ended, hear } = playAtTerminal(await hostedGame(ruleSets.quick, 'lobby'));
	await hear('Waiting for your friend');
	keyboard.type('resign', 'no', 'resign', 'yes');
	await ended;
	expect(keyboard.text).toMatch(/no\nYou have not resigned\.\nresign\nResign, .*: yes\nThe game is cancelled\.\n$/);
});

test('while the friend aims, the words are answered and resign asks', async () => {
	const { keyboard, ended } = await waitingForBob();
	keyboard.type('quiet', 'board', 'resign', 'no', 'resign', 'yes');
	await ended;
	expect(keyboard.text).toMatch(/quiet\nQuiet is on.*\nboard\nDid you mean "boards"\?\nresign\nResign this game\?/);
	expect(keyboard.text).toMatch(/no\nYou have not resigned\.\nresign\n.*: yes\nYou resigned\.[^?]*You lose/);
});

test('the friend’s shot withdraws the question, and a late yes resigns nothing', async () => {
	const { keyboard, ended, hear, bob } = await waitingForBob();
	keyboard.type('resign');
	await hear('Resign this game?');
	await bobFires(bob);
	await hear('The game has moved on, and you have not resigned.');
	keyboard.type('yes', 'quit');
	await ended;
	expect(keyboard.text).toMatch(/"yes" is not an action[\s\S]*The game is saved/);
});
