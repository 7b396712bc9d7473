import Tinypool from 'tinypool';
import { bundled, report, temporaryFolder } from './measure.js';

const everyPlayer = [
	...['random', 'hunter', 'density', 'admiral'].map((bot) => ({ bot })),
	{ bot: 'admiral', hasHabits: true },
];

/** One trial at a time, since processor time is the whole process's, and each on a fresh thread. */
export async function turns() {
	const filename = bundled('test/bench/trials.ts');
	const env = { ...process.env, BATTLESHIP_TUI_HOME: temporaryFolder() };
	const pool = new Tinypool({ filename, env, minThreads: 1, maxThreads: 1, isolateWorkers: true });
	const { corners } = await import(filename);
	const results = [];
	for (const [corner, { seats }] of Object.entries(corners)) {
		// Only games of two have habits.
		const players = everyPlayer.filter(({ hasHabits }) => !hasHabits || seats === 2);
		const later = await pool.run({ corner, players }, { name: 'laterTurns' });
		for (const [place, player] of players.entries()) {
			const { turn, placing } = await pool.run({ corner, ...player }, { name: 'opening' });
			results.push({ player, corner, 'first turn': turn, 'later turn': later[place], placing });
		}
	}
	await pool.destroy();
	for (const player of everyPlayer) {
		for (const part of ['first turn', 'later turn', 'placing']) {
			const [slowest] = results.filter((it) => it.player === player).sort((one, other) => other[part] - one[part]);
			const name = `${player.bot}${player.hasHabits ? ' with habits' : ''}`;
			report(`${name}, slowest ${part}`, slowest[part], 'ms', slowest.corner);
		}
	}
}
