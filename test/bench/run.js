import { cpus } from 'node:os';
import { hiding, opponents } from './adversaries.js';
import { arena, page } from './arena.js';
import { campaign, rating } from './climb.js';
import { costs, odds, strength } from './coach.js';
import { history } from './history.js';
import { bundled, median, report } from './measure.js';
import { network } from './network.js';
import { closePool } from './pool.js';
import { puzzles } from './puzzles.js';
import { relays } from './relays.js';
import { screen } from './screen.js';
import { duels, learning, levels, people, shots, styles } from './strength.js';
import { turns } from './turns.js';

const winning = async () => (await import(bundled('test/bench/winning.ts'))).calibration(600, 'report');
const compare = async () => (await import(bundled('test/bench/comparisons.ts'))).comparisons({ median, report });
const groups = {
	screen,
	network,
	relays,
	arena,
	page,
	compare,
	history,
	puzzles,
	people,
	shots,
	levels,
	styles,
	duels,
	learning,
	hiding,
	opponents,
	turns,
	winning,
	strength,
	costs,
	odds,
	rating,
	campaign,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);

process.setMaxListeners(0);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of wanted) {
	console.log(`\n${name}`);
	await groups[name]();
}
await closePool();
