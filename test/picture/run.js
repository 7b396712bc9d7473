// Plays a seeded game in a real terminal, and saves the screen as the README's picture.
import { writeFileSync } from 'node:fs';
import { cli, temporaryFolder } from '../bench/measure.js';
import { openTerminal } from '../support/terminal.js';
import { svgOf } from './svg.js';

const home = temporaryFolder();
writeFileSync(`${home}/settings.json`, JSON.stringify({ version: 1, pace: 'instant' }));
const args = ['play', '--auto-place', '--opponent', 'admiral', '--seed', 'readme'];
const terminal = openTerminal(process.execPath, [cli, ...args], { env: { BATTLESHIP_TUI_HOME: home } });
await terminal.until('q quit');
terminal.type(`ty\r${'t\r'.repeat(16)}`);
await terminal.until(/turn 18[\s\S]*Your turn/);
terminal.type('ot');
await terminal.until(/Chance, up to[\s\S]*Try /);
writeFileSync('docs/game.svg', svgOf(terminal.screen));
terminal.child.kill();
