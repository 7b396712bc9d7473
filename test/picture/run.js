// Plays the end of a seeded game in a real terminal, and saves it as the README's animation.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { cli, temporaryFolder } from '../bench/measure.js';
import { openTerminal } from '../support/terminal.js';
import { cellsOf, svgOf } from './svg.js';

const args = [cli, 'play', '--auto-place', '--opponent', 'alpha', '--seed', '1'];
const filmedShots = 8;

/** Takes the coach's advice for so many turns, typed ahead so that nothing pauses. */
async function openAfter(turns) {
	const env = { BATTLESHIP_TUI_HOME: temporaryFolder(), COLORTERM: 'truecolor' };
	const terminal = openTerminal(process.execPath, args, { columns: 120, rows: 30, env });
	await terminal.until('q quit');
	terminal.type(`ty\r${'t\r'.repeat(turns - 1)}`);
	await terminal.until(new RegExp(`turn ${turns + 1}\\b[\\s\\S]*Your turn|Game over`));
	return terminal;
}

const rehearsal = await openAfter(100);
const [, length] = /turn (\d+)/.exec(await rehearsal.until('You win!'));
rehearsal.child.kill();

const terminal = await openAfter(length - filmedShots);
await sleep(700);
const frames = [];
const start = performance.now();
const film = () => frames.push({ time: performance.now() - start, cells: cellsOf(terminal.screen) });
film();
// Only between synchronised updates is the screen whole.
const camera = setInterval(() => terminal.screen.modes.synchronizedOutputMode || film(), 60);
for (let shot = 0; shot < filmedShots; shot++) {
	await sleep(500);
	// The odds are on show for two of the shots.
	terminal.type(shot === 2 || shot === 4 ? 'ot' : 't');
	await terminal.until('Try ');
	await sleep(shot === 2 ? 1400 : 400);
	terminal.type('\r');
	await terminal.until(new RegExp(`turn ${length - filmedShots + shot + 2}\\b[\\s\\S]*Your turn|play needs`));
}
await sleep(4000);
clearInterval(camera);
writeFileSync('docs/game.svg', svgOf(frames, performance.now() - start));
terminal.child.kill();
