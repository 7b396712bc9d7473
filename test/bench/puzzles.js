import { spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cli, median, report, run, temporaryFolder } from './measure.js';

const cells = [...'ABCDEFGHIJ'].flatMap((row) => Array.from({ length: 10 }, (_, column) => `${row}${column + 1}`));

/** The time from each answer to the next puzzle's prompt, in a fresh process that starts with this score. */
async function waitsIn(home, count, score, thinking) {
	const file = join(home, 'puzzles.json');
	const searched = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).searched : [];
	const progress = { answered: 3, solved: 3, lessons: 3, score, livesLost: 0, bestScore: score, waiting: [], searched };
	writeFileSync(file, JSON.stringify({ version: 2, ...progress }));
	const child = spawn(process.execPath, [cli, 'puzzle'], { env: { ...process.env, BATTLESHIP_TUI_HOME: home } });
	const waits = [];
	let [text, answeredAt] = ['', null];
	for await (const chunk of child.stdout) {
		text += chunk;
		if (!/\[A-[A-Z]\]: $/.test(text)) continue;
		if (answeredAt !== null && text.includes('You fired')) waits.push(performance.now() - answeredAt);
		if (text.includes('Find the best shot')) await sleep(thinking);
		if (waits.length === count) child.stdin.end();
		else child.stdin.write(`${cells[Math.floor(Math.random() * cells.length)]}\n`);
		[text, answeredAt] = ['', performance.now()];
	}
	return waits;
}

export async function puzzles() {
	const played = temporaryFolder();
	for (let game = 0; game < 10; game++) {
		const input = cells.toSorted(() => Math.random() - 0.5).join('\n');
		run(['play', '--auto-place', '--opponent', 'random'], { BATTLESHIP_TUI_HOME: played }, input);
	}
	for (const thinking of [500, 0]) {
		const home = temporaryFolder();
		cpSync(played, home, { recursive: true });
		const waits = [];
		for (let round = 0; round < 15; round++) waits.push(...(await waitsIn(home, 10, 12 - 3 * (round % 5), thinking)));
		report(`next puzzle after thinking for ${thinking} ms, median`, median(waits), 'ms');
		report(`the slowest of ${waits.length}`, Math.max(...waits), 'ms', thinking > 0 ? 'at most 200' : '');
	}
	for (const level of [10, 21]) {
		const waits = [];
		for (let round = 0; round < 5; round++) waits.push(...(await waitsIn(temporaryFolder(), 2, 3 * (level - 1), 0)));
		report(`the slowest of ${waits.length} at level ${level}, with no thought`, Math.max(...waits), 'ms');
	}
}
