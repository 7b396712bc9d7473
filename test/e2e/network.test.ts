import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { verifyEvent } from 'nostr-tools/pure';
import { expect, onTestFinished, test } from 'vitest';
import { command, offline, scratch } from '../support/command.js';
import { isLong } from '../support/fuzz.js';
import { everyCell, sharedRecord, smallGame } from '../support/processes.js';
import { theirRelay } from '../support/relays.js';
import { openTerminal } from '../support/terminal.js';

function launch(args, home = scratch()) {
	const env = { ...offline, BATTLESHIP_TUI_HOME: home };
	const terminal = openTerminal(process.env.E2E_NODE ?? process.execPath, [command, ...args], { env });
	onTestFinished(() => terminal.child.kill('SIGKILL'));
	return { ...terminal, home };
}

const urlOf = async (relay) => /ws:\S+\d/.exec(await relay.until('Limits'))[0];
const codeOf = async (host) => /join ([a-z-]+)/.exec(await host.until('Your code'))[1];

/** Fires at these cells, each when the full screen says that it is time, unless the game ends first. */
async function fireAt(terminal, cells) {
	for (const cell of cells) {
		if ((await terminal.until(/Your turn|Game over/)).includes('Game over')) return;
		terminal.type(`:${cell}\r`);
		await terminal.until(new RegExp(`You +${cell} |Game over`));
	}
}

test.runIf(isLong)(
	'two full screens play through the shipped relay, and through kill -9 of a player and of the relay',
	async () => {
		const relay = launch(['relay', '--port', '0']);
		const url = await urlOf(relay);
		const host = launch(['host', '--relay', url, '--name', 'Ann', ...smallGame]);
		const first = launch(['join', ...(await codeOf(host)).toUpperCase().split('-'), '--relay', url, '--name', 'Bob']);
		// The rules are also shown during the wait before placing, where Enter does nothing.
		await first.until('Custom against Ann: 4x4, ships 3 2. Press Enter');
		await host.until('Custom against Bob: 4x4, ships 3 2. Press Enter');
		for (const terminal of [host, first]) terminal.type('\r');
		await Promise.all([host, first].map((it) => fireAt(it, everyCell.slice(0, 2))));

		first.child.kill('SIGKILL');
		relay.child.kill('SIGKILL');
		await Promise.all([first.exited, relay.exited, host.until('No relay can be reached')]);
		await urlOf(launch(['relay', '--port', new URL(url).port]));
		const guest = launch([], first.home);
		await guest.until(/Continue +Custom v Ann \(friend\), (your|their) turn, 2 shots/);
		guest.type('\r');
		await Promise.all([host, guest].map((it) => fireAt(it, everyCell.slice(2))));

		for (const terminal of [host, guest]) await terminal.until('Audit: every answer checked out.');
		host.type('q');
		await guest.until('Ann has closed the game');
		guest.type('q');
		expect(await Promise.all([host.exited, guest.exited])).toEqual([0, 0]);
		expect(sharedRecord(host.home, guest.home).names.toSorted()).toEqual(['Ann', 'Bob']);
		expect([host, guest].flatMap(({ home }) => readdirSync(join(home, 'network')))).toHaveLength(2);
	},
);

test('a full screen plays plain mode through @nostr-relay/core, which learns nothing', async () => {
	const { url, events } = await theirRelay();
	const host = launch(['host', '--relay', url, '--name', 'Annabel', '--auto-place', ...smallGame]);
	const code = await codeOf(host);
	const guest = launch(['join', code, '--relay', url, '--plain', '--auto-place']);
	await guest.until('What should your friend call you?');
	guest.type('Bob\r');
	async function playPlain() {
		for (const cell of everyCell) {
			const shown = await guest.until((text) => /(\[A-D\]:|You win!|You lose\.\.\.)$/.test(text.trimEnd()));
			if (!shown.trimEnd().endsWith(':')) return;
			guest.type(`${cell}\r`);
			await guest.until(() => guest.output().includes(`You fired at ${cell} and`));
		}
	}
	await Promise.all([fireAt(host, everyCell), playPlain()]);
	expect(await guest.exited).toBe(0);
	await host.until('Bob has closed the game');
	sharedRecord(host.home, guest.home);

	expect(events.length).toBeGreaterThan(20);
	expect(events.filter((event) => !verifyEvent({ ...event }))).toEqual([]);
	const seen =
		JSON.stringify(events) + events.map(({ content }) => Buffer.from(content, 'base64').toString('latin1')).join();
	expect(seen).not.toMatch(new RegExp(`Annabel|column|sinking|findings|${code}`));
});
