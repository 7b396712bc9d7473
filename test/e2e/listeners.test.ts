import { expect, onTestFinished, test } from 'vitest';
import { command, offline, run, scratch } from '../support/command.js';
import { openTerminal } from '../support/terminal.js';

function launch(args, home, variables = {}) {
	const env = { ...offline, BATTLESHIP_TUI_HOME: home, ...variables };
	const terminal = openTerminal(process.env.E2E_NODE ?? process.execPath, [command, ...args], { env });
	onTestFinished(() => terminal.child.kill('SIGKILL'));
	return terminal;
}

test('a terminal gets the menu and its remembered quiet, and a pipe gets neither', async () => {
	const home = scratch();
	const first = launch(['--plain'], home);
	await first.until('Enter for new');
	first.type('quiet\rnew\rquick\r\r0,0\rquit\r');
	expect(await first.exited).toBe(0);

	const second = launch([], home, { TERM: 'dumb' });
	await second.until('Enter for continue');
	second.type('\r');
	expect(await second.until('Choose a row')).not.toContain('???');
	expect(await launch(['play', '--plain'], home).until('Place the carrier')).not.toContain('Choose');

	const piped = run(['--plain'], { input: '\n', home }).stdout;
	expect(piped).toMatch(/^Place each ship[\s\S]*\? {2}\? {2}\?/);
});
